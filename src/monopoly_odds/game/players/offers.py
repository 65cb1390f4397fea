"""Which trades to offer and to accept."""

from typing import NamedTuple

from numba.cpython.unsafe.numbers import trailing_zeros

from monopoly_odds.compiled.parts import part
from monopoly_odds.game.players.money import budget
from monopoly_odds.game.players.pricing import (
    Side,
    fair_price,
    gain_after_paying,
    gain_of,
    giving,
    no_trade,
    taking,
)
from monopoly_odds.game.state import NONE, Game, Group, Player
from monopoly_odds.game.subsets import after, first

ANYONE = -1  # every bit
_MOST_SWAPS = 10  # tried for one set, or a huge board would take the square of its sets


class Offer(NamedTuple):
    partner: int  # NONE for no offer
    gets: int  # the set of which the buyer gets the partner's deeds
    gives: int  # the set of which the partner gets the buyer's deeds, or NONE
    cash: int  # from the buyer; below 0, to the buyer


@part
def next_offer(game: Game, player: Player, among: int) -> Offer:
    """A trade that both sides accept, for the best set that the player can complete by one.

    `among` has a bit for each seat that may be the partner.
    """
    index = first(game.shared)
    while index != NONE:
        group = game.groups[index]
        if group.held[player.seat]:
            partner = game.players[trailing_zeros(group.holders ^ 1 << player.seat)]
            if partner.policy.trades & (among >> partner.seat & 1):
                offer = _offer_for(game, player, partner, group)
                if offer.partner != NONE:
                    return offer
        index = after(game.shared, index)
    return Offer(NONE, NONE, NONE, 0)


@part
def _offer_for(game: Game, player: Player, partner: Player, wanted: Group) -> Offer:
    """Try each swap that completes a set for the partner too, and then cash alone."""
    mine = taking(game, player, no_trade(game, player), wanted)
    theirs = giving(game, partner, no_trade(game, partner), wanted)
    index, tried = first(game.shared), 0
    while index != NONE and tried < _MOST_SWAPS:
        group = game.groups[index]
        if (group.holders == wanted.holders) & (index != wanted.number):
            tried += 1
            i_swap, they_swap = (
                giving(game, player, mine, group),
                taking(game, partner, theirs, group),
            )
            is_agreed, cash = _negotiate(game, player, i_swap, partner, they_swap, True)
            if is_agreed:
                return Offer(partner.seat, wanted.number, index, cash)
        index = after(game.shared, index)
    is_agreed, cash = _negotiate(game, player, mine, partner, theirs, False)
    return Offer(partner.seat if is_agreed else NONE, wanted.number, NONE, cash)


@part
def _negotiate(
    game: Game, player: Player, mine: Side, partner: Player, theirs: Side, is_swap: bool
) -> tuple[bool, int]:
    my_gain = gain_of(game, player, mine)
    price = fair_price(my_gain, gain_of(game, partner, theirs))
    gain, cash = gain_after_paying(my_gain, price), int(price)
    least, most = (
        -most_to_pay(game, partner, theirs, is_swap),
        most_to_pay(game, player, mine, True),
    )
    both_like = likes(player, mine, gain) & likes(partner, theirs, gain)
    return both_like & (least <= cash) & (cash <= most), cash


@part
def likes(player: Player, side: Side, gain: float) -> bool:
    return bool(gain + side.liking > player.policy.trade_margin)


@part
def most_to_pay(game: Game, player: Player, side: Side, gets_set: bool) -> int:
    """What the player can afford, besides lifting the mortgages on its new set. Below 0 if it
    needs cash from the trade."""
    policy = player.policy
    funds = budget(game, player, policy.mortgage_to_buy) - policy.mortgage_to_buy * side.credit
    beyond_reserve = player.cash + player.credit - side.credit - gets_set * policy.trade_reserve
    return int(min(max(funds, 0), beyond_reserve) - side.debt)


@part
def jail_card_offer(game: Game, player: Player) -> tuple[int, int]:
    """(seller, price) for a player about to pay the fine. The seller is NONE if nobody will sell.

    The card saves the buyer the whole fine. A free player may never need it, and values it at
    half of that. They meet in the middle.
    """
    price = 3 * game.rules.jail_fine // 4
    if player.policy.trades and player.cash >= price:
        for seat in range(game.seats):
            seller = game.players[seat]
            if seller.jail_cards and seller.policy.trades and not seller.jailed:
                return seat, price
    return NONE, 0
