"""The results of games as the columns of games.parquet."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.game.play import Results


def game_columns(
    results: Results, scenario: str, lineup: str, policy_names: Sequence[str]
) -> dict[str, NDArray[Any]]:
    """The columns of schema.GAMES, for `pandas.DataFrame` or `pyarrow.table`."""
    games, players = results.policy.shape
    rows = games * players
    return {
        "scenario": np.full(rows, scenario, dtype=object),
        "lineup": np.full(rows, lineup, dtype=object),
        "players": np.full(rows, players),
        "game": results.game.repeat(players),
        "seat": np.tile(np.arange(players), games),
        "policy": np.array(policy_names, dtype=object)[results.policy.ravel()],
        "won": results.won.ravel(),
        "finished": results.finished.repeat(players),
        "rounds": results.rounds.repeat(players),
        "net_worth": results.net_worth.ravel(),
        "out_round": np.where(results.out_round, results.out_round, np.nan).ravel(),
    }
