"""Debts and bankruptcy."""

from monopoly_odds.compiled.parts import apart, only_with, part
from monopoly_odds.compiled.primitives import either
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.record.codes import IN_DEBT, Act, Need
from monopoly_odds.game.record.ledger import can_raise, is_over, pay, set_mortgaged
from monopoly_odds.game.record.state import BANK, NONE, Game, Player
from monopoly_odds.game.record.subsets import after, first, has_any
from monopoly_odds.game.rules.auctions import auction_deed
from monopoly_odds.game.rules.decks import pass_jail_card
from monopoly_odds.game.rules.mortgages import hand_over, take_over_mortgages
from monopoly_odds.game.rules.selling import sell_down_to, spend
from monopoly_odds.game.rules.trades import hear_offers, hear_taped_offer
from monopoly_odds.game.tape import (
    ask_about,
    comes_next,
    entry_for,
    hears_payments,
    is_running,
    is_told,
    mark,
)


@part
def charge(
    game: Game, debtor: Player, creditor: Player, amount: int, why: Event, square: int
) -> None:
    """The debtor pays in full, raising cash or trading if need be, or goes bankrupt."""
    if debtor.cash >= amount:
        pay(game, debtor, creditor, amount, why, square)
    else:
        _fall_short(game, debtor, creditor, amount, why, square)


@apart
def _fall_short(
    game: Game, debtor: Player, creditor: Player, amount: int, why: Event, square: int
) -> None:
    if game.eager >> debtor.seat & 1 and not can_raise(debtor, amount):
        game.debt = amount
        hear_offers(game, debtor, IN_DEBT)
    _hear_last_word(game, debtor, creditor, amount)
    if can_raise(debtor, amount):
        spend(game, debtor, creditor, amount, why, square)
    elif creditor.seat < BANK:
        _bankrupt_to_player(game, debtor, creditor, amount)
    else:
        bankrupt_to_bank(game, debtor, amount)


@only_with("tape")
def _hear_last_word(game: Game, debtor: Player, creditor: Player, debt: int) -> bool:
    """On a tape, a trade or a correction may save the debtor, so nobody goes bankrupt unasked."""
    while is_running(game) and debtor.cash < debt:
        if comes_next(game, Act.OFFER):
            hear_taped_offer(game)
        elif not hears_payments(game):
            if can_raise(debtor, debt):
                return False
            if is_told(game, debtor):
                ask_about(game, creditor.seat, 0, debt)
                entry_for(game, Need.DEBT, debtor.seat, Act.GIVE_UP, Act.GIVE_UP)
            mark(game, Need.DEBT, Act.GIVE_UP.value, debtor.seat, NONE, 0, 0)
            return True
    return False


@part
def _bankrupt_to_player(game: Game, debtor: Player, creditor: Player, debt: int) -> None:
    """The interest on the mortgages may ruin the creditor in turn, unless the game is over."""
    _retire(game, debtor, creditor, debt)
    while has_any(debtor.deeds):
        hand_over(game, game.deeds[first(debtor.deeds)], creditor)
    if is_over(game):
        return
    if can_raise(creditor, creditor.interest):
        take_over_mortgages(game, creditor)
    else:
        bankrupt_to_bank(game, creditor, creditor.interest)


@apart
def bankrupt_to_bank(game: Game, debtor: Player, debt: int) -> None:
    """The bank cancels the mortgages, and auctions the deeds one by one from Go. A player who
    leaves the game has no debt."""
    _retire(game, debtor, game.players[BANK], debt)
    for number in range(game.deed_count):
        deed = game.deeds[game.board_order[number]]
        if deed.owner == debtor.seat:
            if deed.mortgaged:
                set_mortgaged(game, deed, False)
                note(game, Event.CANCELLED, BANK, NONE, deed.square, 0)
            hand_over(game, deed, game.players[BANK])
            if game.rules.auctions and not is_over(game):
                auction_deed(game, deed)


@apart
def _retire(game: Game, debtor: Player, creditor: Player, debt: int) -> None:
    """The buildings are sold to the bank, and the creditor gets the cash and the jail cards."""
    note(game, Event.BANKRUPT if debt else Event.RESIGNS, debtor.seat, creditor.seat, NONE, debt)
    debtor.bankrupt = True
    debtor.jailed, debtor.out_round = 0, game.round
    game.alive -= 1
    for seat in range(game.seats):
        other = game.players[seat]
        other.next_seat = either(other.next_seat == debtor.seat, debtor.next_seat, other.next_seat)
    number = first(debtor.deeds) if has_any(debtor.full_sets) else NONE
    while number != NONE:
        sell_down_to(game, game.deeds[number], 0)
        number = after(debtor.deeds, number)
    pay(game, debtor, creditor, debtor.cash, Event.REMAINS, NONE)
    while debtor.jail_cards:
        pass_jail_card(game, debtor, creditor.seat)


@part
def is_out(game: Game, player: Player) -> bool:
    """Whether the player has nothing more to do: it is bankrupt, or the game is over."""
    out: bool = player.bankrupt | is_over(game)
    return out
