"""A network's weights, and the file that holds them: NumPy's .npz, with a record in JSON."""

import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.game.evaluator.state import FIRST_LAYER, MAX_JUDGED_SETS, NETWORK, STANDINGS
from monopoly_odds.model.errors import InputError

FORMAT = 1
_MAX_BYTES = 10_000_000  # unpacked

Floats = NDArray[np.float32]


def shapes(sets: int) -> dict[str, tuple[int, ...]]:
    """The arrays of a network. A standing has a row for any set, added to one for each set."""
    fixed = {name: NETWORK[name].shape for name in NETWORK.names or () if name != "by_standing"}
    return fixed | {"any_set": (STANDINGS, FIRST_LAYER), "each_set": (sets, STANDINGS, FIRST_LAYER)}


@dataclass(frozen=True, eq=False)
class Weights:
    arrays: Mapping[str, Floats]  # as `shapes` has them, with the sets in order from Go
    about: Mapping[str, Any]  # what they fit, how they were trained, and their calibration

    def to_bytes(self) -> bytes:
        """Written member by member, because NumPy's own writer stamps each with the time."""
        about = json.dumps({**self.about, "format": FORMAT}, sort_keys=True)
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w") as archive:
            for name, array in sorted({**self.arrays, "about": np.array(about.encode())}.items()):
                member = io.BytesIO()
                np.save(member, array, allow_pickle=False)
                archive.writestr(
                    zipfile.ZipInfo(f"{name}.npy"), member.getvalue(), zipfile.ZIP_DEFLATED
                )
        return content.getvalue()

    @classmethod
    def read(cls, path: str | Path) -> Self:
        try:
            arrays = _arrays(Path(path))
            about = json.loads(arrays.pop("about").item())
            version = about["format"]
            is_whole = version == FORMAT and _is_whole(arrays, about)
        except OSError as error:
            cause = f"cannot be read: {str(error.strerror or error).lower()}."
            raise InputError(str(path), "", cause) from None
        except Exception:  # a damaged or foreign file can raise almost anything
            cause = "is not a file of weights. The target `train` makes one."
            raise InputError(str(path), "", cause) from None
        if version != FORMAT:
            cause = f"this release reads weights of format {FORMAT}, not {version}."
            raise InputError(str(path), "", f"{cause} Upgrade monopoly-odds.")
        if not is_whole:
            raise InputError(str(path), "", "the weights in it are damaged. Train them again.")
        return cls(arrays, about)


def _arrays(path: Path) -> dict[str, Any]:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_BYTES:
            raise ValueError("too large")
    with np.load(path, allow_pickle=False) as file:
        return {name: file[name] for name in file}


def _is_whole(arrays: Mapping[str, Any], about: Mapping[str, Any]) -> bool:
    sets = min(len(arrays["each_set"]), MAX_JUDGED_SETS)
    return (
        {name: array.shape for name, array in arrays.items()} == shapes(sets)
        and all(np.isfinite(array).all() for array in arrays.values())
        and all(isinstance(fingerprint, str) for fingerprint in about["fits"])
    )


@dataclass(frozen=True, eq=False)
class Evaluator:
    """All that it takes to judge positions on one board."""

    weights: Weights
    ahead: Floats  # [place, square, when]: the visits from there that dice and cards bring
    advances: Floats  # the same for those that Mr. Monopoly brings, if he stops at every deed
    challenger: Weights | None = None  # in a duel, the weights of the lineup's first player
