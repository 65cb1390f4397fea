import numpy as np
import pytest

from monopoly_odds.adviser.playouts import shares_of_ended


def test_a_share_of_the_games_that_end_has_the_error_of_those_games_alone():
    outcomes = np.array([[1, 0]] * 300 + [[0, 1]] * 100 + [[0, 0]] * 600, dtype=bool)
    found = shares_of_ended(outcomes, 0)
    assert found.mean() == pytest.approx(0.75)
    assert found.var() / 1000 == pytest.approx(0.75 * 0.25 / 400)


def test_players_share_alike_when_no_game_ends():
    assert shares_of_ended(np.zeros((5, 4), dtype=bool), 2).tolist() == [0.25] * 5
