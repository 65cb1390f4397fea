"""Receipts, for the outputs that have fixed names: tables, figures and pages.

A receipt records the digest of the job that wrote them, and a checksum of each file. It is how a
run knows that they are stale, missing or edited, with or without `.snakemake/`.
"""

import json
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from monopoly_odds.files.atomic import write_text
from monopoly_odds.files.digests import checksum


def write_receipt(receipt: str, digest: str, files: Iterable[str | Path]) -> None:
    checksums = {_from(receipt, file): checksum(file) for file in files}
    write_text(receipt, json.dumps({"digest": digest, "files": checksums}, indent=1))


def vouches(receipt: str, digest: str) -> bool:
    """Whether the job with this digest wrote the files, and they are as it left them."""
    recorded = _checksums(receipt, digest)
    folder = Path(receipt).parent
    return recorded is not None and all(
        checksum(os.path.normpath(folder / file)) == own for file, own in recorded.items()
    )


def vouches_in_storage(receipt: Any, digest: str, outputs: Sequence[Any]) -> bool:
    """Like `vouches`, for outputs in a storage plugin. Only sizes are compared, so that nothing
    but the receipt has to be fetched."""
    if not all(output.storage_object.exists() for output in outputs):
        return False
    Path(receipt).parent.mkdir(parents=True, exist_ok=True)
    receipt.storage_object.retrieve_object()
    recorded = _checksums(receipt, digest)
    Path(receipt).unlink()
    return recorded is not None and all(
        output.storage_object.size() == recorded[name][0]
        for output in outputs
        if (name := _from(receipt, output)) in recorded
    )


def _checksums(receipt: str, digest: str) -> dict[str, tuple[int, ...]] | None:
    """Each file's checksum, or None if the receipt is missing, damaged or has another digest."""
    try:
        content = json.loads(Path(receipt).read_bytes())
        checksums = {file: tuple(own) for file, own in content["files"].items()}
        return checksums if content["digest"] == digest else None
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def _from(receipt: str, file: str | Path) -> str:
    """The file's path relative to the receipt, so that a study's folder can be moved."""
    return Path(os.path.relpath(file, Path(receipt).parent)).as_posix()
