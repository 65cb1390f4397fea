"""For profiles/default. Snakemake lets a workflow's profile overrule the user's, so ours sets only
what the user has left open."""

import argparse
import os
import sys
from functools import cache
from typing import TypeVar

from snakemake.cli import get_profile_dir
from snakemake.profiles import ProfileConfigFileParser

T = TypeVar("T")


def unless_chosen(value: T, *options: str) -> T | None:
    """`value`, or None if the user has set one of these options."""
    return value if _chosen().isdisjoint(options) else None


@cache
def _chosen() -> set[str]:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--profile", action="append")
    parser.add_argument("--jobs", "-j")  # on one computer, this is another name for --cores
    given, _ = parser.parse_known_args(sys.argv[1:])
    chosen = {"jobs"} if given.jobs else set()
    for name in given.profile or [os.environ.get("SNAKEMAKE_PROFILE")]:
        found = name and get_profile_dir(name)
        if found and "unless_chosen" not in found[1].read_text(encoding="utf-8"):  # not our own
            with found[1].open(encoding="utf-8") as file:
                chosen.update(ProfileConfigFileParser().parse(file))
    return chosen
