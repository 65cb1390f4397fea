"""What an option does to a position before anyone rolls."""

from dataclasses import replace

from monopoly_odds.game.position import Holding, Position, check
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.deed import HOTEL, Deed
from monopoly_odds.model.values import InvalidError


def _spare_deeds(setup: Setup, position: Position, seat: int) -> list[Deed]:
    """What the player can mortgage outside full sets of streets, cheapest first."""
    own = {held.square: held for held in position.holdings if held.owner == seat}
    groups = setup.board.groups()
    spare = [
        deed
        for deed in setup.deeds
        if deed.square in own
        and not own[deed.square].mortgaged
        and not (deed.kind == "street" and own.keys() >= set(groups[deed.group]))
    ]
    return sorted(spare, key=lambda deed: deed.mortgage)


def funds(setup: Setup, position: Position, seat: int) -> int:
    """The most that the player can pay without touching a full set."""
    spare = _spare_deeds(setup, position, seat)
    return position.seats[seat].cash + sum(deed.mortgage for deed in spare)


def paying(setup: Setup, position: Position, seat: int, amount: int) -> Position:
    """After the player pays up to `funds`, mortgaging if need be. Below 0, the player is paid."""
    position = position.with_cash(seat, -amount)
    for deed in _spare_deeds(setup, position, seat):
        if position.seats[seat].cash < 0:
            mortgaged = Holding(deed.square, seat, mortgaged=True)
            position = position.with_holdings(mortgaged).with_cash(seat, deed.mortgage)
    return position


def buying(setup: Setup, position: Position, seat: int, square: int, price: int) -> Position:
    return paying(setup, position, seat, price).with_holdings(Holding(square, seat))


def handing_over(
    setup: Setup, position: Position, giver: int, taker: int, squares: list[int], cards: int
) -> Position:
    """The taker pays the interest on mortgaged deeds, which may leave cash below 0 for `paying`."""
    moved = [replace(held, owner=taker) for held in position.holdings if held.square in squares]
    mortgages = {deed.square: deed.mortgage for deed in setup.deeds}
    interest_on = setup.board.rules.interest_on
    interest = sum(interest_on(mortgages[held.square]) for held in moved if held.mortgaged)
    seats = list(position.seats)
    for seat, change in ((giver, -cards), (taker, cards)):
        seats[seat] = replace(seats[seat], jail_cards=seats[seat].jail_cards + change)
    return replace(position, seats=tuple(seats)).with_holdings(*moved).with_cash(taker, -interest)


def building(setup: Setup, position: Position, levels: dict[int, int]) -> Position | None:
    """After one owner's streets are built up to these levels. None if rules or money forbid it."""
    held = {holding.square: holding for holding in position.holdings}
    costs = {deed.square: deed.house_cost or 0 for deed in setup.deeds}
    cost = sum((level - held[square].level) * costs[square] for square, level in levels.items())
    built = [replace(held[square], level=level) for square, level in levels.items()]
    after = paying(setup, position, built[0].owner, cost)
    # A hotel takes four houses first, and the bank must have them.
    houses_first = [replace(street, level=min(street.level, HOTEL - 1)) for street in built]
    try:
        check(setup, after.with_holdings(*built))
        check(
            setup, after.with_holdings(*(h for h in houses_first if h.level > held[h.square].level))
        )
    except InvalidError:
        return None
    return after.with_holdings(*built)
