"""The files that earlier runs left, and that the present config does not use."""

import re
from itertools import chain
from pathlib import Path

from monopoly_odds.pipeline.plan import Plan

_DIGEST = re.compile(r"(?:^|-)([0-9a-f]{16})(?:\.|$)")


def leftovers(plan: Plan) -> list[Path]:
    """The unused intermediates and their logs. Only names that hold a digest are listed, so a
    user's own files are safe."""
    used = set(map(Path, plan.digests))
    kept = Path(plan.sweep.intermediates).glob("*/*")
    unused = [path for path in kept if _digest_in(path) and path not in used]
    stamps = list(Path(plan.sweep.reports).glob(".made"))  # release 0.1.0 kept these for its pages
    # Studies in one folder share logs/, so a log goes only together with its result.
    gone = {_digest_in(path) for path in chain(unused, *(each.glob("*/*") for each in stamps))}
    gone -= {None, *plan.digests.values()}
    logs = (log for log in Path("logs").glob("*/*") if _digest_in(log) in gone)
    return sorted([*unused, *stamps, *logs])


def _digest_in(path: Path) -> str | None:
    found = _DIGEST.search(path.name)
    return found[1] if found else None
