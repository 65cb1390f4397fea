"""The file's questions as positions to compare. A question that makes no sense is refused here,
before any game is played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from monopoly_odds.adviser.moves import building, buying, handing_over
from monopoly_odds.adviser.situation import Situation
from monopoly_odds.game.position import Position, funds
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.position_file import Bid, Goods, Offer
from monopoly_odds.model.values import InvalidError


@dataclass(frozen=True)
class Choice:
    question: str
    seat: int
    options: dict[str, Position]  # the first is to do nothing


class Share(NamedTuple):
    """What one side of a trade gives, besides cash."""

    squares: tuple[int, ...]
    jail_cards: int = 0


@dataclass(frozen=True)
class Trade:
    setup: Setup
    before: Position
    seats: tuple[int, int]
    shares: tuple[Share, ...]
    offered: int = 0  # from the first to the second, like every price here
    question = "trade"

    @cached_property
    def swapped(self) -> Position:
        """The deeds and cards have changed hands, but no cash."""
        position = self.before
        for giver, taker, share in zip(self.seats, self.seats[::-1], self.shares, strict=True):
            position = handing_over(self.setup, position, giver, taker, *share)
        return position

    @cached_property
    def prices(self) -> range:
        """Those that can be paid."""
        first, second = (funds(self.setup, self.swapped, seat) for seat in self.seats)
        return range(-second, first + 1)

    def at(self, price: int) -> Position:
        return self.swapped.with_cash(self.seats[0], -price).with_cash(self.seats[1], price)


@dataclass(frozen=True)
class Proposal:
    seat: int
    question = "propose"


@dataclass(frozen=True)
class Auction:
    seat: int
    square: int
    question = "bid"


Question = Choice | Trade | Proposal | Auction


def questions(situation: Situation) -> list[Question]:
    ask = situation.file.ask
    asked: list[Question] = []
    if isinstance(ask.trade, tuple):
        asked += [_trade(situation, sides, "trade", n) for n, sides in enumerate(ask.trade)]
    elif ask.trade is not None:
        asked.append(_trade(situation, ask.trade, "trade"))
    makers: dict[str, Callable[[Any], Question]] = {
        "propose": lambda name: Proposal(situation.seat(name)),
        "buy": lambda name: _purchase(situation, situation.seat(name)),
        "bid": lambda bid: _auction(situation, bid),
        "build": lambda name: _building(situation, situation.seat(name)),
        "jail": lambda name: _jail(situation, situation.seat(name)),
    }
    for key, make in makers.items():
        if value := getattr(ask, key):
            with situation.blaming("ask", key):
                asked.append(make(value))
    return asked


def _trade(situation: Situation, sides: Offer, *path: str | int) -> Trade:
    with situation.blaming("ask", *path):
        seats = [situation.seat(name) for name in sides]
        if len(seats) != 2 or seats[0] == seats[1]:
            raise InvalidError("a trade names two players, with what each gives.")
        goods, shares = [given or Goods() for given in sides.values()], []
        if not any(given.deeds or given.jail_cards for given in goods):
            raise InvalidError("no deed or jail card changes hands.")
        for name, giver, given in zip(sides, seats, goods, strict=True):
            with situation.blaming("ask", *path, name):
                shares.append(Share(tuple(_given_deeds(situation, giver, given)), given.jail_cards))
        cash = goods[0].cash - goods[1].cash
        trade = Trade(situation.setup, situation.position, (seats[0], seats[1]), (*shares,), cash)
        for seat in seats:
            _check_funds(situation, trade.at(cash), seat)
    return trade


def _check_funds(situation: Situation, after: Position, seat: int) -> None:
    if (short := -funds(situation.setup, after, seat)) > 0:
        raise InvalidError(
            f"{situation.players[seat]} would be {situation.money(short)} short, even after "
            "mortgaging every deed outside full sets."
        )


def _given_deeds(situation: Situation, seat: int, given: Goods) -> list[int]:
    position, player = situation.position, situation.players[seat]
    if given.jail_cards > position.seats[seat].jail_cards:
        raise InvalidError(f"{player} does not have that many jail cards.")
    own = {held.square: held for held in position.holdings if held.owner == seat}
    squares = [square for name in given.deeds for square in situation.names.deeds(name)]
    for square in squares:
        name = situation.names.squares[square]
        if square not in own:
            raise InvalidError(f"{player} does not own {name}. List what each player gives.")
        if any(other in own and own[other].level for other in situation.sets[square]):
            raise InvalidError(f"{name} cannot be traded while its set has buildings.")
    return squares


def _auction(situation: Situation, bid: Bid) -> Auction:
    if not situation.setup.board.rules.auctions:
        raise InvalidError(f"the scenario '{situation.scenario.name}' has no auctions.")
    square = situation.names.deed(bid.deed)
    _check_unsold(situation, square)
    return Auction(situation.seat(bid.player), square)


def _check_unsold(situation: Situation, square: int) -> None:
    for held in situation.position.holdings:
        if held.square == square:
            name, owner = situation.names.squares[square], situation.players[held.owner]
            raise InvalidError(f"{name} is {owner}'s, not the bank's. Ask about a trade instead.")


def _purchase(situation: Situation, seat: int) -> Choice:
    position, rules = situation.position, situation.setup.board.rules
    square = position.seats[seat].square
    prices = {deed.square: deed.price for deed in situation.setup.deeds}
    if square not in prices:
        raise InvalidError(
            f"{situation.players[seat]} is on {situation.names.squares[square]}, which is not for "
            "sale. Set the player's 'square' to the deed just landed on."
        )
    _check_unsold(situation, square)
    if rules.must_buy:
        raise InvalidError(f"in the scenario '{situation.scenario.name}' a player has to buy.")
    bought = buying(position, seat, square, prices[square])
    _check_funds(situation, position.with_cash(seat, -prices[square]), seat)
    declined = replace(position, auction=square) if rules.auctions else position
    return Choice("buy", seat, {"decline": declined, "buy": bought})


def _building(situation: Situation, seat: int) -> Choice:
    position = replace(situation.position, have_built=(seat,))  # or an expert would build more
    options = {"build nothing now": position}
    for option, levels in _plans(situation, seat):
        if after := building(situation.setup, position, levels):
            options[option] = after
    if len(options) == 1:
        raise InvalidError(
            f"{situation.players[seat]} cannot build. That takes a full set with room and no "
            "mortgage, the money, and a building left in the bank."
        )
    return Choice("build", seat, options)


def _plans(situation: Situation, seat: int) -> Iterator[tuple[str, dict[int, int]]]:
    """One more building on each street, and then each set built up to each level."""
    board = situation.setup.board
    own = {held.square: held.level for held in situation.position.holdings if held.owner == seat}
    levels = [*range(board.rules.houses_per_hotel + 1), HOTEL]
    for group, squares in board.groups().items():
        if not own.keys() >= set(squares):
            continue
        for square in squares:
            for level in levels[levels.index(own[square]) + 1 :][:1]:
                piece = "a hotel" if level == HOTEL else "a house"
                yield f"{piece} on {situation.names.squares[square]}", {square: level}
        steps = [levels.index(own[square]) for square in squares]
        for step, level in list(enumerate(levels))[max(steps) :]:
            if step * len(squares) - sum(steps) > 1:
                pieces = "hotels" if level == HOTEL else f"{level} on each street"
                yield f"{board.group_name(group)} up to {pieces}", dict.fromkeys(squares, level)


def _jail(situation: Situation, seat: int) -> Choice:
    position, player = situation.position, situation.players[seat]
    token = position.seats[seat]
    if not token.jailed:
        raise InvalidError(f"{player} is not in jail.")
    if position.turn != seat:
        raise InvalidError(f"the choice comes on {player}'s turn. Set 'turn' to {player}.")
    if token.jailed == situation.setup.board.rules.max_jail_turns:
        raise InvalidError(f"this is {player}'s last turn in jail, when there is no choice.")
    leave = "use the card" if token.jail_cards else "pay"
    options = {
        "stay": replace(position, leave_jail=False),
        leave: replace(position, leave_jail=True),
    }
    return Choice("jail", seat, options)
