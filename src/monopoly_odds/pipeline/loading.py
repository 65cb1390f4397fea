"""Reading the inputs that several scripts share."""

from collections.abc import Iterable
from typing import Any

from monopoly_odds.files.intermediates import load_arrays, load_rows
from monopoly_odds.game.evaluator.weights import Weights
from monopoly_odds.game.setup import Setup
from monopoly_odds.inputs.foresight import with_evaluator
from monopoly_odds.markov.chain import Chain, square_visits
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed


def load_setup(snakemake: Any) -> Setup:
    """For a rule with the inputs `deeds`, `chain` and `weights`, and the param `board`."""
    files = snakemake.input
    return read_setup(snakemake.params.board, files.deeds, files.chain, files.weights)


def read_setup(board: Board, deeds: str, chain: str, weights: Iterable[str]) -> Setup:
    setup = Setup.of(board, load_rows(deeds, Deed), square_visits(load_arrays(chain, Chain)))
    for file in weights:
        setup = with_evaluator(setup, Weights.read(file))
    return setup
