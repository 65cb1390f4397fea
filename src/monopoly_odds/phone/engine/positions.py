"""Making a position the one that games start from, reading one back, and checking one."""

from typing import Any

from monopoly_odds.compiled.lanes import store
from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.compiled.primitives import stop_if
from monopoly_odds.game.options.trying import funds
from monopoly_odds.game.record.codes import SquareKind
from monopoly_odds.game.record.state import BANK, JACKPOT, NONE, Game
from monopoly_odds.game.rules.start import start
from monopoly_odds.model.limits import MAX_MONEY, MAX_PLAYERS
from monopoly_odds.phone.engine.desk import GIVEN, TRIED, Desk, Flaw


@apart
def lay(desk: Desk, place: int) -> None:
    """As `lay_position` does in game/record/layout.py."""
    game, begun = desk.game, desk.positions[place]
    at, ends = begun.at, desk.settings.ends_at_bankruptcy
    game.seats, game.rules.deeds_dealt = at.seats, 0
    for word in range(3):
        game.key[word] = desk.settings.keys[at.seats][word]
    game.rules.survivors = max(at.seats + at.bankruptcies - ends, 1) if ends else 1
    game.last_round = min(at.round - 1 + game.max_rounds, game.rules.round_limit)
    game.start.turn, game.start.round, game.start.jackpot = at.turn, at.round, at.jackpot
    game.start.leave_jail, game.start.auction = begun.leave_jail, begun.auction
    game.start.may_build, game.start.have_built = True, begun.have_built
    game.estranged, game.trades_from = begun.estranged, at.round + begun.truce if begun.truce else 0
    _clear_tape(game)
    for row in range(len(game.judge.now.inputs)):
        store(game.judge.now.inputs[row], 0.0)
    for seat in range(at.seats):
        own, given = game.players[seat].start, at.players[seat]
        game.lineup[seat] = desk.policies[0]
        own.cash, own.square, own.jailed = given.cash, given.square, given.jailed
        own.jail_cards, own.laps = given.cards, int(given.passed_go)
    game.start.holding_count = 0
    for square in range(game.size):
        if at.owners[square] != BANK:
            held = game.holdings[game.start.holding_count]
            held.deed, held.owner = game.squares[square].deed, at.owners[square]
            held.level, held.mortgaged = at.levels[square], at.mortgaged[square] > 0
            game.start.holding_count += 1


@part
def _clear_tape(game: Game) -> None:
    tape = game.tape
    tape.first = tape.stop = tape.people = tape.finished = tape.resting = game.start.out = 0
    tape.at_table = tape.is_written = game.is_logged = False


@apart
def spread(desk: Desk, place: int) -> None:
    """Put the position on the table just as it is, even with cash below 0."""
    game = desk.game
    lay(desk, place)
    for seat in range(game.seats):
        game.players[seat].start.cash = 0
    start(game, 0)
    for seat in range(game.seats):
        game.players[seat].cash = desk.positions[place].at.players[seat].cash


@apart
def spare(desk: Desk, place: int, seat: int) -> int:
    """The most that the player could pay there, without touching a full set."""
    spread(desk, place)
    return funds(desk.game, desk.game.players[seat])


@apart
def settle(desk: Desk, place: int, into: Any) -> None:
    """The position once anyone whose cash is below 0 has raised the rest, as the expert would."""
    lay(desk, place)
    start(desk.game, 0)
    read(desk, into)


@apart
def read(desk: Desk, into: Any) -> None:
    """As things stand on the table."""
    game = desk.game
    into.seats, into.turn, into.round = game.seats, game.turn, game.round
    into.jackpot = game.players[JACKPOT].cash
    into.bankruptcies = desk.asked.position.bankruptcies
    for seat in range(game.seats):
        own, player = into.players[seat], game.players[seat]
        own.cash = player.cash + game.judge.extra_cash[seat]
        own.square, own.jailed = player.square, player.jailed
        own.cards, own.passed_go = player.jail_cards, player.laps > 0
    for square in range(game.size):
        into.owners[square], into.levels[square], into.mortgaged[square] = BANK, 0, False
    for number in range(game.deed_count):
        deed = game.deeds[number]
        into.owners[deed.square], into.levels[deed.square] = deed.owner, deed.level
        into.mortgaged[deed.square] = deed.mortgaged


@apart
def try_buying(desk: Desk, place: int, seat: int, price: int) -> None:
    """The given position, with the deed in question bought."""
    desk.positions[place] = desk.positions[GIVEN]
    desk.positions[place].at.owners[desk.asked.square] = seat
    desk.positions[place].at.players[seat].cash -= price


