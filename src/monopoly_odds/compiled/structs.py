"""Declaring the records that compiled code works on. Doing so loads no compiler."""

from typing import Any

import numpy as np

INT, FLOAT, FLAG = np.int64, np.float64, np.bool_


def record(**fields: Any) -> np.dtype[np.void]:
    """Each field is a type, or (type, length) for an array."""
    return np.dtype(list(fields.items()), align=True)


def padded(bare: np.dtype[np.void]) -> np.dtype[np.void]:
    """With a size that is a power of two, one of an array is found without multiplying."""
    size = 1 << (bare.itemsize - 1).bit_length()
    fields = {name: bare[name] for name in bare.names or ()}
    return record(**fields, padding=(np.uint8, size - bare.itemsize))


def replacing(whole: np.dtype[Any], old: np.dtype[Any], new: np.dtype[Any]) -> np.dtype[Any]:
    """The same type with `new` wherever it has `old`, however deep."""
    if whole == old:
        return new
    if whole.subdtype:
        return np.dtype((replacing(whole.subdtype[0], old, new), whole.shape))
    if not whole.names:
        return whole
    own = [name for name in whole.names if name != "padding"]
    bare = record(**{name: replacing(whole[name], old, new) for name in own})
    return padded(bare) if "padding" in whole.names else bare
