"""The file's questions as positions to compare. A question that makes no sense is refused here,
before any game is played."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from monopoly_odds.adviser.moves import building, funds, handing_over, paying
from monopoly_odds.adviser.situation import Situation
from monopoly_odds.game.position import Position
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.position_file import Bid, Goods
from monopoly_odds.model.values import InvalidError


@dataclass(frozen=True)
class Choice:
    question: str
    seat: int
    options: dict[str, Position]  # the first is to do nothing


@dataclass(frozen=True)
class Trade:
    setup: Setup
    seats: tuple[int, int]
    swapped: Position  # deeds and cards have changed hands, but no cash
    offered: int  # from the first to the second, like every price here

    @property
    def prices(self) -> range:
        """Those that can be paid."""
        first, second = (funds(self.setup, self.swapped, seat) for seat in self.seats)
        return range(-second, first + 1)

    def at(self, price: int) -> Position:
        paid = paying(self.setup, self.swapped, self.seats[0], price)
        return paying(self.setup, paid, self.seats[1], -price)


@dataclass(frozen=True)
class Auction:
    seat: int
    square: int


Question = Choice | Trade | Auction


def questions(situation: Situation) -> list[Question]:
    ask = situation.file.ask
    asked: list[Question] = []
    if ask.trade is not None:
        with situation.blaming("ask", "trade"):
            asked.append(_trade(situation, ask.trade))
    if ask.bid:
        with situation.blaming("ask", "bid"):
            asked.append(_auction(situation, ask.bid))
    if ask.build:
        with situation.blaming("ask", "build"):
            asked.append(_building(situation, situation.seat(ask.build)))
    if ask.jail:
        with situation.blaming("ask", "jail"):
            asked.append(_jail(situation, situation.seat(ask.jail)))
    return asked


def _trade(situation: Situation, sides: dict[str, Goods | None]) -> Trade:
    seats = [situation.seat(name) for name in sides]
    if len(seats) != 2 or seats[0] == seats[1]:
        raise InvalidError("a trade names two players, with what each gives.")
    goods = [given or Goods() for given in sides.values()]
    if not any(given.deeds or given.jail_cards for given in goods):
        raise InvalidError("no deed or jail card changes hands.")
    swapped = situation.position
    for name, giver, taker, given in zip(sides, seats, seats[::-1], goods, strict=True):
        with situation.blaming("ask", "trade", name):
            squares = _given_deeds(situation, giver, given)
        swapped = handing_over(situation.setup, swapped, giver, taker, squares, given.jail_cards)
    trade = Trade(situation.setup, (seats[0], seats[1]), swapped, goods[0].cash - goods[1].cash)
    for seat, due in zip(seats, (trade.offered, -trade.offered), strict=True):
        if (short := due - funds(situation.setup, swapped, seat)) > 0:
            raise InvalidError(
                f"{situation.players[seat]} would be {situation.money(short)} short, even after "
                "mortgaging every deed outside full sets."
            )
    return trade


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
    for held in situation.position.holdings:
        if held.square == square:
            name, owner = situation.names.squares[square], situation.players[held.owner]
            raise InvalidError(f"{name} is {owner}'s, not the bank's. Ask about a trade instead.")
    return Auction(situation.seat(bid.player), square)


def _building(situation: Situation, seat: int) -> Choice:
    options = {"build nothing now": situation.position}
    for option, levels in _plans(situation, seat):
        if after := building(situation.setup, situation.position, levels):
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
    for group, squares in board.groups().items():
        if not own.keys() >= set(squares):
            continue
        for square in squares:
            piece = "a hotel" if own[square] + 1 == HOTEL else "a house"
            yield f"{piece} on {situation.names.squares[square]}", {square: own[square] + 1}
        for level in range(max(own[square] for square in squares), HOTEL + 1):
            if sum(level - own[square] for square in squares) > 1:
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
