"""Which trades to propose.

Every likely trade is priced by the evaluator, so that both sides gain as much over playing on. The
best few for the proposer are then played out. Experts who play on would soon make such a trade
themselves, so it is against making no deal that both sides must gain.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.adviser.answer import Answer
from monopoly_odds.adviser.methods import Methods
from monopoly_odds.adviser.playouts import Playouts
from monopoly_odds.adviser.questions import Proposal, Share, Trade
from monopoly_odds.adviser.situation import Situation
from monopoly_odds.adviser.trades import verdicts
from monopoly_odds.adviser.wording import offer_text
from monopoly_odds.game.position import Position
from monopoly_odds.stats.intervals import Estimate
from monopoly_odds.stats.threshold import break_even

_MOST_PROPOSALS = 3
_LEAST_GAIN = 0.01  # for each side, over no deal
_SIEVE_GAMES = 800  # to drop the trades that fail, before the others are played in full
Chances = NDArray[np.float64]  # by seat
Judge = Callable[[Position], Chances]


def propose(methods: Methods, proposal: Proposal) -> Iterator[Answer]:
    situation, seat = methods.situation, proposal.seat
    quick = methods.prices.first(2000)
    judge = cache(methods.judge.chances if methods.judge else lambda at: quick.outcomes(at).mean(0))
    playing_on = methods.to_the_end.outcomes(situation.position).mean(axis=0)
    trades = [
        replace(trade, offered=_price(judge, trade, playing_on, (1, -1)))
        for trade in _likely_trades(situation, seat)
        if trade.prices
    ]
    trades.sort(key=lambda trade: -judge(trade.at(trade.offered))[seat])
    sieve = methods.no_deal.first(_SIEVE_GAMES)
    tried = (trade for trade in trades[: 2 * _MOST_PROPOSALS] if _terms(sieve, judge, trade))
    found = filter(None, (_played_out(methods, judge, trade) for trade in tried))
    answers = [answer for both in islice(found, _MOST_PROPOSALS) for answer in both]
    yield from answers or [Answer("propose", "no trade helps both sides", seat)]


def _likely_trades(situation: Situation, seat: int) -> Iterator[Trade]:
    """One player's share of a set goes to another who has some of it, for cash or such a share."""
    held = {holding.square: holding for holding in situation.position.holdings}
    sets = [
        [held[square] for square in squares if square in held]
        for squares in situation.setup.board.groups().values()
    ]
    for partner in range(len(situation.players)):
        shared = [
            own
            for own in sets
            if partner != seat and {seat, partner} <= {holding.owner for holding in own}
        ]
        for given, got in product([[], *shared], repeat=2):
            if given != got:
                gives = Share(tuple(h.square for h in given if h.owner == seat))
                gets = Share(tuple(h.square for h in got if h.owner == partner))
                yield Trade(situation.setup, situation.position, (seat, partner), (gives, gets))


def _price(judge: Judge, trade: Trade, without: Chances, weights: tuple[int, int]) -> int:
    """The price at which this weighted sum of the two sides' gains falls to 0."""

    def gain(price: int) -> Estimate:
        total = float((judge(trade.at(price)) - without)[list(trade.seats)] @ weights)
        return Estimate(total, total, total)

    return round(break_even(gain, trade.prices).value)


def _terms(no_deal: Playouts, judge: Judge, trade: Trade) -> tuple[Trade, int, int] | None:
    """The trade at its suggested price, and the least and the most. None unless both gain."""
    before = replace(trade.before, estranged=trade.seats)
    wins = no_deal.outcomes(before).sum(axis=0)
    # As shares of the games that end, or any price would seem better than a deadlock.
    worth_it = wins / max(wins.sum(), 1) + _LEAST_GAIN
    least, most = (_price(judge, trade, worth_it, weights) for weights in ((0, -1), (1, 0)))
    trade = replace(trade, offered=min(max(trade.offered, least), most))
    gains = judge(trade.at(trade.offered)) - worth_it + _LEAST_GAIN / 2
    if least > most or gains[list(trade.seats)].min() < 0:
        return None
    after = replace(trade.at(trade.offered), estranged=trade.seats)
    played = (no_deal.gain_in_games_that_end(after, before, seat) for seat in trade.seats)
    return (trade, least, most) if all(gain.value > 0 for gain in played) else None


def _played_out(methods: Methods, judge: Judge, trade: Trade) -> list[Answer]:
    """A row for each side, or none unless both gain."""
    if (terms := _terms(methods.no_deal, judge, trade)) is None:
        return []
    trade, least, most = terms
    both = list(verdicts(methods, trade))
    accepted = [answer for answer in both if answer.option == "accept"]
    return [
        replace(
            answer,
            question="propose",
            offer=offer_text(methods.situation, trade),
            cash=Estimate(*[sign * trade.offered] * 3),
            cash_from=min(sign * least, sign * most),
            cash_to=max(sign * least, sign * most),
            caveat="".join(verdict.caveat for verdict in both if verdict.seat == answer.seat),
        )
        for answer, sign in zip(accepted, (1, -1), strict=True)
    ]
