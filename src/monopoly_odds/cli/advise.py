"""monopoly-odds advise: the chances in a position, and how the options in it compare."""

import argparse
from collections.abc import Sequence

from monopoly_odds.adviser.advice import answers, read_situation
from monopoly_odds.adviser.wording import answer_lines, position_lines
from monopoly_odds.cli.options import add_configfile, project_of


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    project = project_of(options)
    situation = read_situation(project, options.position)
    coming = answers(project, situation)
    print(*position_lines(situation, project.config.games.max_rounds), sep="\n", flush=True)
    for group in coming:
        print(*answer_lines(situation, group), sep="\n", flush=True)
    return 0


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
