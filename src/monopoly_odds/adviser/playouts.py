"""Plays positions out, on every core, and always on the same dice."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from monopoly_odds.game.play import play
from monopoly_odds.game.position import Position
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.policy import Policy

_BATCH = 2500  # games
_QUIET_SECONDS = 0.5  # before a progress bar appears


class Playouts:
    def __init__(
        self, setup: Setup, policies: Sequence[Policy], games: int, seed: int, max_rounds: int
    ) -> None:
        self._setup, self._policies, self._games = setup, policies, range(games)
        self._seed, self._max_rounds = seed, max_rounds
        self._played: dict[Position, NDArray[np.int8]] = {}
        self._bar: Any = None

    @contextmanager
    def progress(self, label: str, positions: int) -> Iterator[None]:
        """Show a bar on a terminal while up to this many positions are played."""
        total = positions * len(self._games)
        shown: dict[str, Any] = {"delay": _QUIET_SECONDS, "leave": False, "disable": None}
        with tqdm(desc=label, total=total, unit=" games", unit_scale=True, **shown) as self._bar:
            yield

    def wins(self, position: Position, seat: int) -> NDArray[np.int64]:
        """1 for each game that the seat wins. For NONE, each that nobody wins."""
        if position not in self._played:
            self._played[position] = self._winners(position)
        won: NDArray[np.int64] = (self._played[position] == seat).astype(np.int64)
        return won

    def _winners(self, position: Position) -> NDArray[np.int8]:
        def batch(first: int) -> NDArray[np.int8]:
            return play(
                self._setup,
                self._policies,
                self._games[first : first + _BATCH],
                seed=self._seed,
                max_rounds=self._max_rounds,
                rotate=False,
                start=position,
            ).winner.astype(np.int8)

        winners = []
        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            for played in pool.map(batch, self._games[::_BATCH]):
                winners.append(played)
                if self._bar is not None:
                    self._bar.update(len(played))
        finally:
            pool.shutdown(cancel_futures=True)  # so that Ctrl-C need not wait for the rest
        return np.concatenate(winners)
