"""The two ends of a course: the weights that it starts from, and the file that it finishes with."""

from collections.abc import Sequence
from dataclasses import astuple, replace

import numpy as np

from monopoly_odds.game.evaluator.calibration import Point, net_error
from monopoly_odds.game.evaluator.weights import Weights, shapes
from monopoly_odds.game.setup import Setup
from monopoly_odds.inputs.chains import valuation_visits
from monopoly_odds.inputs.fingerprint import fingerprint
from monopoly_odds.inputs.foresight import with_evaluator
from monopoly_odds.model.scenario import movement_of
from monopoly_odds.training.course import Course

UNTRAINED = "untrained"  # the key in `about` that marks random weights


def weights_for(course: Course, files: Sequence[str]) -> Weights:
    """Those of the file, if there is one, and otherwise random ones.

    Inputs mean the same on any board, so another board's weights are a good start. Only what they
    know of its particular sets is dropped, if the sets differ in number.
    """
    wanted = shapes(len(course.boards[0][0].groups()))
    if files:
        arrays = dict(Weights.read(files[0]).arrays)
        if arrays["each_set"].shape != wanted["each_set"]:
            arrays["each_set"] = np.zeros(wanted["each_set"], np.float32)
        return Weights(arrays, {"fits": []})
    random = np.random.default_rng(course.seed)
    scales = {name: shape[0] ** -0.5 for name, shape in wanted.items()}
    scales |= {name: 0 for name in wanted if name.endswith(("_bias", "_set"))}
    arrays = {name: random.normal(0, scales[name], wanted[name]).astype("f4") for name in wanted}
    return Weights(arrays, {"fits": [], UNTRAINED: True})


def setups_of(course: Course, weights: Weights, challenger: Weights | None = None) -> list[Setup]:
    origin = "", f"scenario {course.name}"
    return [
        with_evaluator(Setup.of(board, deeds, visits), weights, challenger)
        for board, deeds in course.boards
        for visits in [valuation_visits(movement_of(board), origin)]
    ]


def finished(course: Course, weights: Weights, points: Sequence[Point]) -> Weights:
    about = {
        "name": course.name,
        "fits": [fingerprint(*board) for board in course.boards],
        "boards": [board.name for board, _ in course.boards],
        "seed": course.seed,
        "generations": course.generations,
        "positions": course.positions,
        "calibration": [astuple(point) for point in points],
    }
    return replace(weights, about=about)


def how_to_use(file: str, points: Sequence[Point]) -> str:
    return (
        f"{file} is within {100 * net_error(points):.1f} points of long play-outs (root mean "
        "square). To play by it, list it under `weights` in the config."
    )
