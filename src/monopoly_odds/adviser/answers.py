"""Answers each question by playing its positions out."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.adviser.moves import buying, funds
from monopoly_odds.adviser.playouts import Playouts
from monopoly_odds.adviser.questions import Auction, Choice, Question, Trade
from monopoly_odds.adviser.situation import Situation
from monopoly_odds.adviser.threshold import MOST_PRICES, break_even
from monopoly_odds.game.position import Position
from monopoly_odds.game.state import NONE
from monopoly_odds.stats.intervals import UNKNOWN, Estimate, mean, share


@dataclass(frozen=True)
class Answer:
    question: str
    option: str
    seat: int  # whose figures these are, or NONE
    chance: Estimate = UNKNOWN
    change: Estimate = UNKNOWN  # in that chance, from doing nothing
    cash: Estimate = UNKNOWN
    note: str = ""


def _chance(won: NDArray[np.int64]) -> Estimate:
    return share(int(won.sum()), len(won))


def _difference(by_game: NDArray[np.int64]) -> Estimate:
    return mean(int(by_game.sum()), int(by_game @ by_game), len(by_game))


@dataclass(frozen=True)
class Adviser:
    situation: Situation
    playouts: Playouts

    def chances(self) -> list[Answer]:
        position = self.situation.position
        options = dict.fromkeys(range(len(position.seats)), "wins") | {NONE: "nobody wins"}
        with self.playouts.progress("chances", 1):
            return [
                Answer("chances", option, seat, _chance(self.playouts.wins(position, seat)))
                for seat, option in options.items()
            ]

    def answer(self, question: Question) -> list[Answer]:
        match question:
            case Choice():
                with self.playouts.progress(question.question, len(question.options)):
                    return list(self._choose(question))
            case Trade():
                with self.playouts.progress("trade", MOST_PRICES + 2):
                    return list(self._trade(question))
            case Auction():
                rivals = [s for s in range(len(self.situation.players)) if s != question.seat]
                with self.playouts.progress("bid", 2 * MOST_PRICES * len(rivals)):
                    return [self._bid(question, rival) for rival in rivals]

    def _choose(self, choice: Choice) -> Iterator[Answer]:
        """The options, best first."""
        wins = {name: self.playouts.wins(to, choice.seat) for name, to in choice.options.items()}
        nothing = next(iter(wins))
        best, *others = sorted(wins, key=lambda name: -wins[name].sum())
        close = [name for name in others if not _difference(wins[best] - wins[name]).is_clear]
        notes = dict.fromkeys(others, "worse") | dict.fromkeys(
            close, "within the noise of the best"
        )
        notes[best] = "best, but within the noise" if close else "best"
        for name in (best, *others):
            change = UNKNOWN if name == nothing else _difference(wins[name] - wins[nothing])
            chance = _chance(wins[name])
            yield Answer(choice.question, name, choice.seat, chance, change, note=notes[name])

    def _gain(self, after: Position, seat: int) -> NDArray[np.int64]:
        return self.playouts.wins(after, seat) - self.playouts.wins(self.situation.position, seat)

    def _trade(self, trade: Trade) -> Iterator[Answer]:
        options = {"decline": self.situation.position, "accept": trade.at(trade.offered)}
        for seat in trade.seats:
            yield from self._choose(Choice("trade", seat, options))
        yield from self._fair_price(trade)

    def _fair_price(self, trade: Trade) -> Iterator[Answer]:
        """The cash, in place of any offered, at which both gain as much. A row for each side."""
        first, second = trade.seats

        def edge(price: int) -> Estimate:
            after = trade.at(price)
            return _difference(self._gain(after, first) - self._gain(after, second))

        price = break_even(edge, trade.prices)
        note = ""
        if price.value in (trade.prices[0], trade.prices[-1]):
            payer = self.situation.players[first if price.value == trade.prices[-1] else second]
            note = f"all that {payer} can raise; a fair price would be more"
        after = trade.at(round(price.value))
        for seat, paid in ((first, price), (second, price.scaled(-1))):
            chance = _chance(self.playouts.wins(after, seat))
            change = _difference(self._gain(after, seat))
            yield Answer("trade", "fair price", seat, chance, change, paid, note)

    def _bid(self, auction: Auction, rival: int) -> Answer:
        """The price at which it is as good to let this rival have the deed, at that price."""
        setup, position, seat = self.situation.setup, self.situation.position, auction.seat
        own_funds, rivals_funds = funds(setup, position, seat), funds(setup, position, rival)

        def gain(price: int) -> Estimate:
            won = buying(setup, position, seat, auction.square, price)
            lost = buying(setup, position, rival, auction.square, min(price, rivals_funds))
            return _difference(self.playouts.wins(won, seat) - self.playouts.wins(lost, seat))

        prices = range(min(own_funds, rivals_funds + 1) + 1)
        most, players = break_even(gain, prices), self.situation.players
        note = ""
        if most.low == prices[0] and most.high == prices[-1] > 0:
            note = "any bid is within the noise"
        elif most.value == own_funds:
            note = f"all that {players[seat]} can raise"
        elif most.value == prices[-1]:
            note = f"more than {players[rival]} can raise"
        return Answer("bid", f"most to bid against {players[rival]}", seat, cash=most, note=note)
