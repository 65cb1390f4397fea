"""The ways to the likeliest end of a first turn, step by step: the matrix's worked example."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

import pandas as pd

from monopoly_odds.markov.chain import Chain
from monopoly_odds.markov.rolls import Landings, dice_throws, landings
from monopoly_odds.model.movement import TO_JAIL, Movement

_MOST_ROLLS = 2
_MOST_WAYS = 6


class Step(NamedTuple):
    event: str
    total: int | None
    place: int  # where it leaves the token: a square, or the number of squares for jail
    chance: float


Way = tuple[Step, ...]


def first_turn_ways(chain: Chain) -> pd.DataFrame:
    """Empty with the Speed Die, whose steps are not spelt out."""
    movement, end = chain.movement, int(chain.transitions[0].argmax())
    ways = () if movement.speed_die else _ways(movement, landings(movement), 0, 1)
    likeliest = sorted(
        (way for way in ways if way[-1].place == end),
        key=lambda way: -prod(step.chance for step in way),
    )
    rows = [
        (way, number, step.event, step.total, *chain.places[step.place], step.chance)
        for way, steps in enumerate(likeliest[:_MOST_WAYS], start=1)
        for number, step in enumerate(steps, start=1)
    ]
    return pd.DataFrame(
        rows, columns=["way", "step", "event", "total", "square", "jailed", "chance"]
    )


def _ways(movement: Movement, after: Landings, square: int, roll: int) -> Iterator[Way]:
    """Every way in which a turn ends within _MOST_ROLLS rolls, from its `roll`-th on."""
    jail, card_squares = movement.size, {drawn.square for drawn in movement.card_squares}
    for total, is_double, chance in dice_throws(movement):
        event, landed = "double" if is_double else "throw", (square + total) % movement.size
        if (is_double and roll == movement.doubles_limit) or landed in movement.go_to_jail:
            yield (Step(event, total, jail, chance),)
            continue
        for rest, share in _rests(after, landed).items():
            place = jail if rest == TO_JAIL else rest
            card = (Step("card", None, place, share),) if landed in card_squares else ()
            so_far = (Step(event, total, landed, chance), *card)
            if not is_double or place == jail:
                yield so_far
            elif roll < _MOST_ROLLS:
                yield from (so_far + more for more in _ways(movement, after, place, roll + 1))


def _rests(after: Landings, square: int) -> dict[int, float]:
    """Cards that lead to the same place count together."""
    chances: dict[int, float] = {}
    for rest, _, chance in after.rests[square]:
        chances[rest] = chances.get(rest, 0) + chance
    return chances
