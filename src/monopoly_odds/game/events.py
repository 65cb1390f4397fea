"""What can happen in a game, and the log of it. narration.py puts each event into words."""

from enum import IntEnum, auto

from monopoly_odds.compiled.parts import apart, part
from monopoly_odds.game.record.state import Game


class Event(IntEnum):
    # Payments: `seat` pays `amount` to `other`. The subject, if any, is a square.
    SALARY = auto()
    TAX = auto()
    JACKPOT = auto()
    SEED = auto()
    BONUS = auto()
    FINE = auto()
    CARD_MONEY = auto()
    RENT = auto()
    PURCHASE = auto()
    WINNING_BID = auto()
    HOUSE = auto()
    HOTEL = auto()
    SALE = auto()
    MORTGAGE = auto()
    LIFT = auto()
    INTEREST = auto()
    TRADE_MONEY = auto()
    PAYMENT = auto()  # that no rule asked for
    REMAINS = auto()
    # All else.
    TURN = auto()  # subject: the round. amount: cash
    ROLL = auto()  # subject: 1 for a double. amount: the total
    SPEED_DIE = auto()  # amount: its face
    THREE_ALIKE = auto()
    ADVANCES = auto()
    ARRIVAL = auto()
    DRAW = auto()  # subject: the card
    JAILED = auto()
    STAYS = auto()
    RELEASED = auto()
    USES_CARD = auto()
    DECLINES = auto()
    TOO_EARLY = auto()  # to buy: the player has yet to pass Go
    UNSOLD = auto()
    SHORTAGE = auto()
    TRADE = auto()
    HAS_CASH = auto()  # before a trade, for each player
    HAS_DEED = auto()  # and for each of its deeds. amount: the level, or -1 if mortgaged
    DEED = auto()  # from `seat` to `other`. amount: 1 if it is mortgaged
    JAIL_CARD = auto()  # from `seat` to `other`
    CANCELLED = auto()
    BANKRUPT = auto()  # to `other`. amount: the debt
    RESIGNS = auto()
    REFUSES = auto()  # a trade that `other` offered
    SKIPS = auto()
    # Corrections. The subject is a square.
    CORRECTED_OWNER = auto()
    CORRECTED_SQUARE = auto()
    CORRECTED_JAIL = auto()  # amount: the turn in jail that comes next
    CORRECTED_CARDS = auto()  # amount: the jail cards now held


@part
def note(game: Game, kind: Event, seat: int, other: int, subject: int, amount: int) -> None:
    if len(game.events) and game.is_logged:
        _write(game, kind, seat, other, subject, amount)


@apart
def _write(game: Game, kind: Event, seat: int, other: int, subject: int, amount: int) -> None:
    is_empty_payment = kind.value <= Event.REMAINS.value and amount == 0
    if game.event_count < len(game.events) and not is_empty_payment:
        event = game.events[game.event_count]
        event.kind = kind.value
        event.seat = seat
        event.other = other
        event.subject = subject
        event.amount = amount
        game.event_count += 1
