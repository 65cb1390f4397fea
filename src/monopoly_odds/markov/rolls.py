"""Every way that one roll can go, with its probability."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.model.movement import KEEP, STAY, TO_JAIL, Movement

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
NO_CARD = -1


class UnsolvableError(Exception):
    """The board has no single long run, or is beyond the limits. The text says which."""


class Rolls(NamedTuple):
    """Parallel arrays, one element for each way that a roll can go.

    A token waits for its next roll in a *state*. The first states are Movement.places, where
    turns end. After them come the squares again, once for each count of doubles so far.
    With the Speed Die, Mr. Monopoly's advance is a step of its own, from a state after all those.
    """

    start: Ints
    end: Ints
    chance: Floats
    total: Ints  # of the dice
    card: Ints  # the card that made the last move, as an index of Landings.cards, or NO_CARD
    laps: Ints  # times that the dice took the token past or onto Go
    is_last: NDArray[np.bool_]  # of its roll: false if Mr. Monopoly has yet to advance


@dataclass(frozen=True)
class Landings:
    """What follows from landing on each square, once all cards are drawn."""

    visits: Floats  # [square landed on, square]: how often each is touched on the way
    rests: list[list[tuple[int, int, float]]]  # by square: (rest or TO_JAIL, card, chance)
    cards: list[tuple[int, int]]  # (deck, position in the printed deck)


def dice_throws(movement: Movement) -> list[tuple[int, bool, float]]:
    """(total, is a double, chance) for each kind of throw."""
    count, sides = movement.dice_count, movement.dice_sides
    ways = np.ones(1, dtype=np.int64)
    for _ in range(count):
        ways = np.convolve(ways, np.ones(sides, dtype=np.int64))
    throws = []
    for total, all_ways in enumerate(ways.tolist(), start=count):
        alike = int(movement.doubles and total % count == 0)
        for is_double, these_ways in ((False, all_ways - alike), (True, alike)):
            if these_ways:
                throws.append((total, is_double, these_ways / sides**count))
    return throws


def landings(movement: Movement) -> Landings:
    """Follow chained cards to their end. With C the chance that a card leads from one square to
    another, (I - C)^-1 counts the squares touched, however long the chain."""
    leads = np.zeros((movement.size, movement.size))
    for drawn in movement.card_squares:
        for move in drawn.moves:
            if move >= 0:
                leads[drawn.square, move] += 1 / len(drawn.moves)
    visits = np.linalg.inv(np.eye(movement.size) - leads) * reachable(leads > 0)
    cards = sorted({(d.deck, n) for d in movement.card_squares for n in range(len(d.moves))})
    endings = _card_endings(movement, {card: number for number, card in enumerate(cards)})
    rests = []
    for square in range(movement.size):
        chances: dict[tuple[int, int], float] = {}
        if square not in endings:
            chances[TO_JAIL if square in movement.go_to_jail else square, NO_CARD] = 1.0
        for drawn_on in endings.keys() & set(np.flatnonzero(visits[square]).tolist()):
            for ending, chance in endings[drawn_on]:
                chances[ending] = chances.get(ending, 0.0) + visits[square, drawn_on] * chance
        rests.append([(rest, card, chance) for (rest, card), chance in sorted(chances.items())])
    return Landings(visits, rests, cards)


def _card_endings(
    movement: Movement, numbers: dict[tuple[int, int], int]
) -> dict[int, list[tuple[tuple[int, int], float]]]:
    """By card square: the (rest, card) of each card that leads to no further draw."""
    endings: dict[int, list[tuple[tuple[int, int], float]]] = {
        drawn.square: [] for drawn in movement.card_squares
    }
    for drawn in movement.card_squares:
        for position, move in enumerate(drawn.moves):
            if move in (STAY, KEEP):
                ending = (drawn.square, NO_CARD)
            elif move == TO_JAIL or move in movement.go_to_jail:
                ending = (TO_JAIL, NO_CARD)
            elif move not in endings:
                ending = (move, numbers[drawn.deck, position])
            else:
                continue
            endings[drawn.square].append((ending, 1 / len(drawn.moves)))
    return endings


def reachable(steps: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """[i, j]: j can be reached from i in any number of steps, none included."""
    reach = steps | np.eye(len(steps), dtype=bool)
    while True:
        as_numbers = reach.astype(np.float32)
        further = as_numbers @ as_numbers > 0
        if (further == reach).all():
            return reach
        reach = further
