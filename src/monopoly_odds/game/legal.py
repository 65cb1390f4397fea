"""Which answers the rules allow. Each check returns the first fault that it finds, or LEGAL."""

from enum import IntEnum, auto

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.compiled.primitives import lowest_bit, stop_if
from monopoly_odds.game.record.codes import BUILD, BUILD_LEVEL, LIFT, MORTGAGE, SELL
from monopoly_odds.game.record.ledger import can_raise
from monopoly_odds.game.record.state import NONE, Game, Player, Title
from monopoly_odds.game.record.subsets import after, first


class Fault(IntEnum):
    LEGAL = 0
    NOT_OWNER = auto()
    TAKES_NO_BUILDINGS = auto()
    NO_FULL_SET = auto()
    SET_IS_MORTGAGED = auto()
    HAS_HOTEL = auto()
    UNEVEN = auto()
    NONE_LEFT = auto()
    WRONG_BUILDING = auto()
    NO_BUILDINGS = auto()
    HAS_BUILDINGS = auto()
    IS_MORTGAGED = auto()
    NOT_MORTGAGED = auto()
    NO_CASH = auto()
    CANNOT_RAISE = auto()
    RAISES_NOTHING = auto()
    BELOW_ZERO = auto()
    NOT_ON_OFFER = auto()
    NO_PARTNER = auto()
    NOT_THEIRS = auto()
    NO_CARD = auto()
    NO_GOODS = auto()
    ENDLESS = auto()
    OUT_OF_PLACE = auto()
    IS_OUT = auto()
    IMPOSSIBLE = auto()
    FIRST_LAP = auto()
    LONG_TAPE = auto()


REASONS = {
    Fault.NOT_OWNER: "the player does not own that deed",
    Fault.TAKES_NO_BUILDINGS: "that deed takes no buildings",
    Fault.NO_FULL_SET: "the player does not own the whole set",
    Fault.SET_IS_MORTGAGED: "a deed of that set is mortgaged",
    Fault.HAS_HOTEL: "that street has a hotel already",
    Fault.UNEVEN: "the buildings on a set must stay even",
    Fault.NONE_LEFT: "the bank has no such building left",
    Fault.WRONG_BUILDING: "that street does not take the building on sale next",
    Fault.NO_BUILDINGS: "that deed has no building to sell",
    Fault.HAS_BUILDINGS: "the buildings on that set must be sold first",
    Fault.IS_MORTGAGED: "that deed is mortgaged already",
    Fault.NOT_MORTGAGED: "that deed is not mortgaged",
    Fault.NO_CASH: "the player lacks the cash, and must mortgage or sell first",
    Fault.CANNOT_RAISE: "that is more than could be raised by selling and mortgaging everything",
    Fault.RAISES_NOTHING: "only selling or mortgaging raises cash",
    Fault.BELOW_ZERO: "the number cannot be below 0",
    Fault.NOT_ON_OFFER: "that square is not one of the choices",
    Fault.NO_PARTNER: "the partner must be another player who is still in the game",
    Fault.NOT_THEIRS: "a deed in the trade does not belong to the side that would give it",
    Fault.NO_CARD: "the side that would give a jail card does not have it",
    Fault.NO_GOODS: "a trade must include a deed or a jail card",
    Fault.ENDLESS: "the player never finishes",
    Fault.OUT_OF_PLACE: "that cannot come next",
    Fault.IS_OUT: "that player is out of the game",
    Fault.IMPOSSIBLE: "this game's board, dice and cards do not allow that",
    Fault.FIRST_LAP: "the player may not buy or bid before passing Go",
    Fault.LONG_TAPE: "the game, or this turn of it, is too long for a record",
}


@part
def require(game: Game, fault: Fault) -> None:
    if fault != Fault.LEGAL:
        game.fault = fault.value
        stop_if(True)


@part
def payment_fault(player: Player, amount: int) -> Fault:
    if amount < 0:
        return Fault.BELOW_ZERO
    return Fault.LEGAL if amount == 0 or can_raise(player, amount) else Fault.CANNOT_RAISE


