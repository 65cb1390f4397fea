"""A challenger: a second evaluator that learns to beat three players of the first.

It starts from the first one's weights, and haggles over every price. If the first evaluator has a
blind spot, the challenger should find it and win far more than its share.
"""

from collections.abc import Iterator

from monopoly_odds.game.evaluator.weights import Weights
from monopoly_odds.game.play import play
from monopoly_odds.model.policy import EXPERT
from monopoly_odds.stats.intervals import Estimate, share
from monopoly_odds.training.calibration import MAX_ROUNDS
from monopoly_odds.training.course import Course
from monopoly_odds.training.fitting import fit_generation
from monopoly_odds.training.samples import Samples
from monopoly_odds.training.self_play import GAMES_APART, play_samples
from monopoly_odds.training.start import setups_of

_LINEUP = [EXPERT] * 4


def challenge(course: Course, champion: Weights, games: int) -> Iterator[Estimate]:
    """The challenger's share of so many fresh games: untrained, and after each generation."""
    challenger = champion
    for generation in range(course.generations + 1):
        setup = setups_of(course, champion, challenger)[0]
        results = play(setup, _LINEUP, range(games), seed=course.seed + 1, max_rounds=MAX_ROUNDS)
        yield share(int((results.winning_policy == 0).sum()), games)
        if generation < course.generations:
            first = GAMES_APART * (generation + 1)
            samples = Samples.joined(
                play_samples(setup, _LINEUP, first, course.positions, course.seed)
            )
            challenger = fit_generation(course, challenger, samples, generation)
