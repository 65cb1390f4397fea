"""What to spend spare money on: buildings, and lifting mortgages."""

from monopoly_odds.compiled.parts import apart, either, part
from monopoly_odds.game.holdings import is_full_street_set
from monopoly_odds.game.players.money import budget
from monopoly_odds.game.state import NONE, UNLIMITED, Game, Player, Title
from monopoly_odds.game.subsets import after, first
from monopoly_odds.model.deed import HOTEL


@part
def set_to_build_on(game: Game, player: Player, houses: bool, hotels: bool) -> int:
    """The full set on which buildings of the kinds on offer pay best, or NONE."""
    best, most = NONE, 0
    top = _top_level(game, player)
    index = first(player.full_sets)
    while index != NONE:
        group = game.groups[index]
        is_wanted = (group.level < top) & either(group.level == HOTEL - 1, hotels, houses)
        payoff = either(is_wanted, group.payoff[group.level], 0)
        best, most = either(payoff > most, index, best), max(most, payoff)
        index = after(player.full_sets, index)
    return best


@part
def will_spend(game: Game, player: Player, cost: int, is_to_build: bool) -> bool:
    """If not, the player saves up, and notes the cash at which to be asked again."""
    would_mortgage = player.policy.mortgage_to_build & is_to_build
    if cost <= budget(game, player, would_mortgage):
        return True
    save_for(game, player, cost + player.policy.reserve - would_mortgage * player.credit)
    return False


@part
def save_for(game: Game, player: Player, cash: int) -> None:
    depends_on_others = (game.houses == 0) | (game.hotels == 0) | player.policy.hoard
    player.saving_for = 0 if depends_on_others else cash


@part
def _top_level(game: Game, player: Player) -> int:
    """The level at which the player stops building, as things stand."""
    level: int = player.policy.max_level
    if player.policy.hoard and game.rules.houses != UNLIMITED and _rival_has_room(game, player):
        return min(level, HOTEL - 1)
    return level


@apart
def _rival_has_room(game: Game, player: Player) -> bool:
    for index in range(game.group_count):
        group = game.groups[index]
        if is_full_street_set(group) & (group.owner != player.seat) & (group.level < HOTEL - 1):
            return True
    return False


@part
def buildings_wanted(game: Game, player: Player, hotels: bool) -> int:
    """How many houses, or hotels, the player has the room and the money for."""
    funds, top = budget(game, player, player.policy.mortgage_to_build), _top_level(game, player)
    wanted = 0
    index = first(player.full_sets)
    while index != NONE:
        group = game.groups[index]
        room = min(top, HOTEL - 1 + hotels) * group.size - group.buildings
        is_ready = (group.mortgages == 0) & (hotels == (group.level == HOTEL - 1))
        if is_ready & (room > 0) & (group.house_cost <= funds):
            count = min(room, funds // group.house_cost) if group.house_cost else room
            wanted += count
            funds -= count * group.house_cost
        index = after(player.full_sets, index)
    return wanted


@part
def building_limit(game: Game, player: Player, street: Title) -> int:
    """The most to bid for a scarce building on this street, or NONE."""
    funds = budget(game, player, player.policy.mortgage_to_build)
    if funds < street.house_cost:
        return NONE
    return min(funds, int(max(player.policy.key_bid, 1.0) * street.house_cost))
