"""Writing several pieces of a page at once."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

Writer = Callable[[], str]
_inherited: list[Writer] = []  # filled only in a forked process


def written(writers: Sequence[Writer], processes: int) -> list[str]:
    """Each writer's text. A fresh process would take longer to load pandas than to write, so they
    are forked. That is safe only on Linux, and elsewhere the writers take turns."""
    if processes == 1 or sys.platform != "linux":
        return [write() for write in writers]
    with ProcessPoolExecutor(processes, get_context("fork"), _inherit, (writers,)) as pool:
        return list(pool.map(_write, range(len(writers))))


def _inherit(writers: Sequence[Writer]) -> None:
    _inherited.extend(writers)


def _write(number: int) -> str:
    return _inherited[number]()
