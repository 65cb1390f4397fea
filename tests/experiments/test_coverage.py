"""Whether the intervals mean what they say, in real games."""

from functools import reduce
from operator import add

import numpy as np
import pytest

from monopoly_odds.game.play import play
from monopoly_odds.game.position import Position, Seat
from monopoly_odds.inputs.games import game_setup
from monopoly_odds.model.policy import Policy
from monopoly_odds.stats.intervals import share
from monopoly_odds.stats.paired import Sums, paired
from monopoly_odds.study.what_wins.design import BASELINE, Arm
from monopoly_odds.study.what_wins.effects import advantage, median_rounds, win_change
from monopoly_odds.study.what_wins.tables import experiment_tables, summary_tables
from monopoly_odds.study.what_wins.tallies import ROUNDS, UNFINISHED, GamesTally
from monopoly_odds.study.what_wins.trial import Trial
from tests.experiments.studies import answers, study

SEEDS, GAMES, PLAYERS = 300, 300, 3
CAP = 70  # so that some games are unfinished
DEALT, WAITS = Arm("set", "green"), Arm("decision", "jail", "wait")
SALARY = Arm("everyone", "go_salary", 400)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def setup(project, standard):
    return game_setup(project, standard)


@pytest.fixture(scope="module")
def runs(setup):
    """For each seed: the paired sums, and a tally of games with rotating seats."""
    found = []
    for seed in range(SEEDS):
        trial = Trial(setup, Policy(), PLAYERS, seed, CAP)
        sums, _ = trial.compare([DEALT, WAITS, SALARY], range(GAMES))
        results = play(setup, [Policy()] * PLAYERS, range(GAMES), seed=seed, max_rounds=CAP)
        found.append((sums, GamesTally.of(results, "abc", CAP)))
    return found


def _plain_change(sums, arm, outcome="won"):
    return paired(sums, {(arm, outcome): 1, (BASELINE, outcome): -1})


def _seat_sums(tally):
    """No two seats win the same game."""
    wins = tally.seat_wins
    return Sums(tuple(range(PLAYERS)), tally.lengths.games, wins, np.diag(wins))


# Each estimate of one seed, and the truth that it aims at: a plain mean over all seeds.
ESTIMATES = {
    "set": (lambda s, t: win_change(s, DEALT, PLAYERS), lambda s, t: _plain_change(s, DEALT)[0]),
    "habit": (lambda s, t: win_change(s, WAITS, PLAYERS), lambda s, t: _plain_change(s, WAITS)[0]),
    "rounds": (lambda s, t: _plain_change(s, SALARY, ROUNDS), None),
    "unfinished change": (lambda s, t: _plain_change(s, SALARY, UNFINISHED), None),
    "unfinished": (lambda s, t: share(t.lengths.unfinished, t.lengths.games), None),
    "seat": (lambda s, t: advantage(_seat_sums(t), 0), None),
    "policy": (
        lambda s, t: share(t.policy_wins[0], t.lengths.games),
        lambda s, t: t.policy_wins.mean() / t.lengths.games,
    ),
}


def _coverage(runs, estimate, truth=None):
    pooled = [reduce(add, parts) for parts in zip(*runs, strict=True)]
    true = truth(*pooled) if truth else estimate(*pooled).value
    return np.mean(
        [not (true < low or true > high) for _, low, high in (estimate(*r) for r in runs)]
    )


@pytest.mark.parametrize("name", ESTIMATES)
def test_95_per_cent_intervals_cover_about_95_per_cent_of_the_time(runs, name):
    # Three standard errors of a share of 95% in 300 seeds are 3.8 points.
    assert _coverage(runs, *ESTIMATES[name]) == pytest.approx(0.95, abs=0.038)


def test_the_interval_of_a_median_covers_at_least_as_often(runs):
    # Rounds are whole numbers, which makes it wider than it need be.
    assert _coverage(runs, lambda s, t: median_rounds(t.lengths)) >= 0.95 - 0.038


def test_identical_policies_in_rotated_seats_win_equally_often(runs):
    tables = summary_tables("standard", "alike", (tally for _, tally in runs))
    policies, seats = tables["lineup_policies"], tables["lineup_seats"]
    equal = (1 - tables["lineup_length"]["unfinished"].item()) / PLAYERS
    reach = (policies["win_chance_high"] - policies["win_chance_low"]) / 2
    # Three policies at once, so each gets three standard errors.
    assert ((policies["win_chance"] - equal).abs() < 1.5 * reach).all()
    assert seats["win_chance_low"][0] > equal  # and seats do differ, so rotation is what did it


def test_the_fair_cash_evens_the_seats_on_fresh_dice(setup):
    project = study(games=3600)
    seats = experiment_tables("tried", answers(project, project.scenario("tried"), 4))["seats"]
    assert seats["fair_cash"].sum() == pytest.approx(4 * 1500)

    start = Position(tuple(Seat(round(cash)) for cash in seats["fair_cash"]))
    won = play(setup, [Policy()] * 4, range(60_000), seed=7, max_rounds=1000, start=start).won
    before = seats["win_chance"][0] - seats["win_chance"][3]
    assert abs(won[:, 0].mean() - won[:, 3].mean()) < before / 3
