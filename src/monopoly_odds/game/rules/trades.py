"""Trades between players: deeds, cash and jail cards.

Only a set that players share is traded, so there are never buildings on it.
"""

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.holdings import pay
from monopoly_odds.game.players.offers import ANYONE, Offer, jail_card_offer, next_offer
from monopoly_odds.game.players.packages import next_package
from monopoly_odds.game.rules.buildings import improve
from monopoly_odds.game.rules.decks import pass_jail_card
from monopoly_odds.game.rules.mortgages import hand_over, take_over_mortgages
from monopoly_odds.game.rules.selling import spend
from monopoly_odds.game.state import NONE, Game, Group, Player
from monopoly_odds.game.subsets import has_any


@part
def make_trades(game: Game, player: Player) -> None:
    """Partners may build at once too, or proposing would be an advantage."""
    if has_any(game.shared):
        _buy_sets(game, player, ANYONE)
    for seat in range(game.seats if player.policy.sales else 0):
        if seat != player.seat and game.players[seat].policy.trades:
            _buy_sets(game, game.players[seat], 1 << player.seat)
    while player.policy.packages:
        index = next_package(game, player)
        if index == NONE:
            break
        _buy_package(game, player, game.groups[index])
    player.next_offer = game.round + player.policy.offer_every


@apart
def _buy_sets(game: Game, buyer: Player, among: int) -> None:
    while True:
        offer = next_offer(game, buyer, among)
        if offer.partner == NONE:
            return
        _trade(game, buyer, offer)
        improve(game, buyer)
        improve(game, game.players[offer.partner])


@apart
def _buy_package(game: Game, player: Player, group: Group) -> None:
    """Everyone is paid before any mortgage is lifted or any house is built."""
    sellers, interest = group.holders & ~(1 << player.seat), 0
    for seat in range(game.seats):
        if sellers >> seat & 1:
            note(game, Event.TRADE, player.seat, seat, NONE, 0)
            interest += _hand_over_set(game, group.number, game.players[seat], player)
    for seat in range(game.seats):
        if sellers >> seat & 1:
            seller = game.players[seat]
            spend(game, player, seller, seller.price, Event.TRADE_MONEY, NONE)
    take_over_mortgages(game, player, interest)
    improve(game, player)
    for seat in range(game.seats):
        if sellers >> seat & 1:
            improve(game, game.players[seat])


@part
def _trade(game: Game, player: Player, offer: Offer) -> None:
    partner = game.players[offer.partner]
    note(game, Event.TRADE, player.seat, partner.seat, NONE, 0)
    own_interest = _hand_over_set(game, offer.gets, partner, player)
    partners_interest = _hand_over_set(game, offer.gives, player, partner)
    if offer.cash:
        payer, payee = (player, partner) if offer.cash > 0 else (partner, player)
        spend(game, payer, payee, abs(offer.cash), Event.TRADE_MONEY, NONE)
    take_over_mortgages(game, player, own_interest)
    take_over_mortgages(game, partner, partners_interest)


@part
def _hand_over_set(game: Game, index: int, giver: Player, receiver: Player) -> int:
    interest = 0
    if index != NONE:
        for number in range(game.groups[index].first, game.groups[index].stop):
            if game.deeds[number].owner == giver.seat:
                interest += hand_over(game, game.deeds[number], receiver.seat)
    return interest


@part
def shop_for_jail_card(game: Game, player: Player) -> None:
    seller, price = jail_card_offer(game, player)
    if seller != NONE:
        note(game, Event.TRADE, player.seat, seller, NONE, 0)
        pass_jail_card(game, game.players[seller], player.seat)
        pay(game, player, game.players[seller], price, Event.TRADE_MONEY, NONE)
