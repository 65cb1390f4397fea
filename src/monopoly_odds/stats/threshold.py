"""The price at which a gain, known only through noise, turns into a loss."""

from collections.abc import Callable
from typing import NamedTuple

from monopoly_odds.stats.intervals import Estimate

HALVINGS = 6

Curve = dict[int, Estimate]


class _Fall(NamedTuple):
    """Where one of a curve's three lines reaches 0, and the prices tried on either side."""

    price: float
    below: int
    above: int


def break_even(gain: Callable[[int], Estimate], prices: range) -> Estimate:
    """The price at which a falling gain reaches 0, kept within `prices`.

    The interval runs from where the gain is first within the noise of 0 to where it last is. Each
    step halves the widest gap between tried prices in which one of those three points lies, until
    that gap is small beside the interval.
    """
    curve = {price: gain(price) for price in (prices[0], prices[-1])}
    for _ in range(HALVINGS):
        _, low, high = falls = _falls(curve)
        widest = max(falls, key=lambda fall: fall.above - fall.below)
        if widest.above - widest.below <= max((high.price - low.price) / 2, 1):
            break
        middle = (widest.below + widest.above) // 2
        curve[middle] = gain(middle)
    return zero_of(curve)


def zero_of(curve: Curve) -> Estimate:
    """The same for a gain that is known at these prices, with straight lines between them."""
    return Estimate(*(fall.price for fall in _falls(curve)))


def _falls(curve: Curve) -> list[_Fall]:
    """Of the estimate, of the interval's low end and of its high end."""
    prices = sorted(curve)
    values, lows, highs = ([curve[price][line] for price in prices] for line in range(3))
    last_hope = max((step for step, high in enumerate(highs) if high > 0), default=-1)
    return [
        _fall(prices, values, _first_loss(values)),
        _fall(prices, lows, _first_loss(lows)),
        _fall(prices, highs, last_hope + 1),
    ]


def _first_loss(gains: list[float]) -> int:
    return next((step for step, gain in enumerate(gains) if gain <= 0), len(gains))


def _fall(prices: list[int], gains: list[float], step: int) -> _Fall:
    """The line reaches 0 just before prices[step]."""
    if step in (0, len(prices)):
        end = prices[-1 if step else 0]
        return _Fall(end, end, end)
    below, above = prices[step - 1 : step + 1]
    part = gains[step - 1] / (gains[step - 1] - gains[step])
    return _Fall(below + part * (above - below), below, above)
