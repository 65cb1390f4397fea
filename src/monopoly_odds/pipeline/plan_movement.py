"""Planning the deeds, the chains, the exact tables and the movement simulations."""

from collections.abc import Sequence
from typing import NamedTuple

from monopoly_odds.deeds.standard import standard_editions
from monopoly_odds.files.digests import digest
from monopoly_odds.files.home import EDITIONS
from monopoly_odds.files.project import Project
from monopoly_odds.inputs.deeds import edition_source
from monopoly_odds.model.rules import Rules
from monopoly_odds.model.scenario import Scenario
from monopoly_odds.pipeline.job import Part
from monopoly_odds.pipeline.ledger import Ledger
from monopoly_odds.simulation.shards import shards
from monopoly_odds.study.schema import EXACT_TABLES, SIMULATED_TABLES


class Planned(NamedTuple):
    scenario: Scenario
    deeds: Part
    chains: Part
    exact: Part


def packaged_files() -> str:
    """A digest of the shipped editions and claims, for the jobs that read them directly."""
    return digest(*(file.read_bytes() for file in sorted(EDITIONS.rglob("*.*ml"))))


def plan_exact(ledger: Ledger, project: Project, scenarios: Sequence[Scenario]) -> list[Planned]:
    editions = dict.fromkeys(scenario.edition for scenario in scenarios)
    scraped = {edition: _plan_scrape(ledger, project, edition) for edition in editions}
    planned = []
    for scenario in scenarios:
        deeds = _plan_clean(ledger, project, scenario, scraped[scenario.edition])
        strategies = project.strategies(scenario)
        chains = ledger.add(
            "solve",
            f"Solving the chain of {scenario.name}",
            {"movement": scenario.movement, "strategies": strategies},
            aside={"origin": scenario.origin},
        )
        skipped = sorted(set(project.config.sweep.jail_strategies) - set(strategies))
        settings = {"scenario": scenario, "deeds": deeds, "chains": chains}
        exact = ledger.add(
            "tabulate",
            f"Working out rent, payback and risk for {scenario.name}",
            settings | {"strategies": strategies, "skipped": skipped},
        )
        planned.append(Planned(scenario, deeds, chains, exact))
    parts = {"parts": [each.exact for each in planned], "folder": ledger.data}
    ledger.add("join_exact", "Joining the exact tables", parts, writes=EXACT_TABLES)
    return planned


def _plan_scrape(ledger: Ledger, project: Project, edition: str) -> Part:
    source = edition_source(project, edition)
    settings = {"location": source.location, "content": digest(source.content)}
    return ledger.add(
        "scrape_deeds", f"Reading the deeds of {edition}", settings, aside={"source": source}
    )


def _plan_clean(ledger: Ledger, project: Project, scenario: Scenario, scraped: Part) -> Part:
    edition, board = project.config.editions[scenario.edition], project.board(scenario.edition)
    # Of the rules and cards, only the number of houses bears on deeds: 0 means no buildings.
    houses = [
        each.rules.model_dump(include={"houses"}, exclude_unset=True)
        for each in (board, scenario.board)
    ]
    bare = {"rules": Rules(**houses[0]), "decks": {}}
    settings = {
        "table": scraped,
        "board": board.model_copy(update=bare),
        "houses": houses,
        "columns": edition.columns,
        "fill": edition.fill and packaged_files(),
        # Rows are also matched by the names that the shipped boards have on the same squares.
        "names": [[square.name for square in e.board.squares] for e in standard_editions(board)],
        "changes": (scenario.board.squares, scenario.board.sets, scenario.deed_changes),
    }
    description = f"Cleaning the deeds of {scenario.name}"
    return ledger.add("clean_deeds", description, settings, aside={"scenario": scenario})


def plan_compile(ledger: Ledger, engine: str) -> Part:
    return ledger.add(f"compile_{engine}", f"Compiling the {engine} kernel", {})


def plan_simulation(ledger: Ledger, project: Project, planned: Sequence[Planned]) -> None:
    config = project.config
    common = {"seed": config.seed, "rounds": config.simulation.rounds}
    common_parts = {"kernel": plan_compile(ledger, "movement")}
    scenarios = []
    for scenario, _, chains, _ in planned:
        walk = {"movement": scenario.movement, "strategies": project.strategies(scenario)}
        cells = {
            players: [
                ledger.add(
                    "simulate",
                    f"Simulating {scenario.name}: {players} at the table, shard {shard.number}",
                    {**common, **common_parts, **walk, "players": players, "shard": shard},
                )
                for shard in shards(config.simulation.turns)
            ]
            for players in (1, *sorted(config.sweep.players))
        }
        scenarios.append({"name": scenario.name, "chains": chains, "cells": cells})
    settings = {"scenarios": scenarios, "rounds": config.simulation.rounds, "folder": ledger.data}
    ledger.add(
        "join_simulation",
        "Setting the simulations beside the chain",
        settings,
        writes=SIMULATED_TABLES,
    )
