"""The functions that monopoly_odds offers to notebooks. None needs Snakemake."""

from collections.abc import Callable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from monopoly_odds.economics import schema as money
from monopoly_odds.economics.payback import deed_payback
from monopoly_odds.economics.payback import set_payback as whole_set_payback
from monopoly_odds.economics.rent import Market
from monopoly_odds.files.parquet import conform
from monopoly_odds.files.project import Project, study_config
from monopoly_odds.game.schema import GAMES
from monopoly_odds.inputs.chains import solve_strategies
from monopoly_odds.inputs.deeds import scenario_deeds
from monopoly_odds.inputs.games import game_setup, lineup_names, named_policies
from monopoly_odds.markov import frames
from monopoly_odds.markov.schema import LANDING
from monopoly_odds.model.deed import square_names
from monopoly_odds.model.document import given
from monopoly_odds.model.schema import Table

ConfigChanges = str | PathLike[str] | Mapping[str, Any] | None


def landing(scenario: str = "standard", *, config: ConfigChanges = None) -> pd.DataFrame:
    """A scenario's rows of landing.parquet, for each jail strategy of the sweep.

    Here and in the other functions, `config` is a file or a mapping that merges into the shipped
    config, as with --configfile. Bad input raises InputError.
    """

    def rows(market: Market) -> pd.DataFrame:
        return frames.landing(market.chain, square_names(market.board, market.deeds))

    return _exact(LANDING, rows, scenario, config)


def payback(scenario: str = "standard", *, config: ConfigChanges = None) -> pd.DataFrame:
    """A scenario's rows of payback.parquet."""
    return _exact(money.PAYBACK, deed_payback, scenario, config)


def set_payback(scenario: str = "standard", *, config: ConfigChanges = None) -> pd.DataFrame:
    """A scenario's rows of set_payback.parquet."""
    return _exact(money.SET_PAYBACK, whole_set_payback, scenario, config)


def games(
    scenario: str = "standard",
    *,
    players: int = 4,
    lineup: str = "even",
    count: int | None = None,
    config: ConfigChanges = None,
) -> pd.DataFrame:
    """The rows of games.parquet for one table: `count` games, or as many as the config says."""
    # Imported here because the exact tables need no compiler.
    from monopoly_odds.game.columns import game_columns
    from monopoly_odds.game.play import play

    project = _project(config)
    # The arguments are checked as the config keys that they stand for.
    arguments = {
        "sweep": {"players": [players]},
        "games": {} if count is None else {"count": count},
    }
    settings = project.document.merged(given("games()", arguments)).validate(type(project.config))
    chosen = project.scenario(scenario)
    names = lineup_names(project, lineup, settings.sweep.players[0])
    results = play(
        game_setup(project, chosen),
        named_policies(project, chosen, names),
        range(settings.games.count),
        seed=settings.seed,
        max_rounds=settings.games.max_rounds,
    )
    frame: pd.DataFrame = conform(GAMES, game_columns(results, scenario, lineup, names))
    return frame


def advise(
    position: str | PathLike[str] | Mapping[str, Any], *, config: ConfigChanges = None
) -> pd.DataFrame:
    """Each player's chance of winning from a position, and the options that it asks about.

    `position` is a position file, or a mapping with its keys. docs/adviser.md has the columns.
    """
    from monopoly_odds.adviser import advice

    return advice.advise(_project(config), position)


def _project(config: ConfigChanges) -> Project:
    if config is None or isinstance(config, Mapping):
        return Project(study_config(), config, overrides_name="config")
    return Project([*study_config(), Path(config)])


def _exact(
    table: Table, rows: Callable[[Market], pd.DataFrame], name: str, config: ConfigChanges
) -> pd.DataFrame:
    project = _project(config)
    scenario = project.scenario(name)
    deeds, strategies = scenario_deeds(project, scenario).deeds, project.strategies(scenario)
    chains = solve_strategies(scenario.movement, strategies, scenario.origin)
    by_strategy = (
        rows(Market(scenario.board, deeds, chains[k])).assign(jail_strategy=k) for k in strategies
    )
    frame: pd.DataFrame = conform(table, pd.concat(by_strategy).assign(scenario=name))
    return frame
