"""Writes a scenario into the engine's record."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.adviser.table import FEWEST_GAMES
from monopoly_odds.adviser.trades import MOST_PROPOSALS, OTHER_DICE
from monopoly_odds.game.evaluator.facts import FURTHEST, board_facts, set_facts
from monopoly_odds.game.evaluator.weights import Weights
from monopoly_odds.game.position import opening
from monopoly_odds.game.record.board_layout import fill, lay_board
from monopoly_odds.game.record.layout import lay_out
from monopoly_odds.game.record.state import NONE
from monopoly_odds.game.setup import Setup
from monopoly_odds.judge.deal import TRUCE
from monopoly_odds.judge.judge import ROUNDS_AFTER_A_TRUCE
from monopoly_odds.judge.prices import EVEN_ENOUGH, MOST_SWEEPS
from monopoly_odds.judge.proposals import MOST_TRIED
from monopoly_odds.model.limits import MAX_PLAYERS
from monopoly_odds.model.policy import BUILT_IN, EXPERT, Policy
from monopoly_odds.phone.engine.desk import DESK
from monopoly_odds.phone.house_rules import Changes, with_house_rules
from monopoly_odds.stats.intervals import PRIOR_SQUARES

Laid = NDArray[np.void]  # an array of one DESK
# Those to practise against, by their names in a config, each with what the page calls it.
RIVALS = {
    "expert": (EXPERT, "Experts"),
    "rules_of_thumb": (BUILT_IN["rules_of_thumb"], "Keen"),
    "wary": (BUILT_IN["wary"], "Wary"),
    "balanced": (Policy(), "Casual"),
}


def lay_desk(setup: Setup, seed: int, max_rounds: int) -> Laid:
    def game(policies: Sequence[Policy]) -> NDArray[np.void]:
        return lay_out(setup, policies, opening(setup, len(policies)), seed, max_rounds, False)

    laid, board = np.zeros(1, DESK), setup.board
    # As bytes, since NumPy would leave chance contents in the gaps between the fields.
    table = game([policy for policy, _ in RIVALS.values()]).view(np.uint8)
    laid.view(np.uint8)[: len(table)] = table
    desk = laid[0]
    desk["game"]["judge"]["may_stop"] = True
    desk["policies"] = desk["game"]["lineup"]
    cards = [card for deck in board.decks for _, card in board.cards(deck)]
    fill(
        desk["settings"],
        truce=TRUCE,
        rounds_after_truce=ROUNDS_AFTER_A_TRUCE,
        most_sweeps=MOST_SWEEPS,
        most_tried=MOST_TRIED,
        most_proposals=MOST_PROPOSALS,
        other_dice=OTHER_DICE,
        fewest_games=FEWEST_GAMES,
        even_enough=EVEN_ENOUGH,
        prior_squares=PRIOR_SQUARES,
        furthest_fact=FURTHEST,
        ends_at_bankruptcy=board.rules.ends_at_bankruptcy,
        deeds_dealt=board.rules.deeds_dealt,
        jail=NONE if board.jail is None else board.jail,
        jail_cards=sum(card.action == "jail_card" for card in cards) * board.rules.cards,
    )
    for seats in range(2, MAX_PLAYERS + 1):
        desk["settings"]["keys"][seats] = game([Policy()] * seats)[0]["key"]
    sets = set_facts(setup, desk["game"])
    desk["facts"]["board"] = board_facts(setup, desk["game"]).round(12)
    desk["facts"]["sets"][: len(sets)] = sets.round(12)
    return laid


def with_switch(laid: Laid, setup: Setup, switch: int, changes: Changes) -> Laid:
    """The same record under one house rule. The engine's REFIT then sees to the network."""
    changed = laid.view(np.uint8).copy().view(DESK)
    desk, other = changed[0], replace(setup, board=with_house_rules(setup.board, changes))
    lay_board(desk["game"], other)
    desk["settings"]["ends_at_bankruptcy"] = other.board.rules.ends_at_bankruptcy
    change = board_facts(other, desk["game"]) - board_facts(setup, laid[0]["game"])
    desk["facts"]["changes"][switch] = change.round(12)
    return changed


def lay_weights(weights: Weights) -> Laid:
    """A record with nothing but the weights from which REFIT works."""
    laid = np.zeros(1, DESK)
    fill(laid[0]["weights"], **weights.arrays)
    return laid
