"""A game that is followed or played on the page. Its tape is played afresh after each tap."""

from typing import Any

from monopoly_odds.coach import turns
from monopoly_odds.coach.book import EVERYONE
from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.engine import RESUME, play_game
from monopoly_odds.game.legal import action_fault
from monopoly_odds.game.record.codes import BUILD, LIFT, Act, Need
from monopoly_odds.game.record.ledger import resale
from monopoly_odds.game.record.state import BANK, NONE, Game, Title
from monopoly_odds.game.rules.ending import goes_on, winner
from monopoly_odds.game.rules.start import start
from monopoly_odds.phone.engine.desk import GIVEN, Desk
from monopoly_odds.phone.engine.positions import lay, read


@apart
def deal(desk: Desk) -> None:
    """The position once the rules' deeds have been dealt."""
    lay(desk, GIVEN)
    desk.game.rules.deeds_dealt = desk.settings.deeds_dealt
    start(desk.game, desk.asked.match.number)
    read(desk, desk.found.after)


@apart
def _lay_start(desk: Desk) -> None:
    lay(desk, GIVEN)
    desk.game.start.may_build, desk.game.last_round = False, desk.game.rules.round_limit


@apart
def replay(desk: Desk) -> None:
    """This is stopped at a question for a person, or at a fault. `look_round` tells the rest."""
    game, tape, match = desk.game, desk.game.tape, desk.asked.match
    _lay_start(desk)
    for seat in range(game.seats):
        game.lineup[seat] = desk.policies[match.policies[seat]]
    tape.stop, tape.people, tape.at_table = match.count, match.people, match.at_table
    tape.finished = EVERYONE * match.is_settled
    tape.is_written = game.is_logged = True
    game.event_count = 0
    play_game(game, match.number, 0, desk.found.result)
    while goes_on(game) and game.turns < match.turns:
        game.event_count *= 2 * game.event_count < len(game.events)  # the oldest make room
        play_game(game, RESUME, 1, desk.found.result)


@apart
def look_round(desk: Desk) -> None:
    """How the game stands where `replay` left it, and the answers that people could give."""
    game, found, now = desk.game, desk.found, desk.standing
    now.waiting, now.fault, now.turns = game.tape.waiting, game.fault, game.turns
    now.next, now.stop, now.event_count = game.tape.next, game.tape.stop, game.event_count
    now.mover, now.winner, now.count = game.turn, winner(game), 0
    for seat in range(game.seats):
        now.is_out[seat] = game.players[seat].bankrupt
    read(desk, found.after)
    if now.waiting.need not in (Need.NOTHING.value, Need.THROW.value, Need.JAIL.value):
        found.after.turn = game.players[game.turn].next_seat
    _list_answers(desk, now.waiting.need, game.turn)
    for number in range(game.deed_count):
        deed = game.deeds[game.board_order[number]]
        found.rents[deed.square] = deed.rent
        for action in range(BUILD, LIFT + 1 if deed.owner != BANK else BUILD):
            answer = _add(desk, Act.BUILD.value + action - BUILD, deed.owner, deed.square, 0)
            answer.fault = action_fault(game, game.players[deed.owner], action, deed).value
            answer.cash = _cash_for(deed, action)


@part
def _cash_for(deed: Title, action: int) -> int:
    return int(
        (deed.house_cost, resale(deed), deed.mortgage, deed.mortgage + deed.interest)[
            action - BUILD
        ]
    )


@part
def _list_answers(desk: Desk, need: int, seat: int) -> None:
    game = desk.game
    if need in (Need.THROW.value, Need.THROW_FOR_RENT.value, Need.JAIL.value):
        for number in range(game.throw_count):
            _list_throw(desk, seat, number, need == Need.THROW.value)
    elif need == Need.CARD.value:
        deck = game.decks[game.squares[game.players[seat].square].deck]
        for number in range(deck.first, deck.first + deck.size):
            if game.cards[number].first_copy == number:
                _add(desk, Act.DRAW.value, seat, number, 0)
    elif need == Need.MOVE.value:
        for choice in range(game.move_count):
            answer = _add(desk, Act.MOVE.value, seat, 0, game.moves[choice])
            answer.square = _ahead(game, seat, game.moves[choice])


@part
def _list_throw(desk: Desk, seat: int, number: int, moves: bool) -> None:
    """Unless one like it is listed. The order of two dice makes no difference."""
    game, throw, now = desk.game, desk.game.throws[number], desk.standing
    act, total = Act.THROW.value + throw.is_double, throw.total + 0
    die = min(throw.first + 0, total - throw.first) * game.rules.speed_die
    for place in range(now.count):
        listed = now.answers[place]
        if (listed.act, listed.amount, listed.subject) == (act, total, die):
            return
    answer = _add(desk, act, seat, die, total)
    if moves and not (game.players[seat].jailed or game.rules.speed_die):
        answer.square = _ahead(game, seat, total)


@part
def _ahead(game: Game, seat: int, steps: int) -> int:
    return int((game.players[seat].square + steps) % game.size)


@apart
def _add(desk: Desk, act: int, seat: int, subject: int, amount: int) -> Any:
    now = desk.standing
    now.count = min(now.count + 1, len(now.answers))
    answer = now.answers[now.count - 1]
    answer.act, answer.seat, answer.subject, answer.amount = act, seat, subject, amount
    answer.square, answer.cash, answer.fault = NONE, 0, 0
    return answer


@apart
def open_book(desk: Desk) -> None:
    match = desk.asked.match
    _lay_start(desk)
    turns.open_book(desk.game, desk.book, match.count, match.graded, match.since)


@apart
def tutor(desk: Desk) -> None:
    """The decisions of one seat since some entry."""
    open_book(desk)
    desk.book.reminded_until[desk.asked.seat] = desk.asked.match.reminded_until
    while desk.book.stop < desk.book.count:
        turns.grade_turn(desk.game, desk.book)
