"""How far an evaluator is from the truth: its opinions beside long play-outs of the same positions.

The measurements are kept in the file of weights.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from monopoly_odds.game.evaluator.weights import Weights


@dataclass(frozen=True)
class Point:
    """One player in one position."""

    position: int
    players: int  # still in the game
    estimate: float
    won: int
    finished: int  # of the play-outs


def points_of(weights: Weights) -> list[Point]:
    return [Point(*row) for row in weights.about.get("calibration", ())]


def net_error(points: Sequence[Point]) -> float:
    """The root mean square of the evaluator's error, less the noise of the play-outs themselves."""
    squares = [
        (point.estimate - share) ** 2 - share * (1 - share) / (point.finished - 1)
        for point in points
        if point.finished > 1
        for share in [point.won / point.finished]
    ]
    return sqrt(max(sum(squares), 0) / len(squares)) if squares else float("nan")
