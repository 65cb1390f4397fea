"""From the config to the values that whole games are played with."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice

from monopoly_odds.files.project import Project, read_board
from monopoly_odds.files.sources import read_source
from monopoly_odds.game.setup import Setup
from monopoly_odds.inputs.chains import valuation_visits
from monopoly_odds.inputs.deeds import scenario_deeds
from monopoly_odds.model.config import STANDARD_BOARD
from monopoly_odds.model.errors import suggestion
from monopoly_odds.model.policy import Policy
from monopoly_odds.model.scenario import Scenario


def game_setup(project: Project, scenario: Scenario) -> Setup:
    visits = valuation_visits(scenario.movement, scenario.origin)
    return Setup.of(scenario.board, scenario_deeds(project, scenario).deeds, visits)


def lineup_names(project: Project, lineup: str, players: int) -> list[str]:
    """The name of each player's policy: the lineup's list, repeated until the seats are full."""
    lineups = project.config.lineups
    if lineup not in lineups:
        cause = f"there is no lineup '{lineup}'. {suggestion(lineup, lineups)}"
        raise project.document.error(("lineups",), cause)
    return list(islice(cycle(lineups[lineup]), players))


def usual_policy(project: Project) -> str:
    """The first policy of the sweep's first lineup or, if it has none, the first one defined."""
    config = project.config
    for lineup in config.sweep.lineups:
        return config.lineups[lineup][0]
    for name in config.policies:
        return name
    raise project.document.error(("policies",), "whole games need at least one policy.")


def named_policies(project: Project, scenario: Scenario, names: Sequence[str]) -> list[Policy]:
    """The config's policies of these names, checked for misspelt sets."""
    policies = project.config.policies
    for name in names:
        if name not in policies:
            cause = f"there is no policy '{name}'. {suggestion(name, policies)}"
            raise project.document.error(("policies",), cause)
        _check_sets(project, scenario, name)
    return [policies[name] for name in names]


def _check_sets(project: Project, scenario: Scenario, name: str) -> None:
    """Refuse a set that the policy names and no board has. One policy may play on many boards."""
    own = scenario.board.groups()
    absent = [group for group in project.config.policies[name].sets if group not in own]
    for group in absent:
        if group not in _known_sets(project):
            cause = f"there is no set '{group}'. {suggestion(group, own)}"
            raise project.document.error(("policies", name, "sets", group), cause)


@lru_cache(maxsize=1)
def _known_sets(project: Project) -> set[str]:
    """Those of the sweep's boards, and of the standard board, which the shipped policies name."""
    standard = read_board(read_source(str(project.home / STANDARD_BOARD)))
    boards = [standard, *(scenario.board for scenario in project.sweep())]
    return {group for board in boards for group in board.groups()}
