"""The exact distribution of the time that a portfolio takes to collect its cost.

The chain that carries the rent collected has a state for each place and each sum so far. Stepping
it turn by turn is slow, because nearly every turn pays nothing. So it is watched only at payments:

1. U[i, e](w) = sum over t of w^t P(payment e is made t turns after a payment that left the token
   in state i). It comes from powers of the transition matrix.
2. Every payment is the next one or follows another, so U = K + U P K, where K is the same series
   for the *next* payment and P maps a payment to the state that it leaves. This is solved for K.
3. Sums collected are visited in rising order, each passing its series on through K.

The series are evaluated on a circle just inside the unit one, where products are pointwise, and
an inverse FFT recovers the coefficients (Abate and Whitt, 1992). They are right to about 1e-9.
"""

from functools import cache
from heapq import heappop, heappush
from math import ceil, isqrt, sqrt

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.economics.rent import Market, Portfolio
from monopoly_odds.markov.rolls import Floats

# The points are the last axis, because NumPy is slow at many products of tiny matrices.
Series = NDArray[np.complex128]

LONGEST_TURNS = 8192
_DAMPING = 1e-9  # the radius to the power of the number of points: it bounds the aliasing
_MAX_CELLS = 8_000_000  # complex numbers in one array
_MAX_WORK = 300_000_000  # multiplications for one portfolio


