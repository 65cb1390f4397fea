"""Planning whole games, the experiments on them, and the published claims."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from monopoly_odds.files.project import Project
from monopoly_odds.game.schema import GAMES
from monopoly_odds.inputs.games import lineup_names, named_policies
from monopoly_odds.pipeline.ledger import Ledger
from monopoly_odds.pipeline.plan_movement import Planned, packaged_files, plan_compile
from monopoly_odds.study.experiments.choices import baseline_name, experiment_scenarios
from monopoly_odds.study.experiments.schema import EXPERIMENT_TABLES, SUMMARY_TABLES
from monopoly_odds.study.experiments.shards import shards
from monopoly_odds.study.schema import CLAIM_TABLES
from monopoly_odds.study.search_schema import ROUND_ROBIN, SEARCH

SHARD_GAMES = 20_000


def _table(ledger: Ledger, project: Project, planned: Planned) -> dict[str, Any]:
    """The settings that every job of whole games needs."""
    return {
        "kernel": plan_compile(ledger, "game"),
        "board": planned.scenario.board,
        "deeds": planned.deeds,
        "options": {"seed": project.config.seed, "max_rounds": project.config.games.max_rounds},
    }


def plan_games(ledger: Ledger, project: Project, planned: Sequence[Planned]) -> None:
    config, cells = project.config, []
    lineups = config.sweep.lineups if config.games.count else ()
    for each, lineup, players in product(planned, lineups, sorted(config.sweep.players)):
        scenario, names = each.scenario, lineup_names(project, lineup, players)
        settings = _table(ledger, project, each) | {
            "policies": named_policies(project, scenario, names)
        }
        parts = [
            ledger.add(
                "play_games",
                f"Playing {scenario.name}: {players} players ({lineup}), from game {games.start}",
                settings | {"games": games},
                aside={"origin": scenario.origin},
            )
            for games in shards(config.games.count, SHARD_GAMES)
        ]
        cells.append({"scenario": scenario.name, "lineup": lineup, "names": names, "shards": parts})
    settings = {"cells": cells, "max_rounds": config.games.max_rounds, "folder": ledger.data}
    ledger.add("join_games", "Joining the games", settings, writes=[GAMES, *SUMMARY_TABLES])


def plan_experiments(ledger: Ledger, project: Project, planned: Sequence[Planned]) -> None:
    config, cells = project.config, []
    wanted = [scenario.name for scenario in experiment_scenarios(project) if config.games.count]
    chosen = [each for each in planned if each.scenario.name in wanted]
    for each, players in product(chosen, sorted(config.sweep.players)):
        scenario, name = each.scenario, baseline_name(project)
        (policy,) = named_policies(project, scenario, [name])
        settings = _table(ledger, project, each) | {
            "name": name,
            "policy": policy,
            "players": players,
        }
        parts = [
            ledger.add(
                "experiment",
                f"Experimenting on {scenario.name}: {players} players, from game {games.start}",
                settings | {"games": games},
                aside={"origin": scenario.origin},
            )
            for games in shards(config.experiments.games)
        ]
        cells.append({"scenario": scenario.name, "shards": parts})
    settings = {"cells": cells, "folder": ledger.data}
    ledger.add("join_experiments", "Joining the experiments", settings, writes=EXPERIMENT_TABLES)


def plan_claims(ledger: Ledger, project: Project) -> None:
    checks = {
        "check_claims": ("movement", "landings and payback"),
        "check_game_claims": ("game", "whole games"),
    }
    parts = [
        ledger.add(
            rule,
            f"Checking the published claims about {subject}",
            {"kernel": plan_compile(ledger, engine), "files": packaged_files()},
        )
        for rule, (engine, subject) in checks.items()
        if project.config.claims
    ]
    settings = {"parts": parts, "folder": ledger.data}
    ledger.add("join_claims", "Joining the claims", settings, writes=CLAIM_TABLES)


def plan_search(ledger: Ledger, project: Project, first: Planned) -> None:
    config = project.config
    rivals = [config.policies.get(name) for name in config.search.rivals]
    settings = _table(ledger, project, first) | {"search": config.search, "rivals": rivals}
    aside = {"project": project, "scenario": first.scenario, "folder": ledger.data}
    description = f"Searching for the best policy on {first.scenario.name}"
    ledger.add("search", description, settings, aside=aside, writes=[SEARCH, ROUND_ROBIN])
