"""A deed from its square and its amounts."""

from collections.abc import Mapping

from monopoly_odds.deeds.schema import RENTS
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed, rent_scale, usual_mortgage

STREET_ONLY = ("house_cost", *RENTS)
AMOUNTS = ("price", "mortgage", *STREET_ONLY)
BUILDING_AMOUNTS = ("house_cost", *RENTS[1:])


def required_amounts(kind: str, builds: bool = True) -> tuple[str, ...]:
    """`builds` is false on a board whose streets take no buildings."""
    return ("price", *(STREET_ONLY if builds else RENTS[:1])) if kind == "street" else ("price",)


def assemble(board: Board, place: int, name: str, amounts: Mapping[str, int], builds: bool) -> Deed:
    kind, group = board.squares[place].kind, str(board.squares[place].group)
    rents = tuple(amounts[column] for column in required_amounts(kind, builds) if column in RENTS)
    return Deed(
        square=place,
        name=name,
        kind=kind,
        group=group,
        price=amounts["price"],
        mortgage=amounts.get("mortgage", usual_mortgage(amounts["price"])),
        house_cost=amounts["house_cost"] if kind == "street" and builds else None,
        rents=rents or rent_scale(board, group),
    )
