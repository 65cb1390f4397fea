import os
import sys
import venv

import pytest

from monopoly_odds.files.home import HOME
from tests.workflow.running import call, table

SMALL = """
sweep: {scenarios: [london], jail_strategies: [1], players: [2]}
simulation: {turns: 1e4}
games: {count: 0}
claims: false
"""


@pytest.mark.slow
def test_the_wheel_builds_a_report_in_a_clean_environment(tmp_path):
    call([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], HOME)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env")
    python, command = tmp_path / "env/bin/python", tmp_path / "env/bin/monopoly-odds"
    # Python compiles what is imported, which is a small share of what is installed.
    install = ["install", "-q", "--no-compile", "--constraint", HOME / "constraints.txt", wheel]
    call([sys.executable, "-m", "pip", "--python", python, *install], tmp_path)

    environment = os.environ | {"MONOPOLY_ODDS_CACHE": str(tmp_path / "cache")}
    environment.pop("PYTHONPATH", None)
    study = tmp_path / "study"
    call([command, "init", "study"], tmp_path, env=environment)
    deeds = study / "data/raw/uk/deeds.html"
    deeds.write_text(deeds.read_text().replace("Trafalgar Square", "Nelson Square"))
    (study / "small.yaml").write_text(SMALL)
    output = call([command, "run", "--configfile", "small.yaml"], study, env=environment)
    assert str(HOME) not in output
    assert "Nelson Square is the deed landed on most" in (study / "reports/index.html").read_text()
    assert table(study, "games").empty