@part
def action_fault(game: Game, player: Player, action: int, deed: Title) -> Fault:
    """For building on a deed, selling from it, mortgaging it or lifting its mortgage."""
    if (action == BUILD) | (action == BUILD_LEVEL):
        fault = site_fault(game, player, deed)
        return Fault.NO_CASH if fault == Fault.LEGAL and player.cash < deed.house_cost else fault
    if action != LIFT:
        return raising_fault(game, player, action, deed)
    if deed.owner != player.seat:
        return Fault.NOT_OWNER
    if not deed.mortgaged:
        return Fault.NOT_MORTGAGED
    return Fault.NO_CASH if player.cash < deed.mortgage + deed.interest else Fault.LEGAL


@part
def site_fault(game: Game, player: Player, deed: Title) -> Fault:
    """Whether the player may put one more building on the deed, money aside."""
    group = game.groups[deed.group]
    if group.owner != player.seat:
        return Fault.NO_FULL_SET if deed.owner == player.seat else Fault.NOT_OWNER
    if deed.level == group.top:
        return Fault.HAS_HOTEL if group.top else Fault.TAKES_NO_BUILDINGS
    if group.mortgages:
        return Fault.SET_IS_MORTGAGED
    if deed.level > group.level:
        return Fault.UNEVEN
    return Fault.LEGAL if supply(game, needs_hotel(game, deed)) > 0 else Fault.NONE_LEFT


@part
def needs_hotel(game: Game, street: Title) -> bool:
    """Whether the street's next building is a hotel."""
    return bool(street.level == game.rules.hotel - 1)


@part
def supply(game: Game, hotels: bool) -> int:
    return int(game.hotels if hotels else game.houses)


@part
def raising_fault(game: Game, player: Player, action: int, deed: Title) -> Fault:
    group = game.groups[deed.group]
    if (action != SELL) & (action != MORTGAGE):
        return Fault.RAISES_NOTHING
    if deed.owner != player.seat:
        return Fault.NOT_OWNER
    if action == MORTGAGE:
        if deed.mortgaged:
            return Fault.IS_MORTGAGED
        return Fault.HAS_BUILDINGS if group.buildings else Fault.LEGAL
    if deed.level == 0:
        return Fault.NO_BUILDINGS
    return Fault.LEGAL if deed.level * group.size >= group.buildings else Fault.UNEVEN


@apart
def trade_fault(game: Game) -> Fault:
    """For the trade on offer."""
    trade, has_goods, interest = game.trade, False, 0
    index = first(trade.sets)
    while index != NONE:
        group, has_goods = game.groups[index], True
        if group.buildings:
            return Fault.HAS_BUILDINGS
        for number in range(group.first, group.stop):
            deed = game.deeds[number]
            interest += deed.mortgaged * deed.interest
            if (deed.goes_to != NONE) & (trade.parties >> deed.owner & 1 == 0):
                return Fault.NOT_THEIRS
        index = after(trade.sets, index)
    parties = trade.parties
    while parties:
        party, parties = game.players[lowest_bit(parties)], parties & parties - 1
        has_goods |= party.gets_cards != 0
        if party.bankrupt:
            return Fault.NO_PARTNER
        if party.jail_cards + party.gets_cards < 0:
            return Fault.NO_CARD
        if party.cash + party.gets_cash < interest and _means(game, party) + party.gets_cash < 0:
            return Fault.CANNOT_RAISE
    return Fault.LEGAL if has_goods else Fault.NO_GOODS


@part
def _means(game: Game, player: Player) -> int:
    """All that the player could raise once the deeds have changed hands and it has paid the
    interest on them, before the trade's own cash."""
    means: int = player.cash + player.assets
    index = first(game.trade.sets)
    while index != NONE:
        for number in range(game.groups[index].first, game.groups[index].stop):
            deed = game.deeds[number]
            if deed.goes_to == player.seat:
                means += -deed.interest if deed.mortgaged else deed.mortgage
            elif (deed.goes_to != NONE) & (deed.owner == player.seat) & (not deed.mortgaged):
                means -= deed.mortgage
        index = after(game.trade.sets, index)
    return means
