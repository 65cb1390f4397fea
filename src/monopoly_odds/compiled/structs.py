"""Declaring the records that compiled code works on. Doing so loads no compiler."""

from typing import Any

import numpy as np

INT, FLOAT, FLAG = np.int64, np.float64, np.bool_


def record(**fields: Any) -> np.dtype[np.void]:
    """Each field is a type, or (type, length) for an array."""
    return np.dtype(list(fields.items()), align=True)


def padded(bare: np.dtype[np.void]) -> np.dtype[np.void]:
    """With a size that is a whole number of cache lines, the first fields of each share one."""
    size = bare.itemsize + -bare.itemsize % 64
    fields = {name: bare[name] for name in bare.names or ()}
    return record(**fields, padding=(np.uint8, size - bare.itemsize))
