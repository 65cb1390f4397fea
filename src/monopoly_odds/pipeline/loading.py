"""Reading the inputs that several scripts share."""

from typing import Any

from monopoly_odds.files.intermediates import load_arrays, load_rows
from monopoly_odds.game.evaluator.weights import Weights
from monopoly_odds.game.setup import Setup
from monopoly_odds.inputs.foresight import with_evaluator
from monopoly_odds.markov.chain import Chain, square_visits
from monopoly_odds.model.deed import Deed


def load_setup(snakemake: Any) -> Setup:
    """For a rule with the inputs `deeds`, `chain` and `weights`, and the param `board`."""
    deeds, chain = load_rows(snakemake.input.deeds, Deed), load_arrays(snakemake.input.chain, Chain)
    setup = Setup.of(snakemake.params.board, deeds, square_visits(chain))
    for file in snakemake.input.weights:
        setup = with_evaluator(setup, Weights.read(file))
    return setup
