"""Advice as lines of text."""

from collections.abc import Iterator, Sequence
from math import isnan
from textwrap import wrap
from typing import TYPE_CHECKING

from monopoly_odds.adviser.situation import Situation
from monopoly_odds.game.position import Holding
from monopoly_odds.model.deed import HOTEL

if TYPE_CHECKING:
    from monopoly_odds.adviser.answers import Answer

_WIDTH = 100
_HEADINGS = {
    "chances": "Chance of winning",
    "trade": "The trade",
    "bid": "The auction",
    "build": "Where to build next",
    "jail": "Pay or stay in jail",
}


def position_lines(situation: Situation, max_rounds: int) -> Iterator[str]:
    """The position as it was read, so that a name taken wrongly shows, and what is assumed."""
    position = situation.position
    for seat, name in enumerate(situation.players):
        own = sorted((h for h in position.holdings if h.owner == seat), key=lambda h: h.square)
        deeds = ", ".join(_deed(situation, held) for held in own) or "no deeds"
        yield from wrap(
            f"{name}: {_token(situation, seat)}; {deeds}", _WIDTH, subsequent_indent="  "
        )
    yield ""
    yield from wrap(
        f"{situation.players[position.turn]} rolls next, in the scenario "
        f"'{situation.scenario.name}'. Each figure is from {situation.file.games:,} games of up to "
        f"{max_rounds:,} more rounds, with its 95% interval in brackets.",
        _WIDTH,
    )


def _token(situation: Situation, seat: int) -> str:
    token = situation.position.seats[seat]
    place = f"on {situation.names.squares[token.square]}"
    if token.square == situation.setup.board.jail:
        place = f"in jail for turn {token.jailed}" if token.jailed else "just visiting"
    cards = f", jail cards: {token.jail_cards}" if token.jail_cards else ""
    return f"{situation.money(token.cash)}, {place}{cards}"


def _deed(situation: Situation, held: Holding) -> str:
    name = situation.names.squares[held.square]
    if held.level:
        built = {1: "1 house", HOTEL: "hotel"}.get(held.level, f"{held.level} houses")
        return f"{name} ({built})"
    return f"{name} (mortgaged)" if held.mortgaged else name


def answer_lines(situation: Situation, answers: Sequence["Answer"]) -> Iterator[str]:
    """One question's answers, as a heading and aligned columns."""
    rows = [_cells(situation, answer) for answer in answers]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield ""
    yield _HEADINGS[answers[0].question]
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width]
        yield f"  {'  '.join(cells)}".rstrip()


def _cells(situation: Situation, answer: "Answer") -> list[str]:
    chance, change = answer.chance, answer.change.scaled(100)
    figures = [
        "{:6.1%} ({:.1%} to {:.1%})".format(*chance) if not isnan(chance.value) else "",
        "{:+.1f} points ({:+.1f} to {:+.1f})".format(*change) if not isnan(change.value) else "",
    ]
    if answer.question != "chances":
        remark = "; ".join(filter(None, (_cash(situation, answer), answer.note)))
        return [situation.players[answer.seat], answer.option, *figures, remark]
    if answer.seat < 0:
        return [answer.option, *figures, ""]
    policy = f"assumed policy: {situation.policy_names[answer.seat]}"
    return [situation.players[answer.seat], *figures, policy]


def _cash(situation: Situation, answer: "Answer") -> str:
    cash, verb = answer.cash, ""
    if isnan(cash.value):
        return ""
    if answer.question == "trade":
        cash, verb = (cash.scaled(-1), "gets ") if cash.value < 0 else (cash, "pays ")
    return verb + "{} ({} to {})".format(*map(situation.money, cash))