@apart
def refuse_if(desk: Desk, condition: bool, flaw: int, subject: int, amount: int) -> None:
    """End the task, and tell the script why."""
    if condition:
        desk.found.flaw, desk.found.subject, desk.found.amount = flaw, subject, amount
        stop_if(True)


@part
def require_funds(desk: Desk, seat: int) -> None:
    """In the position being tried."""
    left = spare(desk, TRIED, seat)
    refuse_if(desk, left < 0, Flaw.SHORT.value, seat, -left)


@apart
def check(desk: Desk) -> None:
    """Refuse the given position if `check` in game/position.py would."""
    game, at = desk.game, desk.positions[GIVEN].at
    _check_table(desk, at)
    cards = 0
    for seat in range(at.seats):
        _check_player(desk, at.players[seat], seat)
        cards += at.players[seat].cards
    supply = desk.settings.jail_cards
    refuse_if(desk, cards > supply, Flaw.JAIL_CARDS.value, cards, supply)
    for square in range(game.size):
        _check_holding(desk, at, square)
    spread(desk, GIVEN)
    for square in range(game.size):
        if at.levels[square]:
            _check_buildings(desk, at, square)
    houses, hotels = game.rules.houses, game.rules.hotels
    refuse_if(desk, game.houses < 0, Flaw.HOUSES.value, houses - game.houses, houses)
    refuse_if(desk, game.hotels < 0, Flaw.HOTELS.value, hotels - game.hotels, hotels)


@part
def _within(desk: Desk, value: int, least: int, most: int, flaw: int, subject: int) -> None:
    refuse_if(desk, (value < least) | (value > most), flaw, subject, most)


@part
def _check_table(desk: Desk, at: Any) -> None:
    rules, ends = desk.game.rules, desk.settings.ends_at_bankruptcy
    _within(desk, at.turn, 0, min(at.seats, MAX_PLAYERS) - 1, Flaw.TURN.value, 0)
    _within(desk, at.jackpot, 0, MAX_MONEY * (rules.fines_to == JACKPOT), Flaw.JACKPOT.value, 0)
    is_small = 0 < at.jackpot < rules.jackpot_seed
    refuse_if(desk, is_small, Flaw.SMALL_JACKPOT.value, 0, rules.jackpot_seed)
    _within(desk, at.round, 1, min(rules.round_limit, MAX_MONEY), Flaw.ROUND.value, 0)
    _within(desk, at.bankruptcies, 0, max(ends - 1, 0), Flaw.BANKRUPTCIES.value, 0)


@part
def _check_player(desk: Desk, player: Any, seat: int) -> None:
    game, cards = desk.game, desk.settings.jail_cards
    _within(desk, player.cash, 0, MAX_MONEY, Flaw.CASH.value, seat)
    _within(desk, player.square, 0, game.size - 1, Flaw.SQUARE.value, seat)
    is_sent_on = game.squares[player.square].kind == SquareKind.GO_TO_JAIL.value
    refuse_if(desk, is_sent_on, Flaw.SQUARE.value, seat, 0)
    longest = game.rules.max_jail_turns * (player.square == desk.settings.jail)
    _within(desk, player.jailed, 0, longest, Flaw.JAILED.value, seat)
    _within(desk, player.cards, 0, cards, Flaw.JAIL_CARDS.value, player.cards)


@part
def _check_holding(desk: Desk, at: Any, square: int) -> None:
    game, number, level = desk.game, desk.game.squares[square].deed, int(at.levels[square])
    if at.owners[square] == BANK:
        refuse_if(desk, (level | at.mortgaged[square]) != 0, Flaw.NO_OWNER.value, square, 0)
    else:
        last = NONE if number == NONE else at.seats - 1
        _within(desk, at.owners[square], 0, last, Flaw.OWNER.value, square)
        _within(desk, level, 0, game.groups[game.deeds[number].group].top, Flaw.LEVEL.value, square)


@part
def _check_buildings(desk: Desk, at: Any, square: int) -> None:
    game = desk.game
    group = game.groups[game.deeds[game.squares[square].deed].group]
    refuse_if(desk, group.owner == NONE, Flaw.NO_FULL_SET.value, square, 0)
    refuse_if(desk, group.mortgages > 0, Flaw.SET_IS_MORTGAGED.value, square, 0)
    for number in range(group.first, group.stop):
        is_behind = game.deeds[number].level < at.levels[square] - 1
        refuse_if(desk, is_behind, Flaw.UNEVEN.value, square, 0)
