"""Finished figures, and their files."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from monopoly_odds.files.atomic import write_bytes, write_text

_MANIFEST = ".figures"  # lists the files of the folder that are ours


@dataclass(frozen=True)
class Picture:
    name: str
    scenario: str | None  # None if it is about the whole run
    strategy: int | None  # None if it stands for all of its scenario's
    svg: str | None = None
    png: bytes | None = None  # only for those that are also saved as files


def save_pictures(
    folder: str | Path, pictures: Sequence[Picture], scenarios: Sequence[str]
) -> list[Path]:
    """Write each figure that has a PNG, as PNG and SVG, in place of the last run's. Return them.

    The first scenario's have plain names, such as board.png; the second's begin `2-name-`.
    """
    folder, files = Path(folder), {}
    svgs = {(each.name, each.scenario, each.strategy): each.svg for each in pictures if each.svg}
    for picture in pictures:
        if picture.png is not None:
            svg = svgs[picture.name, picture.scenario, picture.strategy]
            place = scenarios.index(picture.scenario) if picture.scenario else 0
            prefix = f"{place + 1}-{_slug(scenarios[place])}-" if place else ""
            files[f"{prefix}{picture.name}.png"] = picture.png
            files[f"{prefix}{picture.name}.svg"] = svg.encode()
    for old in _ours(folder):
        (folder / old).unlink(missing_ok=True)
    write_text(folder / _MANIFEST, "\n".join(files))
    for name, content in files.items():
        write_bytes(folder / name, content)
    return [folder / name for name in files]


def holds_other_files(folder: str | Path) -> bool:
    """Whether the folder has anything in it besides our figures and hidden files."""
    folder = Path(folder)
    return folder.is_symlink() or bool({f.name for f in folder.glob("[!.]*")} - _ours(folder))


def _ours(folder: Path) -> set[str]:
    manifest = folder / _MANIFEST
    listed = manifest.read_text(errors="replace").split() if manifest.exists() else ()
    return {Path(name).name for name in listed}


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[:40] or "scenario"
