"""monopoly-odds advise: the chances in a position, and how the options in it compare."""

import argparse
import sys
from collections.abc import Iterable, Sequence

from monopoly_odds.adviser.advice import answers, read_situation
from monopoly_odds.adviser.questions import questions
from monopoly_odds.adviser.wording import answer_lines, position_lines
from monopoly_odds.cli.options import add_configfile, project_of
from monopoly_odds.files.terminal import show


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    project = project_of(options)
    situation = read_situation(project, options.position)
    asked = questions(situation)
    _show(position_lines(situation, bool(asked)))
    for group in answers(situation, asked):
        _show(answer_lines(situation, group))
    return 0


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        show(line)
    sys.stdout.flush()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="monopoly-odds advise",
        description="Play a position out: each player's chance of winning, and the best option.",
    )
    parser.add_argument(
        "position", metavar="POSITION", help="a YAML file, like config/examples/position.yaml"
    )
    add_configfile(parser, "a config with your edition, house rules or policies")
    return parser
