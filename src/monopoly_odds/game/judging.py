"""The evaluator's opinion of positions, with no play."""

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.game.engine import advance
from monopoly_odds.game.layout import lay_out, lay_position
from monopoly_odds.game.position import Position, opening
from monopoly_odds.game.setup import Setup
from monopoly_odds.game.state import RESULT
from monopoly_odds.model.policy import Policy


class Judge:
    """For one number of players, on a setup that has an evaluator."""

    def __init__(self, setup: Setup, players: int) -> None:
        self._setup, self._players, self._result = setup, players, np.zeros(1, RESULT)
        start = opening(setup, players)
        self._table = lay_out(setup, [Policy()] * players, start, 0, 1, rotate=False, is_full=True)

    def chances(self, position: Position) -> NDArray[np.float64]:
        """Each seat's chance of winning."""
        lay_position(self._table[0], self._setup, position)
        advance(self._table, 0, 0, self._result)
        return self._result["chances"][0, : self._players].astype(np.float64)
