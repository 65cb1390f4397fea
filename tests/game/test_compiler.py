"""The same source gives the same games compiled, uncompiled, and with every index checked."""

import os
import subprocess
import sys
from random import Random

import numpy as np

from monopoly_odds.files.home import HOME
from monopoly_odds.game import engine
from monopoly_odds.game.play import play
from monopoly_odds.model.policy import EXPERT
from tests.game.random_games import random_policy, random_setup, with_any_evaluator
from tests.game.table import setup_with


def outcomes(with_experts=True):
    random, played = Random(1935), []
    for size in (8, 20, 40, 40, 40, 150):
        setup = random_setup(random, size)
        policies = [random_policy(random, setup.board) for _ in range(random.randint(2, 8))]
        played.append(play(setup, policies, range(4), seed=1, max_rounds=60))
    for rules in ({}, {"speed_die": True, "round_limit": 20}) if with_experts else ():
        setup = with_any_evaluator(setup_with(**rules))
        policies = [EXPERT, EXPERT, random_policy(random, setup.board)]
        played.append(play(setup, policies, range(1), seed=1, max_rounds=60))
    return [[np.asarray(field).tolist() for field in vars(each).values()] for each in played]


def test_uncompiled_games_are_the_same(monkeypatch):
    compiled = outcomes()
    monkeypatch.setattr(engine, "run", engine.run.py_func)
    assert outcomes() == compiled


def test_no_index_is_out_of_bounds():
    """Optimising would only make this kernel slower to compile."""
    script = "from tests.game.test_compiler import outcomes; print(outcomes(False))"
    environment = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_OPT": "0"}
    checked = subprocess.check_output(
        [sys.executable, "-c", script], cwd=HOME, env=environment, text=True
    )
    assert checked.strip() == str(outcomes(False))
