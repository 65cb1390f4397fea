"""Package deals: buying the rest of a set from several owners, who all gain alike."""

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.players.offers import likes, most_to_pay
from monopoly_odds.game.players.pricing import (
    Side,
    gain_after_paying,
    gain_of,
    giving,
    no_trade,
    price_for_gain,
    taking,
)
from monopoly_odds.game.state import BANK, NONE, Game, Group, Player

_HALVINGS = 12


@apart
def next_package(game: Game, player: Player) -> int:
    """The best set for which everyone agrees, or NONE. Each seller's `price` is then its due."""
    for index in range(game.group_count):
        group = game.groups[index]
        others = group.holders & ~(1 << player.seat)
        has_several_owners = others & (others - 1) != 0
        is_candidate = has_several_owners & (group.held[player.seat] > 0) & (group.held[BANK] == 0)
        if is_candidate and _is_agreed(game, player, group):
            return index
    return NONE


@part
def _is_agreed(game: Game, buyer: Player, group: Group) -> bool:
    """Search for the gain that, once every seller is paid enough to have it, the buyer has too."""
    side = taking(game, buyer, no_trade(game, buyer), group)
    gain, most = gain_of(game, buyer, side), most_to_pay(game, buyer, side, True)
    low, high = max(gain_after_paying(gain, most), 0.0), gain_after_paying(gain, 0)
    if most < 0 or low >= high or _set_prices(game, buyer, group, low) > most:
        return False
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        total = _set_prices(game, buyer, group, middle)
        low, high = (middle, high) if gain_after_paying(gain, total) > middle else (low, middle)
    is_agreed = _set_prices(game, buyer, group, low) <= most and likes(buyer, side, low)
    for seat in range(game.seats):
        seller = game.players[seat]
        if _is_seller(buyer, group, seat):
            is_willing = seller.policy.trades and likes(seller, _selling(game, seller, group), low)
            is_agreed &= is_willing & (seller.price >= 0)
    return is_agreed


@apart
def _set_prices(game: Game, buyer: Player, group: Group, gain: float) -> int:
    """Give each seller the price at which it has this gain. Returns their sum."""
    total = 0
    for seat in range(game.seats):
        seller = game.players[seat]
        if _is_seller(buyer, group, seat):
            its_gain = gain_of(game, seller, _selling(game, seller, group))
            seller.price = int(price_for_gain(its_gain, gain))
            total += seller.price
    return total


@part
def _selling(game: Game, seller: Player, group: Group) -> Side:
    return giving(game, seller, no_trade(game, seller), group)


@part
def _is_seller(buyer: Player, group: Group, seat: int) -> bool:
    return bool(seat != buyer.seat and group.held[seat])
