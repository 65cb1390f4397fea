"""Results come back from their files as they went in."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pytest
from numpy.typing import NDArray

from monopoly_odds.files.intermediates import load_arrays, load_rows, save_arrays, save_rows
from monopoly_odds.model.deed import Deed
from monopoly_odds.stats.paired import Sums


class Key(NamedTuple):
    name: str
    value: Any = None


@dataclass(frozen=True)
class Result:
    by_key: dict[tuple[Key, int], Counter[int]]
    sums: Sums[Key]
    huge: NDArray[Any]
    absent: tuple[int, ...] | None


def test_nested_records_keep_their_types(tmp_path):
    sums = Sums.of({Key("a", True): np.array([1, 2]), Key("b"): np.array([0, 5])})
    huge = np.array([[10**30, 1]], dtype=object)
    save_arrays(tmp_path / "x.npz", Result({(Key("a", 1.5), 2): Counter([7, 7])}, sums, huge, None))
    found = load_arrays(tmp_path / "x.npz", Result)
    ((key, counts),) = found.by_key.items()
    assert (key[0].value, key[1], counts.total(), found.absent) == (1.5, 2, 2, None)
    assert found.sums.outcomes[0].value is True
    assert found.sums.products.tolist() == [[5, 10], [10, 25]]
    assert found.huge.tolist() == [[10**30, 1]]


@pytest.mark.parametrize("count", [0, 1, 2])
def test_rows(tmp_path, count):
    deeds = [
        Deed(5, "2020-01-01", "railroad", "rails", 200, 100, None, (25, 50)),
        Deed(6, "東京", "street", "blue", 10**9, 50, 50, (6, 30, 90, 270, 400, 550)),
    ][:count]
    save_rows(tmp_path / "x.parquet", deeds)
    assert load_rows(tmp_path / "x.parquet", Deed) == deeds
