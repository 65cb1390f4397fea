"""Labelled positions, as self-play leaves them for fitting."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Samples:
    """A row for each player still in the game. The rows of one position follow each other."""

    inputs: NDArray[np.float16]  # [row, input]
    standings: NDArray[np.uint8]  # [row, set in order from Go]
    label: NDArray[np.float32]  # [row]: the chance of winning that is to be learnt
    players: NDArray[np.uint8]  # [row]: the number of rows of its position

    @classmethod
    def of(cls, kept: NDArray[Any], sets_from_go: list[int]) -> Self:
        """From the journal's records, whose sets are numbered as the game's record has them."""
        description = kept["description"]
        playing = description["playing"] > 0
        counts = playing.sum(axis=1)
        return cls(
            description["inputs"].swapaxes(1, 2)[playing].astype(np.float16),
            description["standings"][:, sets_from_go].swapaxes(1, 2)[playing],
            kept["label"][playing],
            counts.repeat(counts).astype(np.uint8),
        )

    @classmethod
    def joined(cls, several: Iterable[Self]) -> Self:
        arrays = zip(*(vars(each).values() for each in several), strict=True)
        return cls(*(np.concatenate(same) for same in arrays))
