"""Estimates with 95% intervals, from sums."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from math import ceil, floor, nan, sqrt

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.stats.intervals import UNKNOWN, Estimate, Z, mean
from monopoly_odds.study.experiments.design import BASELINE, Arm
from monopoly_odds.study.experiments.tallies import UNFINISHED, WON, Lengths, Outcome, Sums

_CURVE_STEPS = 1000


def paired(sums: Sums, weights: Mapping[Outcome, float]) -> Estimate:
    """The mean of a weighted sum of each game's outcomes."""
    return _weighted(sums, _vector(sums, weights))


def _weighted(sums: Sums, vector: NDArray[np.float64]) -> Estimate:
    return mean(float(vector @ sums.totals), float(vector @ sums.products @ vector), sums.games)


def _vector(sums: Sums, weights: Mapping[Outcome, float]) -> NDArray[np.float64]:
    vector = np.zeros(len(sums.outcomes))
    for outcome, weight in weights.items():
        vector[sums.outcomes.index(outcome)] = weight
    return vector


def baseline_chance(sums: Sums, players: int) -> float:
    """Identical players share the finished games equally, once their seats are averaged out."""
    return (1 - paired(sums, {(BASELINE, UNFINISHED): 1}).value) / players


def win_change(sums: Sums, arm: Arm, players: int) -> Estimate:
    """What the arm adds to its player's chance of winning.

    The same player's luck in the baseline game, a win less an equal share, has a known mean of 0.
    So any multiple of it may be taken off: we take the one that leaves the least variance. At 1
    this is the plain paired difference, and at 0 no pairing at all; it is never worse than either.
    """
    gain = {(arm, WON): 1, (BASELINE, UNFINISHED): 1 / players}
    luck = {(BASELINE, WON): 1, (BASELINE, UNFINISHED): 1 / players}
    gains, lucks = _vector(sums, gain), _vector(sums, luck)
    spread = sums.products - np.outer(sums.totals, sums.totals / sums.games)
    variance = float(lucks @ spread @ lucks)
    weight = float(gains @ spread @ lucks) / variance if variance > 1e-6 else 1
    return _weighted(sums, gains - weight * lucks).scaled(1, -(1 - weight) / players)


def crossing(sums: Sums, amounts: Sequence[int]) -> Estimate:
    """The amount at which a mean rises through 0, from one outcome at each of a few amounts.

    The curve is the polynomial through the means. The interval holds every amount at which that
    curve is within the noise of 0. Unknown unless the curve starts clearly below 0 and ends
    clearly above it.
    """
    grid = np.linspace(min(amounts), max(amounts), _CURVE_STEPS + 1)
    weights = np.ones((len(grid), len(amounts)))
    for own, other in permutations(range(len(amounts)), 2):
        weights[:, own] *= (grid - amounts[other]) / (amounts[own] - amounts[other])
    curve = [_weighted(sums, row) for row in weights]
    if curve[0].high >= 0 or curve[-1].low <= 0:
        return UNKNOWN
    low = next(step for step, point in enumerate(curve) if point.high >= 0) - 1
    high = max(step for step, point in enumerate(curve) if point.low <= 0) + 1
    nearest = min(range(low, high + 1), key=lambda step: abs(curve[step].value))
    return Estimate(*grid[[nearest, low, high]].tolist())


def median_rounds(lengths: Lengths) -> Estimate:
    """The median of all games, an unfinished one counting as longer than any other.

    The interval is a pair of order statistics. Each of the three is NaN if it is beyond the cap.
    """
    half, reach = lengths.games / 2, Z * sqrt(lengths.games) / 2
    ranks = ceil(half), floor(half - reach), ceil(half + reach) + 1
    rounds = np.array([1, *sorted(lengths.ended), nan])
    ended = np.cumsum([0, *(lengths.ended[last] for last in sorted(lengths.ended))])
    return Estimate(*rounds[np.searchsorted(ended, ranks)].tolist())
