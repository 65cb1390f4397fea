"""Amounts that look right on a printed deed."""

from collections.abc import Iterable
from functools import lru_cache

from monopoly_odds.model.limits import MAX_MONEY


def step_at(amount: float, even: bool) -> int:
    """The gap between round numbers near an amount. `even` is for those that get halved."""
    if amount < 20:
        return 1
    if amount < 1000:
        return 5 if amount < 200 and not even else 10
    return 25 if amount < 2000 and not even else 5 * int(10 ** (len(str(int(amount))) - 3))


def rounded(amount: int, factor: float, even: bool = False) -> int:
    """The round number nearest to the product, or the amount itself if that is nearer still."""
    wanted = min(amount * factor, MAX_MONEY // 2)
    step = step_at(wanted, even)
    return min(amount, max(round(wanted / step) * step, 1), key=lambda near: abs(near - wanted))


def above(amount: int, even: bool = False) -> int:
    step = step_at(amount, even)
    return (amount // step + 1) * step


@lru_cache(maxsize=100_000)
def rents_times(rents: tuple[int, ...], factor: float, is_street: bool) -> tuple[int, ...]:
    """Changed rents rise at every step. On a street a first house must also beat the doubled rent
    of the bare set, if it did before."""
    scaled = [rounded(rent, factor) for rent in rents]
    if tuple(scaled) == rents:
        return rents
    for level in range(1, len(rents)):
        is_doubled = is_street and level == 1 and rents[1] > 2 * rents[0]
        if scaled[level] <= (below := scaled[level - 1] * (1 + is_doubled)):
            scaled[level] = above(below)
    return tuple(scaled)


def prices_times(prices: Iterable[int], factor: float) -> dict[int, int]:
    """Each price's new one. Those that differed still do, in the same order."""
    scaled: dict[int, int] = {}
    below = -1
    for price in sorted(set(prices)):
        new = rounded(price, factor, even=True)
        scaled[price] = below = new if new > below else above(below, even=True)
    return scaled
