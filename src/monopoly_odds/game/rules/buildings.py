"""Buying houses and hotels, the auction of those that are scarce, and lifting mortgages."""

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.holdings import set_level
from monopoly_odds.game.players.building import (
    building_limit,
    buildings_wanted,
    save_for,
    set_to_build_on,
    will_spend,
)
from monopoly_odds.game.rules.auctions import highest_bidder
from monopoly_odds.game.rules.mortgages import lift
from monopoly_odds.game.rules.selling import spend
from monopoly_odds.game.state import BANK, NEVER, NONE, Game, Group, Player, Title
from monopoly_odds.game.subsets import first, has_any
from monopoly_odds.model.deed import HOTEL


@apart
def improve(game: Game, player: Player) -> None:
    """Build for as long as the player wishes. With nothing to build, it may lift mortgages."""
    while True:
        index = set_to_build_on(game, player, game.houses > 0, game.hotels > 0)
        if index == NONE:
            break
        group = game.groups[index]
        if not (_lift_all(game, player, group) and _build_one_level(game, player, group)):
            return
    while has_any(player.mortgaged):
        if not _offer_to_lift(game, player, game.deeds[first(player.mortgaged)], False):
            return
    save_for(game, player, NEVER)


@part
def _lift_all(game: Game, player: Player, group: Group) -> bool:
    """No building is sold for a set with a mortgage on it. False if the player cannot lift them."""
    for number in range(group.first, group.stop if group.mortgages else 0):
        deed = game.deeds[number]
        if deed.mortgaged and not _offer_to_lift(game, player, deed, True):
            return False
    return True


@part
def _offer_to_lift(game: Game, player: Player, deed: Title, is_to_build: bool) -> bool:
    cost = deed.mortgage + deed.interest
    lifts = will_spend(game, player, cost, is_to_build)
    if lifts:
        lift(game, player, deed, cost)
    return lifts


@part
def _build_one_level(game: Game, player: Player, group: Group) -> bool:
    """Build evenly, on each street that has the fewest. False once the player will pay no more."""
    level, number = group.level, group.stop
    hotel = level == HOTEL - 1
    if not will_spend(game, player, group.house_cost, True):
        return False
    # A sale lowers supply and demand alike, so no shortage can begin within a level.
    if _rival_may_build(game, player) and _is_shortage(game, player, hotel):
        _auction_building(game, hotel)
        return True
    while group.level == level and _supply(game, hotel) > 0:
        number = _next_street(game, group, number)
        street = game.deeds[number]
        _erect(game, street, street.house_cost)
        if group.level == level and not will_spend(game, player, group.house_cost, True):
            return False
    return True


@part
def _next_street(game: Game, group: Group, before: int) -> int:
    """From the far end of the set, where rents are usually highest."""
    number = before - 1
    while game.deeds[number].level > group.level:
        number -= 1
    return number


@part
def _supply(game: Game, hotels: bool) -> int:
    return int(game.hotels if hotels else game.houses)


@part
def _rival_may_build(game: Game, player: Player) -> bool:
    """A quick test that usually spares counting what everyone wants."""
    may_build = False
    for seat in range(game.seats):
        may_build |= (seat != player.seat) & _is_ready_to_build(game.players[seat])
    return may_build


@part
def _is_ready_to_build(player: Player) -> bool:
    return bool(has_any(player.full_sets) & (player.cash >= player.saving_for))


@apart
def _is_shortage(game: Game, player: Player, hotel: bool) -> bool:
    """Whether two or more players want more houses, or hotels, than the bank has."""
    by_rivals = 0
    for seat in range(game.seats):
        if (seat != player.seat) & _is_ready_to_build(game.players[seat]):
            by_rivals += buildings_wanted(game, game.players[seat], hotel)
    if by_rivals == 0:
        return False
    return by_rivals + buildings_wanted(game, player, hotel) > _supply(game, hotel)


@apart
def _auction_building(game: Game, hotel: bool) -> None:
    """The winner pays at least the printed cost for the street that it builds on."""
    note(game, Event.SHORTAGE, BANK, NONE, hotel + 0, _supply(game, hotel))
    for seat in range(game.seats):
        bidder = game.players[seat]
        site = _site(game, bidder, hotel)
        bidder.limit = NONE if site == NONE else building_limit(game, bidder, game.deeds[site])
    seat, price = highest_bidder(game)
    street = game.deeds[_site(game, game.players[seat], hotel)]
    _erect(game, street, max(price, street.house_cost))


@apart
def _site(game: Game, bidder: Player, hotel: bool) -> int:
    """The street on which a bidder would put the building, or NONE."""
    index = set_to_build_on(game, bidder, not hotel, hotel)
    if index == NONE or game.groups[index].mortgages:
        return NONE
    return _next_street(game, game.groups[index], game.groups[index].stop)


@part
def _erect(game: Game, street: Title, price: int) -> None:
    why = Event.HOTEL if street.level == HOTEL - 1 else Event.HOUSE
    spend(game, game.players[street.owner], game.players[BANK], price, why, street.square)
    set_level(game, street, street.level + 1)
