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

from heapq import heappop, heappush
from math import ceil, isqrt, sqrt

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.economics.rent import Market, Portfolio
from monopoly_odds.markov.rolls import Floats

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
        """K [point, state, payment]. The last state is the start."""
        if points not in self._kernels:
            if points > len(self._longest):
                self._longest = self._ever(points)
            damped = self._longest[:points] * _radius_powers(points)[:, None, None]
            ever = np.fft.rfft(damped, axis=0)
            to_states = ever @ np.eye(len(self.states))[self.leaves]
            following = np.linalg.solve(np.eye(len(self.states)) + to_states[:, :-1], ever[:, :-1])
            first = ever[:, -1:] - to_states[:, -1:] @ following
            self._kernels[points] = np.concatenate([following, first], axis=1)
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


def _radius_powers(points: int) -> Floats:
    return np.asarray(_DAMPING ** (np.arange(points) / points))


def _collect(
    kernel: Series, leaves: NDArray[np.intp], amounts: NDArray[np.int64], investment: int
) -> Series | None:
    """The series of the turn on which the sum collected reaches `investment`."""
    points, states, _ = kernel.shape
    by_amount: dict[int, Series] = {}  # [point, state, state]
    for payment, amount in enumerate(amounts.tolist()):
        step = by_amount.setdefault(amount, np.zeros((points, states, states), dtype=complex))
        step[:, :, leaves[payment]] += kernel[:, :, payment]
    free = by_amount.pop(0, None)
    steps = np.concatenate(list(by_amount.values()), axis=2)
    if free is not None:  # any number of visits that cost nothing may come first
        steps = np.linalg.solve(np.eye(states) - free, steps)

    waiting, sums = {0: np.tile(np.eye(states, dtype=complex)[-1], (points, 1))}, [0]
    done, work = np.zeros(points, dtype=complex), 0
    while sums:
        collected, work = heappop(sums), work + steps.size + 10_000
        if work > _MAX_WORK or len(waiting) * points * states > _MAX_CELLS:
            return None
        onward = (waiting.pop(collected)[:, None] @ steps).reshape(points, len(by_amount), states)
        for column, amount in enumerate(by_amount):
            total = collected + amount
            if total >= investment:
                done += onward[:, column].sum(axis=1)
            elif total in waiting:
                waiting[total] += onward[:, column]
            else:
                waiting[total] = onward[:, column].copy()
                heappush(sums, total)
    return done