class Payments:
    """The payments that one opponent makes on some squares, starting from the long run."""

    def __init__(self, market: Market, squares: list[int]) -> None:
        self.chain = market.chain
        start, end, chance, factor, flat = (
            np.concatenate(column)
            for column in zip(*(market.charges[s] for s in squares), strict=True)
        )
        kinds, kind_of = np.unique(np.stack([end, factor, flat]), axis=1, return_inverse=True)
        ends, self.factor, self.flat = kinds
        self.square = self.chain.place_of[ends]
        self.states, self.leaves = np.unique(ends, return_inverse=True)
        next_roll = np.zeros((len(self.chain.finish), len(ends)))
        np.add.at(next_roll, (start, kind_of), chance)
        self.this_turn = self.chain.rolls_left @ next_roll  # [state, payment]
        self.rates = self.chain.end_of_turn @ self.this_turn[: len(self.chain.places)]
        self._kernels: dict[int, Series] = {}
        self._longest: Floats = np.zeros(0)  # U's coefficients, as far as any portfolio has needed

    def paid_back_by_turn(self, portfolio: Portfolio) -> Floats | None:
        """[t]: the chance that t turns have paid the investment. None if too costly to compute."""
        if portfolio.investment == 0:
            return np.ones(1)
        rents = np.array([portfolio.rents[square] for square in self.square], dtype=np.int64)
        amounts = rents * self.factor + self.flat
        if self.rates @ amounts <= 0:
            return np.zeros(1)
        if portfolio.investment > LONGEST_TURNS * (self.rates @ amounts):
            return None
        points = 2 * self._horizon(portfolio.investment, amounts)
        if self._is_too_costly(points, amounts, portfolio.investment):
            return None
        series = _collect(self._kernel(points), self.leaves, amounts, portfolio.investment)
        if series is None:
            return None
        chances = np.fft.irfft(series, points) / _radius_powers(points)
        return np.cumsum(chances[: points // 2]).clip(0, 1)

    def _is_too_costly(self, points: int, amounts: NDArray[np.int64], investment: int) -> bool:
        """Whether the arrays or the work are sure to pass their bounds. Nothing is allocated."""
        states, paid = len(self.states) + 1, np.unique(amounts[amounts > 0])
        kernel, steps = points * states * len(amounts), points * states**2 * len(paid)
        fewest_sums = investment // int(paid[0])  # every multiple of the least amount is visited
        return max(kernel, steps) > _MAX_CELLS or fewest_sums * steps > _MAX_WORK

    def _horizon(self, investment: int, amounts: NDArray[np.int64]) -> int:
        """A power of two by which about 99% have paid back, were the payments Poisson."""
        rate = self.rates[amounts > 0].sum()
        needed = ceil(investment * rate / (self.rates @ amounts))
        turns = min((needed + 3 * sqrt(needed) + 2) / rate, LONGEST_TURNS)
        return max(1 << (ceil(turns) - 1).bit_length(), 64)

    def _kernel(self, points: int) -> Series:
        """K [state, payment, point]. The last state is the start."""
        if points not in self._kernels:
            if points > len(self._longest):
                self._longest = self._ever(points)
            ever = np.fft.rfft(self._longest[:points].transpose(1, 2, 0) * _radius_powers(points))
            identity = np.eye(len(self.states))
            to_states = identity[self.leaves].T @ ever
            following = _solve(identity[..., None] + to_states[:-1], ever[:-1])
            first = ever[-1] - _times(to_states[-1], following)
            self._kernels[points] = np.concatenate([following, first[None]])
        return self._kernels[points]

    def _ever(self, turns: int) -> Floats:
        """U's coefficients [t, state, payment], with T^t split into long and short strides."""
        chain, places = self.chain, len(self.chain.places)
        mid_turn = (self.states >= places)[:, None]
        at_rest = np.arange(places) == self.states[:, None]
        turn_ends = np.where(mid_turn, chain.finish[self.states], at_rest)
        stride = isqrt(turns) + 1
        ahead, behind = [np.vstack([turn_ends, chain.end_of_turn])], [self.this_turn[:places]]
        for _ in range(stride - 1):
            ahead.append(ahead[-1] @ chain.after_turns(stride))
            behind.append(chain.transitions @ behind[-1])
        later = np.tensordot(np.array(ahead), np.array(behind), axes=(2, 1)).transpose(0, 2, 1, 3)
        same_turn = np.vstack([self.this_turn[self.states] * mid_turn, 0 * self.rates])
        return np.concatenate([same_turn[None], later.reshape(-1, *same_turn.shape)])[:turns]


@cache
def _radius_powers(points: int) -> Floats:
    return np.asarray(_DAMPING ** (np.arange(points) / points))


def _times(row: Series, matrix: Series) -> Series:
    """A row times a matrix, at each point."""
    product = row[0] * matrix[0]
    for factor, rest in zip(row[1:], matrix[1:], strict=True):
        product += factor * rest
    return np.asarray(product)


def _solve(left: Series, right: Series) -> Series:
    """At each point."""
    solved = np.linalg.solve(left.transpose(2, 0, 1), right.transpose(2, 0, 1))
    return np.ascontiguousarray(solved.transpose(1, 2, 0), dtype=complex)


def _steps(
    kernel: Series, leaves: NDArray[np.intp], amounts: NDArray[np.int64]
) -> tuple[list[tuple[int, int]], Series]:
    """The outcomes of a payment above 0, each an amount and the state that it leaves, and the
    series of the next such payment [state, outcome, point]."""
    states, _, points = kernel.shape
    outcomes: dict[tuple[int, int], Series] = {}
    free = np.zeros((states, states, points), dtype=complex) if 0 in amounts else None
    for payment, (amount, left) in enumerate(zip(amounts.tolist(), leaves.tolist(), strict=True)):
        if free is not None and amount == 0:
            free[:, left] += kernel[:, payment]
        else:
            outcomes[amount, left] = kernel[:, payment] + outcomes.get((amount, left), 0)
    steps = np.stack(list(outcomes.values()), axis=1)
    if free is not None:  # any number of visits that cost nothing may come first
        steps = _solve(np.eye(states)[..., None] - free, steps)
    return list(outcomes), steps


def _collect(
    kernel: Series, leaves: NDArray[np.intp], amounts: NDArray[np.int64], investment: int
) -> Series | None:
    """The series of the turn on which the sum collected reaches `investment`."""
    outcomes, steps = _steps(kernel, leaves, amounts)
    states, _, points = steps.shape
    step_work = points * states**2 * len({amount for amount, _ in outcomes}) + 10_000
    waiting: dict[int, Series] = {}  # by the sum collected: [state, point]
    sums, done, work = [0], np.zeros(points, dtype=complex), 0
    while sums:
        collected, work = heappop(sums), work + step_work
        if work > _MAX_WORK or len(waiting) * points * states > _MAX_CELLS:
            return None
        onward = _times(waiting.pop(collected), steps[:-1]) if collected else steps[-1]
        for (amount, left), arriving in zip(outcomes, onward, strict=True):
            total = collected + amount
            if total >= investment:
                done += arriving
                continue
            if total not in waiting:
                waiting[total] = np.zeros((states - 1, points), dtype=complex)
                heappush(sums, total)
            waiting[total][left] += arriving
    return done
