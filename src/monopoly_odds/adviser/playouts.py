"""Plays positions out, on every core, and always on the same dice."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from monopoly_odds.game.engine import TO_THE_END
from monopoly_odds.game.judging import PlayOut
from monopoly_odds.game.position import Position, check
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.policy import Policy
from monopoly_odds.stats.intervals import Estimate, mean

Wins = NDArray[np.float64]  # [game]
_BATCH = 1250  # games
_QUIET_SECONDS = 0.5  # before a progress bar appears


class Progress:
    """A bar on a terminal, which counts the games played for one question."""

    def __init__(self) -> None:
        self._bar: Any = None

    @contextmanager
    def showing(self, label: str, games: int | None = None) -> Iterator[None]:
        shown: dict[str, Any] = {"delay": _QUIET_SECONDS, "leave": False, "disable": None}
        with tqdm(desc=label, total=games, unit=" games", unit_scale=True, **shown) as self._bar:
            yield

    def count(self, games: int) -> None:
        if self._bar is not None:
            self._bar.update(games)


@dataclass
class Playouts:
    """One way to play on: by whom, how often and how far."""

    setup: Setup
    policies: Sequence[Policy]
    seed: int
    max_rounds: int
    progress: Progress
    games: int
    is_judged: bool = False  # a game that is stopped early gets the evaluator's chances
    turns: int = TO_THE_END
    _played: dict[Position, NDArray[Any]] = field(default_factory=dict, init=False)

    def first(self, games: int) -> Self:
        """At most so many of these games. What either of the two plays, the other need not."""
        fewer = replace(self, games=min(games, self.games))
        fewer._played = self._played
        return fewer

    def outcomes(self, position: Position) -> NDArray[Any]:
        """[game, seat]: 1 for a win, 0 for none, or the evaluator's chance."""
        known = self._played.get(position, np.zeros((0, len(position.seats)), bool))
        if missing := range(len(known), self.games):
            check(self.setup, position)
            self._played[position] = np.concatenate([known, *self._batches(position, missing)])
        return self._played[position][: self.games]

    def wins(self, position: Position, seat: int) -> Wins:
        return self.outcomes(position)[:, seat].astype(np.float64)

    def gain(self, after: Position, before: Position, seat: int) -> Estimate:
        return average(self.wins(after, seat) - self.wins(before, seat))

    def gain_in_games_that_end(self, after: Position, before: Position, seat: int) -> Estimate:
        """If a deadlock counted as a loss, any trade that ended one would seem good for both."""
        shares = (shares_of_ended(self.outcomes(position), seat) for position in (after, before))
        return average(np.subtract(*shares))

    def _batches(self, position: Position, games: range) -> Iterator[NDArray[Any]]:
        cores = os.cpu_count() or 1
        size = ceil(len(games) / (cores * ceil(len(games) / (cores * _BATCH))))  # even work for all

        def batch(first: int) -> NDArray[Any]:
            table = PlayOut(self.setup, self.policies, self.seed, self.max_rounds, self.is_judged)
            outcomes = table.outcomes(position, games[first : first + size], self.turns)
            return outcomes if self.is_judged else outcomes.astype(bool)

        pool = ThreadPoolExecutor(cores)
        try:
            for played in pool.map(batch, range(0, len(games), size)):
                self.progress.count(len(played))
                yield played
        finally:
            pool.shutdown(cancel_futures=True)  # so that Ctrl-C need not wait for the rest


def shares_of_ended(outcomes: NDArray[Any], seat: int) -> Wins:
    """A value for each game. Their mean is the seat's share of the games that end, and their spread
    gives that share's error (the delta method)."""
    wins, ended = outcomes[:, seat].astype(np.float64), outcomes.sum(axis=1)
    if not ended.any():
        return np.full(len(outcomes), 1 / outcomes.shape[1])
    share = wins.sum() / ended.sum()
    return np.asarray(share + (wins - share * ended) / ended.mean())


def average(by_game: Wins) -> Estimate:
    return mean(float(by_game.sum()), float((by_game**2).sum()), len(by_game))
