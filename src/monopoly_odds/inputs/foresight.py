"""Setting an evaluator up for one board."""

from dataclasses import replace

import numpy as np

from monopoly_odds.game.evaluator.weights import Evaluator, Weights
from monopoly_odds.game.setup import Setup
from monopoly_odds.markov.chain import solve
from monopoly_odds.model.scenario import movement_of


def with_evaluator(setup: Setup, weights: Weights, challenger: Weights | None = None) -> Setup:
    """The evaluator is told the visits to expect in each player's next two turns, for a player
    who would wait in jail. They are rounded, so that no game depends on the last digits of linear
    algebra."""
    movement = movement_of(setup.board)
    chain = solve(movement, movement.max_jail_turns)
    visits = chain.visits[:, : movement.size]
    ahead = np.stack([visits, chain.transitions @ visits], axis=2).round(6).astype(np.float32)
    return replace(setup, evaluator=Evaluator(weights, ahead, challenger))
