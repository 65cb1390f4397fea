"""What an option does to a position before anyone rolls.

An option may leave cash below 0. The player then mortgages in its own way when play begins.
"""

from collections.abc import Collection
from dataclasses import replace

from monopoly_odds.game.position import Holding, Position, check, funds
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.values import InvalidError


def buying(position: Position, seat: int, square: int, price: int) -> Position:
    return position.with_cash(seat, -price).with_holdings(Holding(square, seat))


def handing_over(
    setup: Setup, position: Position, giver: int, taker: int, squares: Collection[int], cards: int
) -> Position:
    """The taker pays the interest on mortgaged deeds."""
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
    rules = setup.board.rules
    cost = sum(
        (rules.buildings_at(level) - rules.buildings_at(held[square].level)) * costs[square]
        for square, level in levels.items()
    )
    built = [replace(held[square], level=level) for square, level in levels.items()]
    after = position.with_cash(built[0].owner, -cost)
    if funds(setup, after, built[0].owner) < 0:
        return None
    # A hotel takes all its houses first, and the bank must have them.
    houses_first = [
        replace(street, level=min(street.level, rules.houses_per_hotel)) for street in built
    ]
    try:
        check(setup, after.with_holdings(*built))
        check(
            setup, after.with_holdings(*(h for h in houses_first if h.level > held[h.square].level))
        )
    except InvalidError:
        return None
    return after.with_holdings(*built)
