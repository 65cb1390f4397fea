"""Advice as lines of text."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import isnan
from textwrap import wrap

from monopoly_odds.adviser.answer import Answer
from monopoly_odds.adviser.questions import Trade
from monopoly_odds.adviser.situation import SHORT_ROUNDS, Situation
from monopoly_odds.game.evaluator.calibration import net_error, points_of
from monopoly_odds.game.position import Holding
from monopoly_odds.model.deed import HOTEL
from monopoly_odds.stats.intervals import Estimate

_WIDTH = 100
_FAR_OUT = 0.08  # an estimate that misses the played-out interval by this much calls for a word
_HEADINGS = {
    "chances": "Chance of winning",
    "trade": "The trade",
    "propose": "A trade to propose",
    "buy": "Buy or decline",
    "bid": "The auction",
    "build": "Where to build next",
    "jail": "Pay or stay in jail",
}


def position_lines(situation: Situation, is_asked: bool) -> Iterator[str]:
    """The position as it was read, so that a name taken wrongly shows, and what is assumed."""
    position = situation.position
    for seat, name in enumerate(situation.players):
        own = sorted((h for h in position.holdings if h.owner == seat), key=lambda h: h.square)
        deeds = ", ".join(_deed(situation, held) for held in own) or "no deeds"
        yield from wrap(
            f"{name}: {_token(situation, seat)}; {deeds}", _WIDTH, subsequent_indent="  "
        )
    yield ""
    yield from wrap(" ".join(_assumptions(situation, is_asked)), _WIDTH)
    for warning in situation.warnings:
        yield from wrap(f"warning: {warning}", _WIDTH)


def _assumptions(situation: Situation, is_asked: bool) -> Iterator[str]:
    position, limit = situation.position, situation.setup.board.rules.round_limit
    mover = situation.players[position.turn]
    yield f"{mover} rolls next, in the scenario '{situation.scenario.name}'."
    if limit:
        yield f"This is round {position.round} of {limit}."
    yield (
        f"The chances are from {situation.file.games:,} games of up to "
        f"{situation.project.config.games.max_rounds:,} more rounds. Brackets hold 95% intervals."
    )
    if is_asked and situation.all_experts:
        yield f"Options are played for {SHORT_ROUNDS} rounds, and then judged by the evaluator."
    if is_asked:
        yield f"Each verdict is also checked at a table of {situation.other_table} players."


def depends(situation: Situation, finding: str) -> str:
    return f"This depends on how the others play: among {situation.other_table} players, {finding}."


def offer_text(situation: Situation, trade: Trade) -> str:
    sides = []
    for seat, share, cash in zip(
        trade.seats, trade.shares, (trade.offered, -trade.offered), strict=True
    ):
        goods = [situation.names.squares[square] for square in share.squares]
        goods += ["a jail card"] * share.jail_cards + [situation.money(cash)] * (cash > 0)
        sides.append(f"{situation.players[seat]} gives {' and '.join(goods) or 'nothing'}")
    return "; ".join(sides)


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


def answer_lines(situation: Situation, answers: Sequence[Answer]) -> Iterator[str]:
    """One question's answers: for each trade, if it has several, a heading and aligned columns."""
    if answers[0].question == "estimate":
        yield from ("", *wrap(_estimates(situation, answers), _WIDTH))
        return
    for offer, same in groupby(answers, lambda answer: answer.offer):
        group = list(same)
        rows = [_cells(situation, answer) for answer in group]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        yield from ("", ": ".join(filter(None, (_HEADINGS[group[0].question], offer))))
        for row in rows:
            cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width]
            yield f"  {'  '.join(cells)}".rstrip()
        for remark in filter(None, dict.fromkeys(_remarks(situation, group))):
            yield from wrap(remark, _WIDTH, initial_indent="  ", subsequent_indent="  ")


def _estimates(situation: Situation, answers: Sequence[Answer]) -> str:
    pairs = zip(situation.players, answers, strict=True)
    chances = ", ".join(f"{name} {answer.estimate:.0%}" for name, answer in pairs)
    evaluator = situation.setup.evaluator
    error = net_error(points_of(evaluator.weights) if evaluator else [])
    typical = "" if isnan(error) else f" It is typically {100 * error:.0f} points out."
    return f"The evaluator's estimate for a game among experts: {chances}.{typical}"


def _cells(situation: Situation, answer: Answer) -> list[str]:
    figures = [
        "{:6.1%} ({:.1%} to {:.1%})".format(*answer.chance) * (not isnan(answer.chance.value)),
        _points(answer.change),
    ]
    if answer.seat is None:
        return [answer.option, *figures, ""]
    player = situation.players[answer.seat]
    if answer.question == "chances":
        return [player, *figures, f"assumed policy: {situation.policy_names[answer.seat]}"]
    remark = "; ".join(filter(None, (_cash(situation, answer), answer.note)))
    return [player, answer.option, *figures, remark]


def _points(change: Estimate) -> str:
    text = "{:+.1f} points ({:+.1f} to {:+.1f})".format(*change.scaled(100))
    return "" if isnan(change.value) else text


def _cash(situation: Situation, answer: Answer) -> str:
    cash, verb = answer.cash, ""
    if isnan(cash.value) or answer.question == "propose":
        return ""
    if answer.question == "trade":
        cash, verb = (cash.scaled(-1), "gets ") if cash.value < 0 else (cash, "pays ")
    return verb + "{} ({} to {})".format(*map(situation.money, cash))


def _remarks(situation: Situation, answers: Sequence[Answer]) -> Iterator[str]:
    if (
        answers[0].question == "chances"
        and situation.all_experts
        and any(map(_is_far_out, answers))
    ):
        yield (
            "Trust these figures over the estimate, which is far out here. That happens in a "
            "position that experts would not have left standing, as when a good trade is waiting."
        )
    sides = {
        situation.players[answer.seat]: answer
        for answer in answers
        if answer.seat is not None and not isnan(answer.no_deal_change.value)
    }
    if sides:
        changes = "; ".join(f"{name} {_points(own.no_deal_change)}" for name, own in sides.items())
        yield f"If these two make no later deal, accepting gives {changes}."
    if not isnan(answers[0].cash_to):
        yield _cash_range(situation, answers[0], *sides)
    yield from (answer.caveat for answer in answers)


def _is_far_out(answer: Answer) -> bool:
    return max(answer.chance.low - answer.estimate, answer.estimate - answer.chance.high) > _FAR_OUT


def _cash_range(situation: Situation, answer: Answer, proposer: str, partner: str) -> str:
    def payment(cash: float) -> str:
        return f"{proposer if cash >= 0 else partner} paying {situation.money(abs(cash))}"

    return (
        f"Both do better than with no deal at any price from {payment(answer.cash_from)} to "
        f"{payment(answer.cash_to)}."
    )
