"""Going through a record turn by turn: everyone's chance, luck and play, and a hint at its end."""

from monopoly_odds.coach.book import BATCH, EVERYONE, Book
from monopoly_odds.coach.grading import grade, grade_what_was_missed
from monopoly_odds.coach.trials import first_choice, frame, keep, play_on, run_of, what_experts_do
from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.engine import play_games
from monopoly_odds.game.record.codes import Need
from monopoly_odds.game.record.state import NONE, Game
from monopoly_odds.game.rules.start import start_from_here
from monopoly_odds.judge.deal import TRUCE

# Less than the adviser's look-ahead, since a game has hundreds of these.
CHART_GAMES, CHART_ROUNDS = 3 * BATCH, 4


@apart
def open_book(game: Game, book: Book, count: int, graded: int, since: int) -> None:
    """For a table of experts that starts where the record does, and has its entries on the tape.
    They must have been played through once, since a fault in them would stop a trial.

    With no seat to grade, the book keeps the chances instead, from before the first throw.
    """
    tape = game.tape
    tape.people, tape.at_table, tape.is_written, game.is_logged = 0, False, False, False
    book.count, book.graded, book.since, book.free = count, graded, since, count
    book.first = book.stop = book.decision_count = 0
    book.round = game.start.round
    for seat in range(game.seats):
        book.chances[seat] = book.luck[seat] = book.play[seat] = 0.0
        book.reminded_until[seat] = 0
    if not graded:
        frame(book, 0, 0, 0, 0)
        _account_for(game, book, True)
        for seat in range(game.seats):
            book.luck[seat] = 0.0


@apart
def _play_turn(game: Game, book: Book) -> None:
    tape = game.tape
    tape.first, tape.stop, game.trades_from = book.first, book.count, 0
    tape.finished = tape.resting = 0
    play_games(game, 0, 1, 1, book.results[0])


@apart
def _next_turn(game: Game, book: Book) -> None:
    if book.stop:
        _play_turn(game, book)
        start_from_here(game)
    book.first, book.round, book.mover = book.stop, game.start.round, game.start.turn
    _play_turn(game, book)
    book.stop, book.after_move = game.tape.next, game.tape.after_move


@apart
def grade_turn(game: Game, book: Book) -> None:
    """Go on to the next turn, and add its decisions to the book."""
    _next_turn(game, book)
    place = book.first if book.graded and book.stop >= book.since else book.stop
    while place < book.stop:
        place = grade(game, book, place, book.stop)
    grade_what_was_missed(game, book)


@apart
def review_turn(game: Game, book: Book) -> None:
    """The book then has the next turn's decisions or, if no seat is graded, the chances after it.
    So two books can share the work.

    The chances are judged after each run of throws and cards, and after each run of decisions. The
    first kind of change is luck, and the second is play.
    """
    book.decision_count, book.free = 0, book.count
    grade_turn(game, book)
    place = book.first
    while not book.graded:
        decided = _end_of_run(game, place, book.stop, True)
        frame(book, decided, 0, 0, 0)
        _account_for(game, book, True)
        place = _end_of_run(game, decided, book.stop, False)
        is_last = place == book.stop
        # To do nothing is a decision too, where experts would have done something.
        if place > decided or (place < book.count and what_experts_do(game, book, 1)[1]):
            frame(book, place, 0, EVERYONE * (is_last and place < book.count), 0)
            _account_for(game, book, False)
        if is_last:
            return


@part
def _end_of_run(game: Game, place: int, stop: int, is_luck: bool) -> int:
    while place < stop and (game.tape.entries[place].need < Need.BUY.value) == is_luck:
        place += 1
    return place


@apart
def _account_for(game: Game, book: Book, is_luck: bool) -> None:
    """The change in everyone's chance up to the framed moment."""
    results = book.results[0]
    for seat in range(game.seats):
        _add(book, seat, -book.chances[seat], is_luck)
    for number in range(0, CHART_GAMES, BATCH):
        play_on(game, book, (0, 0), number, CHART_ROUNDS, results)
        for seat in range(game.seats):
            total = 0.0
            for row in range(BATCH):
                total += results[row].chances[seat]
            _add(book, seat, total / CHART_GAMES, is_luck)


@part
def _add(book: Book, seat: int, change: float, is_luck: bool) -> None:
    book.chances[seat] += change
    book.luck[seat] += change * is_luck
    book.play[seat] += change * (not is_luck)


@apart
def chart_end(game: Game, book: Book) -> None:
    """The chances where the record stops, as its chart ends with them."""
    _go_to_last_turn(game, book)
    frame(book, book.count, 0, 0, 0)
    _account_for(game, book, True)


@part
def _go_to_last_turn(game: Game, book: Book) -> None:
    while book.stop < book.count:
        _next_turn(game, book)


@apart
def find_hint(game: Game, book: Book, seat: int, need: int) -> None:
    """For the question at which the record stops: the expert's answer, unless the review would find
    a better one. So a tutor never faults a hint."""
    _go_to_last_turn(game, book)
    asked = book.count
    if need == Need.AUCTION.value:  # at a real table, where everyone may want one
        frame(book, asked, 0, 0, 0)
        done = what_experts_do(game, book, 1)
        book.hint[0], book.hint[1] = done[0], run_of(game, done, Need.BID.value, NONE)
        return
    for truce in (0, TRUCE):  # which leaves building, if a trade is found wanting
        book.count = book.free = asked
        book.decision_count, book.graded, book.since = 0, 1 << seat, asked
        frame(book, asked, truce, EVERYONE ^ (need != Need.JAIL.value) << seat, 0)
        hint = keep(game, book, first_choice(game, what_experts_do(game, book, 2), seat))
        book.count = book.free
        if hint[1]:
            _grade_hint(game, book, asked)
        if book.decision_count:
            hint = book.decisions[0].best[0], book.decisions[0].best[1]
        book.hint[0], book.hint[1] = hint
        if hint[1] or not book.decision_count:
            return


@part
def _grade_hint(game: Game, book: Book, place: int) -> None:
    """An answer to an offer is graded with that offer."""
    entries = game.tape.entries
    if entries[place].need == Need.ACCEPT.value:
        while entries[place].need == Need.ACCEPT.value:
            place -= 1
        while place and entries[place - 1].need == Need.OFFER.value:
            place -= 1
    grade(game, book, place, book.count)
