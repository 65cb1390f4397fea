"""Lifting mortgages, and deeds that change hands with a mortgage on them."""

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.events import Event, note
from monopoly_odds.game.holdings import set_mortgaged, set_owner
from monopoly_odds.game.players.money import lifts_on_receipt
from monopoly_odds.game.rules.selling import spend
from monopoly_odds.game.state import BANK, NONE, Game, Player, Title
from monopoly_odds.game.subsets import after, first


@part
def lift(game: Game, player: Player, deed: Title, cost: int) -> None:
    spend(game, player, game.players[BANK], cost, Event.LIFT, deed.square)
    set_mortgaged(game, deed, False)


@part
def hand_over(game: Game, deed: Title, receiver: int) -> int:
    """Pass a deed on as it is. Returns the interest that the receiver now owes the bank."""
    note(game, Event.DEED, deed.owner, receiver, deed.square, deed.mortgaged + 0)
    set_owner(game, deed, receiver)
    deed.just_received = deed.mortgaged
    interest: int = deed.mortgaged * deed.interest
    return interest


@apart
def take_over_mortgages(game: Game, player: Player, interest: int) -> None:
    """Pay the interest on the deeds just received. Lifting one now costs only its principal."""
    spend(game, player, game.players[BANK], interest, Event.INTEREST, NONE)
    number = first(player.mortgaged)
    while number != NONE:
        deed = game.deeds[number]
        if deed.just_received and lifts_on_receipt(game, player, deed):
            lift(game, player, deed, deed.mortgage)
        deed.just_received = False
        number = after(player.mortgaged, number)
