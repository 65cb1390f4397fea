import json

import pytest

from benchmarks.large_board import write_large_edition
from monopoly_odds.files.home import HOME
from tests.workflow.running import QUICK, SNAKEMAKE, call, jobs, run, table, write_config

EXAMPLES = HOME / "config/examples"
SCENARIOS = {
    "harbour": ["harbour", "no_coastguard"],
    "house-rules": ["standard", "jackpot", "family", "quick"],
    "dice-sweep": ["standard", "dice_4", "dice_8", "dice_12"],
}


@pytest.mark.parametrize("example", SCENARIOS)
def test_an_example_runs(example, tmp_path):
    smaller = QUICK | {"output": {"data": "data/processed"}, "report": {"max_scenarios": 1}}
    (tmp_path / "smaller.yaml").write_text(json.dumps(smaller))
    call([*SNAKEMAKE, "--configfile", EXAMPLES / f"{example}.yaml", "smaller.yaml"], tmp_path)
    assert list(table(tmp_path, "games")["scenario"].unique()) == SCENARIOS[example]
    page = (tmp_path / "studies" / example / "reports/index.html").read_text()
    assert all(name in page for name in SCENARIOS[example])


def test_the_thorough_study_is_cut_into_shards(tmp_path):
    planned = jobs(run(tmp_path, "--dry-run", "--configfile", EXAMPLES / "thorough.yaml"))
    assert planned["simulate"] == 3 * 5 * 2


def test_a_board_of_400_squares(tmp_path):
    write_config(tmp_path, write_large_edition(tmp_path, 400) | QUICK)
    run(tmp_path)
    assert table(tmp_path, "landing")["end_of_turn"].sum() == pytest.approx(1)
    assert len(table(tmp_path, "deeds")) == 280
    assert (tmp_path / "reports/index.html").stat().st_size < 5_000_000
