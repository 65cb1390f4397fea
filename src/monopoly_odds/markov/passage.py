"""First passages: what happens before a token first reaches a square, or first comes round to Go.

Taking out the rolls that get there leaves a matrix A, and (I - A)^-1 counts the rolls made from
each state until then (Kemeny and Snell's fundamental matrix).
"""

from collections.abc import Collection
from dataclasses import replace
from math import inf

import numpy as np

from monopoly_odds.markov.builder import RollBuilder
from monopoly_odds.markov.rolls import Floats, reachable
from monopoly_odds.model.movement import Movement


def turns_to_reach(movement: Movement, strategy: int, start: int, target: int) -> float:
    """The mean number of the turn in which a token from one place first arrives at another.
    Infinite if it may never arrive."""
    # The target is made a plain square, so that a token which arrives there stays to be counted.
    plain = replace(
        movement,
        card_squares=tuple(drawn for drawn in movement.card_squares if drawn.square != target),
        go_to_jail=tuple(square for square in movement.go_to_jail if square != target),
    )
    builder = RollBuilder(plain, strategy)
    rolls_from = _rolls_before(builder, start, target)
    return inf if rolls_from is None else float(rolls_from[: builder.places].sum())


def first_lap(
    movement: Movement, strategy: int, passing_go: Collection[tuple[int, int]]
) -> Floats | None:
    """[square]: the mean visits before a token from Go first reaches or passes it again. None if
    it may never do so. `passing_go` has (square, card) for each card that takes it past Go."""
    ending_at_go = tuple(
        replace(
            drawn,
            moves=tuple(
                0 if (drawn.square, card) in passing_go else move
                for card, move in enumerate(drawn.moves)
            ),
        )
        for drawn in movement.card_squares
    )
    builder = _OneLap(replace(movement, card_squares=ending_at_go), strategy)
    rolls_from = _rolls_before(builder, 0, 0)
    if rolls_from is None:
        return None
    visits: Floats = rolls_from @ builder.lands_on.sum(axis=1) @ builder.landings.visits
    visits[0] = 0
    return visits


class _OneLap(RollBuilder):
    """A throw that would pass Go stops there."""

    def move(
        self, start: int, square: int, steps: int, total: int, sequel: int, chance: float
    ) -> None:
        super().move(start, square, min(steps, self.movement.size - square), total, sequel, chance)


def _rolls_before(builder: RollBuilder, start: int, target: int) -> Floats | None:
    """[state]: the rolls made from there before the token rests on the target, if it must."""
    rolls = builder.build()
    arrives = np.array(builder.place_of)[rolls.end] == target
    one_roll = np.zeros((builder.states, builder.states))
    np.add.at(one_roll, (rolls.start[~arrives], rolls.end[~arrives]), rolls.chance[~arrives])
    reach = reachable(one_roll > 0)
    met = np.flatnonzero(reach[start])
    if not reach[np.ix_(met, rolls.start[arrives])].any(axis=1).all():
        return None
    rolls_from = np.zeros(builder.states)
    staying = one_roll[np.ix_(met, met)]
    rolls_from[met] = np.linalg.solve(np.eye(len(met)) - staying.T, (met == start).astype(float))
    return rolls_from
