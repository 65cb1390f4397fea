"""An offer on a game's tape: an entry for the proposer, and then one for each thing given."""

from typing import Any

from monopoly_odds.compiled.parts import apart, only_with, part
from monopoly_odds.game.legal import Fault, require, trade_fault
from monopoly_odds.game.offer import add_deed, add_party, set_cards, set_price, start_offer
from monopoly_odds.game.record.codes import Act, Need
from monopoly_odds.game.record.state import NONE, Game
from monopoly_odds.game.tape import has_more, is_running, mark, pass_entry


@only_with("tape")
def mark_offer(game: Game, is_before_fine: bool) -> bool:
    """The trade that a player has just put on offer."""
    if is_running(game):
        _mark_offer(game, Act.OFFER_BEFORE_FINE.value if is_before_fine else Act.OFFER.value)
    return True


@apart
def _mark_offer(game: Game, act: int) -> None:
    proposer = game.trade.proposer
    mark(game, Need.OFFER, act, proposer, NONE, 0, 0)
    for place in range(game.deed_count):
        deed = game.deeds[game.board_order[place]]
        if deed.goes_to != NONE:
            mark(game, Need.OFFER, Act.GIVE_DEED.value, deed.owner, deed.goes_to, deed.square, 0)
    for seat in range(game.seats):
        if seat != proposer and game.trade.parties >> seat & 1:
            _mark_gift(game, Act.GIVE_CASH.value, seat, game.players[seat].gets_cash)
            _mark_gift(game, Act.GIVE_CARDS.value, seat, game.players[seat].gets_cards)


@part
def _mark_gift(game: Game, act: int, partner: int, gets: int) -> None:
    giver, taker = (game.trade.proposer, partner) if gets > 0 else (partner, game.trade.proposer)
    if gets:
        mark(game, Need.OFFER, act, giver, taker, 0, abs(gets))


@apart
def read_offer(game: Game) -> None:
    """Put on offer the trade that comes next."""
    tape, first = game.tape, game.tape.next
    start_offer(game, game.players[tape.entries[first].seat])
    pass_entry(game, Need.OFFER)
    while has_more(game) and is_gift(tape.entries[tape.next]):
        _add_gift(game, tape.entries[tape.next])
        pass_entry(game, Need.OFFER)
    fault = trade_fault(game)
    if fault != Fault.LEGAL:
        tape.next = first  # which is where the fault is then said to be
    require(game, fault)


@part
def is_gift(entry: Any) -> bool:
    return bool(Act.GIVE_DEED.value <= entry.act <= Act.GIVE_CARDS.value)


@part
def _add_gift(game: Game, entry: Any) -> None:
    """Cash and cards between two partners go by way of the proposer."""
    require(game, Fault.NO_PARTNER if entry.seat == entry.other else Fault.LEGAL)
    for seat, gets in ((entry.seat, -entry.amount), (entry.other, entry.amount)):
        party = game.players[seat]
        if not game.trade.parties >> seat & 1:
            add_party(game, party)
        if seat != game.trade.proposer and entry.act == Act.GIVE_CASH.value:
            set_price(game, party, party.gets_cash + gets)
        elif seat != game.trade.proposer and entry.act == Act.GIVE_CARDS.value:
            set_cards(game, party, party.gets_cards + gets)
    if entry.act == Act.GIVE_DEED.value:
        deed = game.deeds[game.squares[entry.subject].deed]
        require(game, Fault.LEGAL if deed.owner == entry.seat else Fault.NOT_THEIRS)
        add_deed(game, deed, entry.other)
