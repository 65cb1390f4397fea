"""How each kind of figure is found. That depends on who sits at the table.

Policies are quick, so among them every figure comes from all the games, played to the end. Experts
are a hundred times slower. Among experts alone the evaluator knows how a game will go on, so an
option is played for a few rounds and then judged, which also takes most of the noise away.
"""

from dataclasses import dataclass, replace
from math import hypot, nan
from typing import Self

from monopoly_odds.adviser.playouts import Playouts, Progress
from monopoly_odds.adviser.situation import SHORT_ROUNDS, Situation
from monopoly_odds.game.judging import Judge
from monopoly_odds.game.position import Position
from monopoly_odds.model.policy import BUILT_IN
from monopoly_odds.stats.intervals import Estimate, Z, share

_FEWEST_GAMES = 100


@dataclass(frozen=True)
class Methods:
    situation: Situation
    to_the_end: Playouts  # for the chances
    options: Playouts
    prices: Playouts  # for the many positions that the search for a price tries
    no_deal: Playouts  # never short, since the evaluator expects later deals
    other: Playouts  # at a table of another kind
    judge: Judge | None

    @classmethod
    def of(cls, situation: Situation) -> Self:
        setup, seats, games = situation.setup, len(situation.players), situation.file.games
        config = situation.project.config
        whole = Playouts(
            setup, situation.policies, config.seed, config.games.max_rounds, Progress(), games
        )
        judged = replace(whole, is_judged=True)
        short = replace(judged, turns=SHORT_ROUNDS * seats)

        def fewer(way: Playouts, times: int) -> Playouts:
            return way.first(max(games // times, _FEWEST_GAMES))

        other = fewer(short, 12) if situation.other_table == "expert" else fewer(whole, 4)
        other = replace(other, policies=[BUILT_IN[situation.other_table]] * seats)
        judge = Judge(setup, seats) if setup.evaluator else None
        if situation.all_experts:
            ways = fewer(short, 3), fewer(short, 12), fewer(judged, 2)
        elif any(policy.by_evaluator for policy in situation.policies):
            ways = fewer(whole, 2), fewer(whole, 10), fewer(whole, 2)
        else:
            ways = whole, whole, whole
        return cls(situation, whole, *ways, other, judge)

    def estimate(self, position: Position, seat: int) -> float:
        """The evaluator's opinion, with no play."""
        if position.have_built:  # the evaluator knows only that all may build, or that none may
            position = replace(position, may_build=False)
        return float(self.judge.chances(position)[seat]) if self.judge else nan

    def estimates(self) -> list[float]:
        """For each seat as things stand, judged as in the calibration and on table.html."""
        position = replace(self.situation.position, may_build=False)
        return self.judge.chances(position).tolist() if self.judge else [nan] * len(position.seats)

    def chance(self, position: Position, seat: int) -> Estimate:
        """Short play-outs give only the change from the position's own played-out chance, so that
        most of the evaluator's error cancels."""
        if not self.options.is_judged:
            return played_chance(self.options, position, seat)
        standing = played_chance(self.to_the_end, self.situation.position, seat)
        if position == self.situation.position:
            return standing
        change = self.options.gain(position, self.situation.position, seat)
        reach = Z * hypot(standing.stderr, change.stderr)
        centre = standing.value + change.value
        return Estimate(*(min(max(centre + off, 0), 1) for off in (0, -reach, reach)))


def played_chance(playouts: Playouts, position: Position, seat: int) -> Estimate:
    return share(int(playouts.wins(position, seat).sum()), playouts.games)
