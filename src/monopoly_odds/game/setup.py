"""All that stays the same from one game of a scenario to the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from monopoly_odds.game.evaluator.weights import Evaluator
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed, lack_buildings


@dataclass(frozen=True)
class Setup:
    board: Board  # board.rules holds the resolved rules
    deeds: tuple[Deed, ...]
    visits: tuple[float, ...]  # per turn, by square. Policies weigh rents by these
    evaluator: Evaluator | None = None  # if any player is to decide by one

    @classmethod
    def of(cls, board: Board, deeds: Iterable[Deed], visits: Iterable[float]) -> Self:
        """Visits are rounded, so that no game depends on the last digits of linear algebra."""
        in_order = tuple(sorted(deeds, key=lambda deed: deed.square))
        if lack_buildings(in_order):
            rules = board.rules.model_copy(update={"houses": 0, "hotels": 0})
            board = board.model_copy(update={"rules": rules})
        return cls(board, in_order, tuple(round(float(share), 9) for share in visits))
