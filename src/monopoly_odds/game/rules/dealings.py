"""What a game's tape tells of between throws: building, trading and corrections, by anyone and in
any order, as they happen at a real table."""

from typing import Any

from monopoly_odds.compiled.parts import apart, only_with, part
from monopoly_odds.compiled.primitives import stop_if
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.legal import Fault, action_fault, require, site_fault
from monopoly_odds.game.record.codes import BUILD, Act, CardAction, Need, SquareKind
from monopoly_odds.game.record.ledger import is_over, set_mortgaged, set_owner
from monopoly_odds.game.record.state import BANK, NONE, Game, Player
from monopoly_odds.game.rules.buildings import act_on, erect
from monopoly_odds.game.rules.debts import bankrupt_to_bank, is_out
from monopoly_odds.game.rules.decks import hand_jail_card, pass_jail_card
from monopoly_odds.game.rules.trades import hear_taped_offer
from monopoly_odds.game.tape import (
    comes_next,
    entry_for,
    has_more,
    hears_payments,
    is_person,
    pass_entry,
    require_in_game,
)


@only_with("tape")
def begin_taped_turn(game: Game) -> bool:
    """Nobody waits for the end of a game from which the last person has gone."""
    tape, people_left = game.tape, 0
    tape.turn_first, tape.idle = tape.next, 0
    for seat in range(game.seats if tape.people else 0):
        people_left += is_person(game, seat) and not game.players[seat].bankrupt
    stop_if(tape.people > 0 and people_left == 0 and not has_more(game))
    return True


@only_with("tape")
def misses_throw(game: Game, player: Player) -> bool:
    """Hear the dealings before a throw, after which there may be none."""
    if not has_more(game):
        return False
    hear_dealings(game)
    if comes_next(game, Act.SKIP) and not is_out(game, player):
        entry_for(game, Need.THROW, player.seat, Act.SKIP, Act.SKIP)
        note(game, Event.SKIPS, player.seat, NONE, NONE, 0)
        pass_entry(game, Need.CORRECTION)
        return True
    return is_out(game, player)


@only_with("tape")
def hear_dealings_after_move(game: Game, player: Player) -> bool:
    """If the tape ends here, the players get their usual chances to trade and build. A person who
    plays against them goes first."""
    tape = game.tape
    tape.after_move = tape.next
    hear_dealings(game)
    if has_more(game) or tape.has_ended:
        return False
    is_done = tape.at_table or tape.idle >> player.seat & 1 or is_out(game, player)
    if is_person(game, player.seat) and not is_done:
        entry_for(game, Need.END_TURN, player.seat, Act.END_TURN, Act.END_TURN)
    tape.has_ended, tape.idle = True, tape.idle | tape.finished
    for seat in range(game.seats if tape.resting else 0):
        resting = game.players[seat]
        if tape.resting >> seat & 1:
            resting.plan.cash, resting.plan.assets = resting.cash, resting.assets
    return True


@only_with("tape")
def hear_dealings(game: Game) -> bool:
    tape = game.tape
    while has_more(game) and tape.entries[tape.next].act >= Act.BUILD.value and not is_over(game):
        _hear(game, tape.entries[tape.next])
    return True


@apart
def _hear(game: Game, entry: Any) -> None:
    player = game.players[entry.seat]
    require_in_game(game, entry.seat)
    if entry.act == Act.OFFER.value:
        hear_taped_offer(game)
    elif entry.act <= Act.LIFT.value:
        _manage(game, player, entry)
    elif entry.act == Act.END_TURN.value:
        game.tape.idle |= 1 << entry.seat
        pass_entry(game, Need.END_TURN)
    elif entry.act == Act.RESIGN.value:
        pass_entry(game, Need.CORRECTION)
        bankrupt_to_bank(game, player, 0)
    elif not hears_payments(game):
        _correct(game, player, entry)
        pass_entry(game, Need.CORRECTION)


@part
def _manage(game: Game, player: Player, entry: Any) -> None:
    """A building has a price of its own if it went to auction."""
    deed, action = game.deeds[game.squares[entry.subject].deed], entry.act - Act.BUILD.value + BUILD
    if action == BUILD:
        price = entry.amount or deed.house_cost
        require(game, site_fault(game, player, deed))
        require(game, Fault.NO_CASH if player.cash < price else Fault.LEGAL)
        erect(game, deed, price)
    else:
        require(game, action_fault(game, player, action, deed))
        act_on(game, player, action, deed)


@part
def _correct(game: Game, player: Player, entry: Any) -> None:
    if entry.act == Act.HAND_OVER.value:
        _correct_owner(game, entry)
    elif entry.act == Act.HOLD_CARDS.value:
        _correct_cards(game, player, entry.amount)
    elif entry.act == Act.PLACE.value:
        _require_possible(game, game.squares[entry.subject].kind != SquareKind.GO_TO_JAIL.value)
        player.square, player.jailed = entry.subject, 0
        note(game, Event.CORRECTED_SQUARE, player.seat, NONE, entry.subject, 0)
    else:
        _require_possible(game, game.jail > 0 and 0 < entry.amount <= game.rules.max_jail_turns)
        player.square, player.jailed = game.jail, entry.amount
        note(game, Event.CORRECTED_JAIL, player.seat, NONE, game.jail, entry.amount)


@part
def _require_possible(game: Game, is_possible: bool) -> None:
    require(game, Fault.LEGAL if is_possible else Fault.IMPOSSIBLE)


@part
def _correct_owner(game: Game, entry: Any) -> None:
    deed = game.deeds[game.squares[entry.subject].deed]
    require_in_game(game, entry.other)
    require(game, Fault.LEGAL if deed.owner == entry.seat else Fault.NOT_OWNER)
    require(game, Fault.HAS_BUILDINGS if game.groups[deed.group].buildings else Fault.LEGAL)
    if deed.mortgaged and entry.other == BANK:
        set_mortgaged(game, deed, False)
    set_owner(game, deed, entry.other)
    note(game, Event.CORRECTED_OWNER, entry.seat, entry.other, deed.square, 0)


@part
def _correct_cards(game: Game, player: Player, cards: int) -> None:
    while player.jail_cards > cards:
        pass_jail_card(game, player, BANK)
    for number in range(game.card_count):
        card = game.cards[number]
        is_free = card.action == CardAction.JAIL_CARD and card.holder == BANK
        if is_free and player.jail_cards < cards:
            hand_jail_card(game, player, card)
    _require_possible(game, player.jail_cards == cards)
    note(game, Event.CORRECTED_CARDS, player.seat, NONE, NONE, cards)
