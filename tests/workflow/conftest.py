import os
import shutil

import pytest
from filelock import FileLock

from tests.workflow.running import COMMAND, call, start_study


@pytest.fixture(scope="session")
def finished(tmp_path_factory):
    """A small study, run to the end once for all the test processes. Tests must not change it."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root
    folder, console = root / "finished" / "a" / "b", root / "console.txt"
    with FileLock(root / "finished.lock"):
        if not console.exists():
            console.write_text(call([COMMAND, "run", "--cores", "4"], start_study(folder)))
    return folder


@pytest.fixture(scope="session")
def console(finished):
    """What that run printed."""
    return (finished.parents[2] / "console.txt").read_text()


@pytest.fixture
def study(finished, tmp_path):
    """A copy of it to change."""
    return shutil.copytree(finished, tmp_path / "study")
