"""A course: all that decides one file of weights."""

from dataclasses import dataclass, field
from pathlib import Path

from monopoly_odds.game.evaluator.state import MAX_JUDGED_SETS, MAX_JUDGED_SQUARES
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed
from monopoly_odds.model.errors import InputError

SHARDS, CALIBRATION_SHARDS = 2, 2


@dataclass(frozen=True)
class Course:
    name: str
    boards: tuple[tuple[Board, tuple[Deed, ...]], ...]  # with the same number of sets
    seed: int
    follows: str | None = None  # the course whose weights it starts from
    starts_from: Path | None = field(default=None, repr=False)  # or the file; its content counts
    generations: int = 8
    positions: int = 400_000  # kept from each generation's games
    calibration_positions: int = 200
    playouts: int = 200  # of each of those

    def check(self) -> None:
        for board, deeds in self.boards:
            if (
                not deeds
                or board.size > MAX_JUDGED_SQUARES
                or len(board.groups()) > MAX_JUDGED_SETS
            ):
                cause = (
                    f"an evaluator needs a board with deeds, and with at most {MAX_JUDGED_SQUARES} "
                    f"squares and {MAX_JUDGED_SETS} sets."
                )
                raise InputError("", f"scenario {self.name}", cause)
