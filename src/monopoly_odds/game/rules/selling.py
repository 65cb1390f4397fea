"""Raising cash: mortgaging deeds, and selling buildings back to the bank at half their cost."""

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.events import Event
from monopoly_odds.game.holdings import houses_at, pay, resale, set_level, set_mortgaged
from monopoly_odds.game.players.money import deed_to_give_up
from monopoly_odds.game.state import BANK, Game, Group, Player, Title
from monopoly_odds.model.deed import HOTEL


@part
def can_raise(player: Player, amount: int) -> bool:
    """Whether selling every building and mortgaging every deed would cover `amount`."""
    return bool(player.cash + player.assets >= amount)


@apart
def _raise_cash(game: Game, player: Player, amount: int) -> None:
    while player.cash < amount:
        deed = game.deeds[deed_to_give_up(game, player)]
        if deed.level == 0:
            set_mortgaged(game, deed, True)
            pay(game, game.players[BANK], player, deed.mortgage, Event.MORTGAGE, deed.square)
        elif deed.level == HOTEL and game.houses < HOTEL - 1:
            _break_down(game, game.groups[deed.group])
        else:
            sell_down_to(game, deed, deed.level - 1)


@part
def spend(game: Game, player: Player, payee: Player, amount: int, why: Event, square: int) -> None:
    """Pay an amount that the player can raise."""
    if player.cash < amount:
        _raise_cash(game, player, amount)
    pay(game, player, payee, amount, why, square)


@apart
def _break_down(game: Game, group: Group) -> None:
    """The bank lacks the houses to replace a hotel. To stay even, the set loses all its hotels,
    and shares out its own houses and the bank's."""
    houses = game.houses
    for number in range(group.first, group.stop):
        houses += houses_at(game.deeds[number].level)
    for number in range(group.first, group.stop):
        share = houses // (group.stop - number)
        sell_down_to(game, game.deeds[number], share)
        houses -= share


@part
def sell_down_to(game: Game, street: Title, level: int) -> None:
    if level < street.level:
        refund = (street.level - level) * resale(street)
        set_level(game, street, level)
        pay(game, game.players[BANK], game.players[street.owner], refund, Event.SALE, street.square)
