"""The decks: shuffled once, drawn from the top, and returned to the bottom."""

from monopoly_odds.compiled.parts import apart, only_with, part
from monopoly_odds.compiled.sfc64 import below
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.legal import Fault, require
from monopoly_odds.game.record.codes import Act, CardAction, Need
from monopoly_odds.game.record.state import BANK, NONE, Card, Deck, Game, Player
from monopoly_odds.game.tape import entry_for, is_running, mark, tells_chance


@part
def shuffle(game: Game, deck: Deck) -> None:
    """Shuffle the cards that no player holds, by putting each in a random place."""
    deck.top = deck.count = 0
    for number in range(deck.first, deck.first + deck.size):
        if game.cards[number].holder == BANK:
            place = deck.first + below(game.shuffles, deck.count + 1)
            game.pile[deck.first + deck.count] = game.pile[place]
            game.pile[place] = number
            deck.count += 1


@part
def draw(game: Game, player: Player, deck: Deck) -> int:
    if _is_taped(game, player, deck):
        deck = game.decks[game.answer]
    number = _take_top(game, player, deck)
    note(game, Event.DRAW, player.seat, NONE, number, 0)
    return number


@part
def _take_top(game: Game, player: Player, deck: Deck) -> int:
    """The card goes to the bottom, unless it is a jail card for the player to keep."""
    number: int = game.pile[deck.first + deck.top]
    deck.top = deck.top + 1 if deck.top + 1 < deck.size else 0
    deck.count -= 1
    if game.cards[number].action == CardAction.JAIL_CARD:
        game.cards[number].holder = player.seat
        player.jail_cards += 1
    else:
        _put_under(game, deck, number)
    return number


@part
def hand_jail_card(game: Game, player: Player, card: Card) -> None:
    """From wherever it lies in its deck."""
    _is_found(game, card.first_copy)
    _take_top(game, player, game.decks[game.answer])


@only_with("tape")
def _is_taped(game: Game, player: Player, deck: Deck) -> bool:
    """If a tape is running, have the card that counts on top of deck number `game.answer`."""
    if not is_running(game):
        return False
    _tape_card(game, player, deck)
    return True


@apart
def _tape_card(game: Game, player: Player, deck: Deck) -> None:
    wanted = game.cards[game.pile[deck.first + deck.top]].first_copy
    game.answer = game.cards[wanted].deck
    if tells_chance(game):
        wanted = entry_for(game, Need.CARD, player.seat, Act.DRAW, Act.DRAW).subject
        is_here = game.cards[wanted].deck == game.answer
        require(game, Fault.LEGAL if is_here and _is_found(game, wanted) else Fault.IMPOSSIBLE)
    mark(game, Need.CARD, Act.DRAW.value, player.seat, NONE, wanted, 0)


@apart
def _is_found(game: Game, wanted: int) -> bool:
    """Bring a copy of the card to the top. A position does not say which jail cards the players
    hold, so if this one seems to be held, another deck's stands in for it."""
    is_jail_card = game.cards[wanted].action == CardAction.JAIL_CARD
    for offset in range(game.deck_count):
        game.answer = (game.cards[wanted].deck + offset) % game.deck_count
        deck = game.decks[game.answer]
        for depth in range(deck.count):
            top, place = deck.first + deck.top, deck.first + (deck.top + depth) % deck.size
            card = game.cards[game.pile[place]]
            stands_in = is_jail_card and offset > 0 and card.action == CardAction.JAIL_CARD
            if card.first_copy == wanted or stands_in:
                game.pile[top], game.pile[place] = game.pile[place], game.pile[top]
                return True
    return False


@part
def _put_under(game: Game, deck: Deck, number: int) -> None:
    place = deck.top + deck.count
    game.pile[deck.first + (place if place < deck.size else place - deck.size)] = number
    deck.count += 1


@part
def pass_jail_card(game: Game, player: Player, receiver: int) -> None:
    """Give one of the player's jail cards to another player, or to the BANK for its deck."""
    number = 0
    while game.cards[number].holder != player.seat:
        number += 1
    card = game.cards[number]
    card.holder = receiver
    player.jail_cards -= 1
    if receiver == BANK:
        _put_under(game, game.decks[card.deck], number)
    else:
        game.players[receiver].jail_cards += 1
        note(game, Event.JAIL_CARD, player.seat, receiver, NONE, 0)
