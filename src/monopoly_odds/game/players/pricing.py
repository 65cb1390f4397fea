"""What a trade is worth to each side, and the cash that makes it fair.

Everyone values positions in the same way, and the price gives both sides the same gain. A policy
can refuse a trade, but it cannot move the price.

A position is worth its cash, its deeds, and the rent that it will earn over a horizon once the
player has built what the money allows. So a set is worth more to a player who can build on it,
and cash is worth more to a player with a set.
"""

from math import inf
from typing import NamedTuple

from monopoly_odds.compiled.parts import either, part
from monopoly_odds.game.state import NONE, Game, Group, Player, Title
from monopoly_odds.game.subsets import after, first
from monopoly_odds.model.deed import HOTEL

# Chosen on the standard board so that buyers and sellers of a set gain about alike in play,
# and that little is gained by dealing only with the rich, or only with the poor.
HORIZON_LAPS = 8  # by all opponents together
SALARIES_AHEAD = 2  # counted as money to build with


class Side(NamedTuple):
    """One player's side of a trade, before any cash is agreed."""

    value: float  # what it gains, buildings to come left out
    liking: float  # what its own taste in sets adds to that
    credit: int  # what it can no longer raise on spare deeds
    debt: int  # what it takes to lift the mortgages on its new set
    room: int  # what it could spend on buildings afterwards
    profit: float  # what all of those would earn over the horizon, less their cost


@part
def no_trade(game: Game, player: Player) -> Side:
    """The side of a player who gets and gives nothing, to which the sets are then added."""
    room, profit = 0, 0.0
    index = first(player.full_sets)
    while index != NONE:
        room += _room(game.groups[index])
        profit += _profit(game, game.groups[index])
        index = after(player.full_sets, index)
    within_reach = min(profit, _funds(game, player) * profit / max(room, 1))
    return Side(-within_reach, 0.0, 0, 0, room, profit)


@part
def _room(group: Group) -> int:
    return int((HOTEL * group.size - group.buildings) * group.house_cost)


@part
def _profit(game: Game, group: Group) -> float:
    return float(_room(group) * max(game.horizon * group.full_payoff - 1, 0.0))


@part
def _funds(game: Game, player: Player) -> int:
    return int(player.cash + player.credit + SALARIES_AHEAD * game.rules.go_salary)


@part
def taking(game: Game, player: Player, side: Side, group: Group) -> Side:
    """The side, if the player also gets the rest of this set."""
    value, price, credit, debt = game.horizon * group.income, 0, 0, 0
    for number in range(group.first, group.stop):
        deed = game.deeds[number]
        is_own = deed.owner == player.seat
        value += either(is_own, -_earnings(game, deed), deed.price - _debt(deed))
        price += either(is_own, 0, deed.price)
        credit += either(is_own, _credit(deed), 0)
        debt += _debt(deed)
    worth = group.worth[player.policy.number]
    return Side(
        side.value + value,
        side.liking + ((worth - 1) * price if worth else -inf),
        side.credit + credit,
        side.debt + debt,
        side.room + _room(group),
        side.profit + _profit(game, group),
    )


@part
def giving(game: Game, player: Player, side: Side, group: Group) -> Side:
    """The side, if the player also gives up its deeds of this set."""
    value, price, credit = 0.0, 0, 0
    for number in range(group.first, group.stop):
        deed = game.deeds[number]
        is_own = deed.owner == player.seat
        value += either(is_own, deed.price - _debt(deed) + _earnings(game, deed), 0)
        price += either(is_own, deed.price, 0)
        credit += either(is_own, _credit(deed), 0)
    liking = side.liking - (group.worth[player.policy.number] - 1) * price
    return Side(side.value - value, liking, side.credit + credit, side.debt, side.room, side.profit)


@part
def _earnings(game: Game, deed: Title) -> float:
    return float(game.horizon * deed.rent * deed.takings)


@part
def _debt(deed: Title) -> int:
    return int(deed.mortgaged * (deed.mortgage + deed.interest))


@part
def _credit(deed: Title) -> int:
    return int((not deed.mortgaged) * deed.mortgage)


class Gain(NamedTuple):
    """A side's gain is the lower of two straight lines in the cash that it pays."""

    rich: float  # paying nothing, if it could build everything. Each unit paid costs 1
    poor: float  # paying nothing, if money limits its building
    slope: float  # what each unit paid costs it then


@part
def gain_of(game: Game, player: Player, side: Side) -> Gain:
    rate = side.profit / max(side.room, 1)
    funds = _funds(game, player) - side.credit - side.debt
    return Gain(side.value + side.profit, side.value + rate * funds, 1 + rate)


@part
def gain_after_paying(gain: Gain, cash: float) -> float:
    return min(gain.rich - cash, gain.poor - gain.slope * cash)


@part
def price_for_gain(gain: Gain, wanted: float) -> float:
    """What a side must be paid, to gain as much as is wanted."""
    return max(wanted - gain.rich, (wanted - gain.poor) / gain.slope)


@part
def fair_price(buyer: Gain, seller: Gain) -> float:
    """The payment at which both gain the same: one of the four crossings of their lines."""
    if_rich = max((buyer.rich - seller.rich) / 2, (buyer.rich - seller.poor) / (1 + seller.slope))
    if_poor = max(
        (buyer.poor - seller.rich) / (buyer.slope + 1),
        (buyer.poor - seller.poor) / (buyer.slope + seller.slope),
    )
    return min(if_rich, if_poor)
