"""The answers that are a price: the most to bid, and the fair price of a trade."""

from collections.abc import Iterator

from monopoly_odds.adviser.answer import Answer
from monopoly_odds.adviser.methods import Methods
from monopoly_odds.adviser.moves import buying
from monopoly_odds.adviser.playouts import Playouts, average
from monopoly_odds.adviser.questions import Auction, Trade
from monopoly_odds.adviser.wording import depends
from monopoly_odds.game.position import funds
from monopoly_odds.stats.intervals import Estimate
from monopoly_odds.stats.threshold import break_even

_SMALL_GAP = 0.2  # two prices that differ by less than this share of the larger are much the same


def bids(methods: Methods, auction: Auction) -> Iterator[Answer]:
    """For each rival, the price at which it is as good to let that rival have the deed."""
    situation, seat = methods.situation, auction.seat
    players = situation.players
    money = [funds(situation.setup, situation.position, s) for s in range(len(players))]

    def most_against(rival: int, playouts: Playouts, prices: range) -> Estimate:
        def gain(price: int) -> Estimate:
            won = buying(situation.position, seat, auction.square, price)
            lost = buying(situation.position, rival, auction.square, min(price, money[rival]))
            return playouts.gain(won, lost, seat)

        return break_even(gain, prices)

    for rival in (rival for rival in range(len(players)) if rival != seat):
        prices = range(min(money[seat], money[rival] + 1) + 1)
        most, there = (most_against(rival, way, prices) for way in (methods.prices, methods.other))
        note = ""
        if most.low == prices[0] and most.high == prices[-1] > 0:
            note = "any bid is within the noise"
        elif most.value == money[seat]:
            note = f"all that {players[seat]} can raise"
        elif most.value == prices[-1]:
            note = f"more than {players[rival]} can raise"
        option = f"most to bid against {players[rival]}"
        finding = f"the {option} is {situation.money(there.value)}"
        caveat = depends(situation, finding) if _are_apart(most, there) else ""
        yield Answer("bid", option, seat, cash=most, note=note, other_cash=there, caveat=caveat)


def fair_price(methods: Methods, trade: Trade) -> Iterator[Answer]:
    """The cash, in place of any offered, at which both gain as much. A row for each side."""
    situation, (first, second) = methods.situation, trade.seats
    price, there = (even_price(way, trade) for way in (methods.prices, methods.other))
    note = caveat = ""
    if price.value in (trade.prices[0], trade.prices[-1]):
        payer = situation.players[first if price.value == trade.prices[-1] else second]
        note = f"all that {payer} can raise; a fair price would be more"
    if _are_apart(price, there):
        payer = situation.players[first if there.value >= 0 else second]
        caveat = depends(
            situation, f"it is fair that {payer} pays {situation.money(abs(there.value))}"
        )
    after = trade.at(round(price.value))
    for seat, sign in ((first, 1), (second, -1)):
        yield Answer(
            "trade",
            "fair price",
            seat,
            methods.chance(after, seat),
            methods.options.gain(after, trade.before, seat),
            price.scaled(sign),
            note,
            estimate=methods.estimate(after, seat),
            other_cash=there.scaled(sign),
            caveat=caveat,
        )


def even_price(playouts: Playouts, trade: Trade) -> Estimate:
    def edge(price: int) -> Estimate:
        first, second = (
            playouts.wins(trade.at(price), seat) - playouts.wins(trade.before, seat)
            for seat in trade.seats
        )
        return average(first - second)

    return break_even(edge, trade.prices)


def _are_apart(one: Estimate, other: Estimate) -> bool:
    gap = max(one.low - other.high, other.low - one.high)
    return gap > _SMALL_GAP * max(abs(one.value), abs(other.value))
