"""The tables and figures of a study that has been run."""

from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from monopoly_odds.api.config import ConfigChanges, project_with
from monopoly_odds.model.errors import InputError, suggestion
from monopoly_odds.model.values import InvalidError
from monopoly_odds.report.tables import Tables

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def table(name: str, *, config: ConfigChanges = None) -> pd.DataFrame:
    """Any table of docs/tables.md, from the config's data folder."""
    files = _files(config)
    if (name := str(name).removesuffix(".parquet")) not in files:
        cause = f"the study has no table '{name}'. {suggestion(name, files)}"
        raise InputError("table()", "name", cause)
    return Tables.in_files([files[name]]).get(name)


def figure(
    name: str,
    scenario: str | None = None,
    *,
    jail_strategy: int | None = None,
    config: ConfigChanges = None,
) -> "Figure":
    """Any figure of the report, by the name of its file in reports/figures/, drawn afresh.

    Unless given, the scenario is the study's first and the jail strategy its lowest.
    """
    from monopoly_odds.report.figures import named_figure  # matplotlib is slow to load

    tables = Tables.in_files(_files(config).values())
    name = str(name).removesuffix(".png").removesuffix(".svg")
    try:
        return named_figure(tables, name, scenario and str(scenario), jail_strategy)
    except InvalidError as error:
        raise InputError("figure()", str(error.path[0]), str(error)) from None


def _files(config: ConfigChanges) -> dict[str, Path]:
    folder = Path(project_with(config).config.output.data).expanduser()
    if files := {path.stem: path for path in sorted(folder.glob("*.parquet"))}:
        return files
    raise InputError(str(folder), "", "holds no tables. Make them with `monopoly-odds run`.")
