"""What `monopoly-odds run` prints, and what `monopoly-odds clean` removes."""

import os
import subprocess
from contextlib import suppress

import pytest

from tests.workflow.running import COMMAND, ODD_SCENARIO, SNAKEMAKE, call, edit, planned, results


def test_a_run_ends_with_the_warnings_the_first_answers_and_the_page(console):
    progress, warnings, answers, places = console.split("\n\n")
    assert len(progress.splitlines()) <= 5
    assert warnings.startswith(f"warning ({ODD_SCENARIO}): ") and "Baltic Avenue" in warnings
    # Bill Butler's table has 0.0378 visits a turn for Illinois Avenue.
    assert "Illinois Avenue is the deed landed on most, with 3.78 visits" in answers
    assert places.splitlines()[-1] == "Open reports/index.html"


def test_plain_snakemake_with_nothing_to_do_says_the_same(study, console):
    output = call([*SNAKEMAKE, "--configfile", "config/config.yaml"], study)
    assert "Nothing to be done" in output
    assert console.partition("\n\n")[2] in output


def test_a_terminal_gets_a_progress_bar(study):
    pty = pytest.importorskip("pty")
    (study / "reports/tables/deeds.csv").unlink()
    screen, terminal = pty.openpty()
    shown = b""
    with subprocess.Popen([COMMAND, "run"], cwd=study, stdout=terminal, stderr=terminal) as process:
        os.close(terminal)
        with suppress(OSError):  # which is how a terminal ends
            while block := os.read(screen, 4096):
                shown += block
    os.close(screen)
    bar, _, rest = shown.decode().partition("\n")
    assert process.returncode == 0
    assert "0/2 jobs" in bar and "Saving the tables as CSV" in bar and "100%" in bar
    assert "Finished jobid" not in rest


@pytest.mark.slow
def test_clean_removes_only_what_nothing_uses(study, finished, tmp_path):
    kernel = tmp_path / "cache/0123456789abcdef/game/engine.run-20.py311.nbi"
    shard = min(study.glob("data/processed/parts/games/*.npz"))
    mine = [
        shard.with_name("notes.txt"),
        shard.with_suffix(".npz.bak"),
        study / "data/processed/parts/money/old-0123456789abcdef/mine.parquet",
        study / "logs/play_games" / f"{shard.stem}.notes",
        tmp_path / "cache/fedcba9876543210/yarn.lock",
    ]
    for file in [kernel, *mine]:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    edit(study / "config/config.yaml", "count: 30", "count: 31")
    before = planned(study)
    environment = os.environ | {"MONOPOLY_ODDS_CACHE": str(tmp_path / "cache")}

    listed = call([COMMAND, "clean", "--dry-run"], study, env=environment)
    assert "parts/games/standard-even-2p-0-" in listed and kernel.exists() and shard.exists()
    call([COMMAND, "clean"], study, env=environment)
    assert [file for file in [kernel, *mine] if file.exists()] == mine
    assert not [*study.glob("**/parts/games/*.npz"), *study.glob("logs/play_games/*.log")]
    assert planned(study) == before
    assert results(study) == results(finished)
