import os
import shutil
import sys

import pandas as pd
import pytest

from monopoly_odds.files.home import HOME
from monopoly_odds.model.document import merge
from monopoly_odds.study.catalog import DEFAULT_TABLES
from tests.workflow.running import (
    ODD_SCENARIO,
    SMALL,
    call,
    jobs,
    results,
    run,
    table,
    write_config,
)

REPORT = {"draw_study": 1, "page": 1, "save_figures": 1, "export_csv": 1}
EXACT = {"join_exact": 1, **REPORT}


def after(study, changes, *arguments):
    write_config(study, merge(SMALL, changes))
    return jobs(run(study, *arguments))


@pytest.mark.parametrize("forgetful", [False, True])
def test_a_changed_rent_reruns_no_solve_and_no_simulation(study, forgetful):
    if forgetful:
        shutil.rmtree(study / ".snakemake")
    deeds = study / "deeds.html"
    deeds.write_text(deeds.read_text().replace("$2,000", "$2,100"))
    assert jobs(run(study, "--dry-run")) == EXACT | {
        "scrape_deeds": 1,
        "clean_deeds": 2,
        "tabulate_money": 2,
        "draw_money": 2,
        "play_games": 2,
        "join_games": 1,
        "experiment": 1,
        "join_experiments": 1,
    }


def test_a_touched_file_and_a_reordered_list_rerun_no_work(study):
    (study / "deeds.html").touch()
    assert after(study, {"sweep": {"jail_strategies": [3, 1]}}, "--dry-run") == {"page": 1}


def test_a_money_rule_reruns_only_its_scenarios_money(study):
    change = {"scenarios": {ODD_SCENARIO: {"rules": {"go_salary": 100}}}}
    own = {"tabulate_money": 1, "draw_money": 1, "play_games": 1, "join_games": 1}
    assert after(study, change, "--dry-run") == EXACT | own


def test_a_new_player_count_runs_only_its_own_jobs_and_the_joins(study):
    own = {"simulate": 2, "play_games": 2, "experiment": 1}
    joins = {"join_simulation": 1, "join_games": 1, "join_experiments": 1}
    assert after(study, {"sweep": {"players": [2, 5]}}, "--dry-run") == own | joins | REPORT


def test_a_new_scenario_changes_no_other_row_and_leaves_no_trace_when_removed(study, finished):
    sweep = {"scenarios": ["standard", "no_cards", ODD_SCENARIO]}
    own = {"solve": 2, "simulate": 2, "play_games": 1, "draw_changes": 1}
    own |= dict.fromkeys(("tabulate_landings", "tabulate_money", "draw_landings", "draw_money"), 1)
    assert after(study, {"sweep": sweep}) == EXACT | own | {"join_simulation": 1, "join_games": 1}
    assert any(study.glob("reports/figures/2-no_cards-*"))
    for each in (each for each in DEFAULT_TABLES if each.keys[0].name == "scenario"):
        others = table(study, each.name).query("scenario != 'no_cards'").reset_index(drop=True)
        pd.testing.assert_frame_equal(others, table(finished, each.name), check_exact=True)

    shutil.rmtree(study / ".snakemake")  # so that nothing but our own stamps can notice
    redone = after(study, {})
    assert redone.keys() <= {*EXACT, "join_simulation", "join_games"}
    assert results(study) == results(finished)


def test_the_exact_target_needs_no_simulation(study):
    shutil.rmtree(study / "data")
    rules = {
        "scrape_deeds",
        "clean_deeds",
        "solve",
        "tabulate_money",
        "tabulate_landings",
        "draw_landings",
        "join_exact",
        "draw_money",
        "draw_changes",
        "exact_page",
        "exact",
    }
    assert jobs(run(study, "exact")).keys() == rules
    assert "pays back fastest" in (study / "reports/exact.html").read_text()


def test_edited_library_code_reruns_what_depends_on_it(tmp_path):
    for part in ("src", "workflow", "config", "profiles", "data/raw"):
        shutil.copytree(HOME / part, tmp_path / part)
    shutil.copy(HOME / "Snakefile", tmp_path)
    small = [
        "sweep={scenarios: [standard], jail_strategies: [1], players: [2]}",
        "simulation={turns: 1e4}",
    ]
    command = [sys.executable, "-m", "snakemake", "exact_tables", "simulation", "--config", *small]
    environment = os.environ | {
        "PYTHONPATH": str(tmp_path / "src"),
        "MONOPOLY_ODDS_CACHE": str(tmp_path / "cache"),
    }
    call(command, tmp_path, env=environment)
    exact, simulation = (
        {"tabulate_money", "join_exact", "exact_tables"},
        {"join_simulation", "simulation"},
    )
    for module, expected in {
        "game/play.py": set(),
        "economics/risk.py": exact,
        "markov/rolls.py": exact | simulation | {"solve", "tabulate_landings"},
        "compiled/sfc64.py": simulation | {"compile_movement", "simulate"},
    }.items():
        file = tmp_path / "src/monopoly_odds" / module
        original = file.read_text()
        file.write_text(original + "# edited\n")
        assert jobs(call([*command, "--dry-run"], tmp_path, env=environment)).keys() == expected
        file.write_text(original)
