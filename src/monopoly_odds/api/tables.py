"""Exact tables for one scenario, worked out on the spot."""

from collections.abc import Callable

import pandas as pd

from monopoly_odds.api.config import ConfigChanges, project_with
from monopoly_odds.economics import schema as money
from monopoly_odds.economics.payback import deed_payback
from monopoly_odds.economics.payback import set_payback as whole_set_payback
from monopoly_odds.economics.rent import Market
from monopoly_odds.files.parquet import conform
from monopoly_odds.inputs.chains import solve_strategies
from monopoly_odds.inputs.deeds import scenario_deeds
from monopoly_odds.markov import frames
from monopoly_odds.markov.schema import LANDING
from monopoly_odds.model.deed import square_names
from monopoly_odds.model.schema import Table


def landing(scenario: str = "standard", *, config: ConfigChanges = None) -> pd.DataFrame:
    """A scenario's rows of landing.parquet, for each jail strategy of the sweep.

    Here and in the other functions, `config` is a file or a mapping that merges into the shipped
    config, as with --configfile. The name of a scenario that varies stands for all its values.
    Bad input raises InputError.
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


def _exact(
    table: Table, rows: Callable[[Market], pd.DataFrame], name: str, config: ConfigChanges
) -> pd.DataFrame:
    project = project_with(config)
    parts = []
    for scenario in project.scenarios(name):
        deeds, strategies = scenario_deeds(project, scenario).deeds, project.strategies(scenario)
        chains = solve_strategies(scenario.movement, strategies, scenario.origin)
        for k in strategies:
            own = rows(Market(scenario.board, deeds, chains[k]))
            parts.append(own.assign(scenario=scenario.name, jail_strategy=k))
    frame: pd.DataFrame = conform(table, pd.concat(parts))
    return frame
