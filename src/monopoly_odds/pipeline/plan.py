"""From the config to every job of the run. This is all done while the Snakefile is read."""

import sys
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

from monopoly_odds.files.project import Project
from monopoly_odds.inputs.chains import solve_strategies
from monopoly_odds.inputs.deeds import scenario_deeds
from monopoly_odds.model.errors import InputError
from monopoly_odds.model.limits import MAX_JOBS
from monopoly_odds.pipeline.ledger import Ledger
from monopoly_odds.pipeline.plan_games import (
    SHARD_GAMES,
    plan_claims,
    plan_experiments,
    plan_games,
    plan_search,
)
from monopoly_odds.pipeline.plan_movement import Planned, plan_exact, plan_simulation
from monopoly_odds.pipeline.plan_report import plan_report
from monopoly_odds.simulation.shards import SHARD_TURNS


def make_plan(project: Project, trying_inputs: bool = True) -> Ledger:
    output = project.config.output
    for key in ("data", "reports"):
        _check_folder(project, key)
    ledger = Ledger(project.home, Path(output.data).as_posix())
    scenarios = project.sweep()
    _check_size(project, len(scenarios))
    planned = plan_exact(ledger, project, scenarios)
    if trying_inputs:
        _try_inputs(project, planned)
    plan_simulation(ledger, project, planned)
    plan_games(ledger, project, planned)
    plan_experiments(ledger, project, planned)
    plan_claims(ledger, project)
    plan_search(ledger, project, planned[0])
    plan_report(ledger, project, planned)
    return ledger


def plan_for(workflow: Any) -> Ledger:
    """The plan for a Snakemake workflow. Bad input ends the run here, before any job starts.

    Snakemake has parsed the config files already, but it drops a doubled key silently and forgets
    lines, so we read them again.
    """
    overrides = dict(workflow.config_settings.config or {})
    if not workflow.is_main_process:
        overrides["refresh"] = False  # a job on a cluster must see what the planner saw
    try:
        project = Project(workflow.configfiles, overrides, Path(workflow.basedir))
        return make_plan(project, trying_inputs=workflow.is_main_process)
    except InputError as error:
        print(f"error: {error}", file=sys.stderr, flush=True)
        raise SystemExit(1) from None


def _try_inputs(project: Project, planned: Sequence[Planned]) -> None:
    """Read new deeds and solve new boards once. That takes milliseconds, and a fault found here
    gives one message, where a failed job would bury it in Snakemake's own."""
    for part, scenario in {each.deeds: each.scenario for each in reversed(planned)}.items():
        if not Path(part.path).exists():
            scenario_deeds(project, scenario)
    for part, scenario in {each.chains: each.scenario for each in reversed(planned)}.items():
        if not Path(part.path).exists():
            solve_strategies(scenario.movement, [], scenario.origin)


def _check_size(project: Project, scenarios: int) -> None:
    config = project.config
    cells = scenarios * len(config.sweep.players)
    jobs = {
        ("simulation", "turns"): (cells + scenarios) * ceil(config.simulation.turns / SHARD_TURNS),
        ("games", "count"): cells
        * len(config.sweep.lineups)
        * ceil(config.games.count / SHARD_GAMES),
    }
    for path, count in jobs.items():
        if count > MAX_JOBS:
            cause = f"with this sweep that is {count:,} jobs, above the limit of {MAX_JOBS:,}."
            raise project.document.error(path, cause)


def _check_folder(project: Project, key: str) -> None:
    folder = Path(getattr(project.config.output, key))
    for path in (folder, *folder.parents):
        if path.exists() and not path.is_dir():
            raise project.document.error(("output", key), f"'{path}' is a file, not a folder.")
