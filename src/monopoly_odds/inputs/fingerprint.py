"""The name by which a file of weights says what it fits."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import Any

from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed

# These only set up the start, and the evaluator is trained on all manner of starts.
_OPENING_RULES = {"deeds_dealt", "pay_for_dealt_deeds"}


def fingerprint(board: Board, deeds: Sequence[Deed]) -> str:
    """Names all that bears on who wins. Names do not, nor does the number of a round limit.

    Stored weights are matched by this, so only rules that differ from the official ones count:
    then a rule that is added later changes no fingerprint.
    """
    sets, decks = list(board.groups()), list(board.decks)
    rules = board.rules.model_dump(exclude_defaults=True, exclude=_OPENING_RULES)
    rules |= {"round_limit": True} if board.rules.round_limit else {}
    squares = [
        (
            s.kind,
            s.group and sets.index(s.group),
            s.deck and decks.index(s.deck),
            s.amount,
            s.percent,
        )
        for s in board.squares
    ]
    figures = [astuple(replace(deed, name="", group="")) for deed in deeds]
    cards = [sorted(_cards(board, deck)) for deck in decks]
    described = json.dumps([rules, squares, sorted(figures), cards], sort_keys=True)
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def _cards(board: Board, deck: str) -> Iterator[str]:
    for _, card in board.cards(deck):
        effect: dict[str, Any] = card.model_dump(exclude_defaults=True, exclude={"copies"})
        effect |= {"to": board.find(card.to)} if card.to else {}
        effect |= {"group": list(board.groups()).index(card.group)} if card.group else {}
        yield json.dumps(effect, sort_keys=True)
