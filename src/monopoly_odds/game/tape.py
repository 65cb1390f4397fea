"""A game's tape: its throws, cards and answers, in the order in which they came.

While a game has entries left, they take the place of the dice, the decks and every player. Once
they run out it plays on as usual, and adds what happens if the tape `is_written`. For a person's
answer it stops instead, with the question in `tape.waiting`. Whoever gets the answer adds it to the
tape, and plays the game again from its start.

Whatever happens is marked just once, which either passes the entry that told of it or adds one.
"""

from typing import Any

from monopoly_odds.compiled.parts import apart, only_with, part
from monopoly_odds.compiled.primitives import stop_if
from monopoly_odds.compiled.sfc64 import below
from monopoly_odds.game.events import Event
from monopoly_odds.game.legal import Fault, require
from monopoly_odds.game.record.codes import BUILD, Act, Need
from monopoly_odds.game.record.ledger import pay, seed_jackpot
from monopoly_odds.game.record.state import BANK, MAX_TURN_ENTRIES, NONE, Game, Player


@only_with("tape")
def rewind(game: Game) -> bool:
    tape = game.tape
    tape.next = tape.turn_first = tape.first
    tape.has_ended, tape.idle, game.fault = False, 0, 0
    tape.waiting.need = Need.NOTHING.value
    for seat in range(game.seats):
        tape.spurned_until[seat] = 0
        if tape.looks_within:
            game.players[seat].next_offer = game.round + below(game.shuffles, tape.looks_within)
    return True


@part
def has_more(game: Game) -> bool:
    return bool(game.tape.next < game.tape.stop)


@only_with("tape")
def is_running(game: Game) -> bool:
    """Whether the tape is being read or written."""
    return has_more(game) or bool(game.tape.is_written)


@only_with("tape")
def is_told(game: Game, player: Player) -> bool:
    """Whether the tape has a say in what this player does."""
    return has_more(game) or bool((game.tape.people | game.tape.idle) >> player.seat & 1)


@part
def is_person(game: Game, seat: int) -> bool:
    return bool(game.tape.people >> seat & 1)


@part
def tells_chance(game: Game) -> bool:
    """Whether the dice and cards are the tape's to give."""
    hears_payments(game)  # which may be all that it has left
    return has_more(game) or bool(game.tape.at_table)


@only_with("tape")
def comes_next(game: Game, act: Act) -> bool:
    return has_more(game) and bool(game.tape.entries[game.tape.next].act == act.value)


@only_with("tape")
def has_spurned(game: Game, player: Player, proposer: int) -> bool:
    """Whether this is a person who has lately refused the proposer, and is left in peace."""
    return is_person(game, player.seat) and bool(game.round < game.tape.spurned_until[proposer])


@part
def ask_about(game: Game, other: int, square: int, amount: int) -> None:
    """What the next question is about, should the game stop for it."""
    waiting = game.tape.waiting
    waiting.other, waiting.subject, waiting.amount = other, square, amount


@apart
def entry_for(game: Game, need: Need, seat: int, one: Act, other: Act) -> Any:
    """The next entry, which must be one of these two acts of this seat, or of anyone's for NONE."""
    tape = game.tape
    tape.waiting.need, tape.waiting.seat = need.value, seat
    stop_if(not has_more(game))
    entry = tape.entries[tape.next]
    fits = (entry.act == one.value) | (entry.act == other.value)
    require(game, Fault.LEGAL if fits & (seat in (NONE, entry.seat)) else Fault.OUT_OF_PLACE)
    return entry


@apart
def mark(
    game: Game, need: Need, act: int, seat: int, other: int, subject: int, amount: int
) -> None:
    tape = game.tape
    if not is_running(game):
        return
    has_room = tape.next < min(tape.turn_first + MAX_TURN_ENTRIES, len(tape.entries))
    require(game, Fault.LEGAL if has_room else Fault.LONG_TAPE)
    entry = tape.entries[tape.next]
    entry.need, entry.act, entry.seat, entry.other = need.value, act, seat, other
    entry.subject, entry.amount = subject, amount
    tape.next += 1
    tape.stop = max(tape.stop, tape.next)
    tape.waiting.need = Need.NOTHING.value


@part
def pass_entry(game: Game, need: Need) -> None:
    """Mark the next entry as it stands."""
    entry = game.tape.entries[game.tape.next]
    mark(game, need, entry.act, entry.seat, entry.other, entry.subject, entry.amount)


@only_with("tape")
def mark_action(game: Game, need: Need, seat: int, action: int, square: int, price: int) -> bool:
    """For one of codes.ACTIONS."""
    if is_running(game):  # asked here too, to spare experts' games the call
        mark(game, need, Act.BUILD.value + action - BUILD, seat, NONE, square, price)
    return True


@part
def require_in_game(game: Game, seat: int) -> None:
    require(game, Fault.IS_OUT if 0 <= seat < BANK and game.players[seat].bankrupt else Fault.LEGAL)


@only_with("tape")
def hears_payments(game: Game) -> bool:
    """Make the payments that come next. People may settle up at any moment."""
    has_paid = comes_next(game, Act.PAY)
    while comes_next(game, Act.PAY):
        _make_payment(game, game.tape.entries[game.tape.next])
    return has_paid


@apart
def _make_payment(game: Game, entry: Any) -> None:
    payer = game.players[entry.seat]
    require_in_game(game, entry.seat)
    require_in_game(game, entry.other)
    require(
        game, Fault.NO_CASH if entry.seat != BANK and payer.cash < entry.amount else Fault.LEGAL
    )
    pay(game, payer, game.players[entry.other], entry.amount, Event.PAYMENT, NONE)
    seed_jackpot(game)
    pass_entry(game, Need.CORRECTION)
