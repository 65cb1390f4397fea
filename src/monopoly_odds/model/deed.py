"""A title deed, as the engines use it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from monopoly_odds.model.board import Board
from monopoly_odds.model.rules import HOTEL as HOTEL

STRONG_LEVEL = 3  # the number of houses at which rents leap


@dataclass(frozen=True)
class Deed:
    square: int
    name: str
    kind: str
    group: str
    price: int
    mortgage: int
    house_cost: int | None  # None where nothing can be built
    # By level. For a railroad or utility, level k means that k others of its set are owned too,
    # and a utility's rent multiplies the dice. A street that takes no buildings has level 0 only.
    rents: tuple[int, ...]


def lack_buildings(deeds: Iterable[Deed]) -> bool:
    """Whether these are the deeds of a board whose streets take no buildings. All do, or none."""
    return any(deed.kind == "street" and deed.house_cost is None for deed in deeds)


def by_set(deeds: Iterable[Deed]) -> dict[str, list[Deed]]:
    """The deeds of each set, in the order given."""
    sets: dict[str, list[Deed]] = {}
    for deed in deeds:
        sets.setdefault(deed.group, []).append(deed)
    return sets


def square_names(board: Board, deeds: Sequence[Deed]) -> list[str]:
    """Every square's name. A deed's name wins, so that a themed edition needs no board file."""
    named = {deed.square: deed.name for deed in deeds}
    return [named.get(place) or board.square_name(place) for place in range(board.size)]


def rent_scale(board: Board, group: str) -> tuple[int, ...]:
    """The rents of a railroad or utility, which belong to the board."""
    return board.sets[group].rents[: len(board.groups()[group])]


def usual_mortgage(price: int) -> int:
    return price // 2
