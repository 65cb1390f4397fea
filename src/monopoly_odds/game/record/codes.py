"""The named numbers that compiled games use in place of words."""

from enum import IntEnum, auto


class SquareKind(IntEnum):
    """Those with a rule of their own, named as in the board file. Deeds and decks are apart."""

    TAX = auto()
    GO_TO_JAIL = auto()
    FREE_PARKING = auto()


class CardAction(IntEnum):
    """Named as in the board file."""

    ADVANCE = auto()
    GO_BACK_TO = auto()
    MOVE = auto()
    NEAREST = auto()
    GO_TO_JAIL = auto()
    JAIL_CARD = auto()
    COLLECT = auto()
    PAY = auto()
    COLLECT_FROM_EACH = auto()
    PAY_EACH = auto()
    REPAIRS = auto()
    NOTHING = auto()


class Question(IntEnum):
    """What the rules can ask a player. Each is a bit, and a method of `Player` in lower case."""

    BUY = 1 << 0
    BID = 1 << 1
    MANAGE = 1 << 2
    RAISE_CASH = 1 << 3
    LIFT_ON_RECEIPT = 1 << 4
    BUILDINGS_WANTED = 1 << 5
    BID_FOR_BUILDING = 1 << 6
    LEAVE_JAIL = 1 << 7
    CHOOSE_SQUARE = 1 << 8
    OFFERS = 1 << 9
    ACCEPT = 1 << 10


class Act(IntEnum):
    """What an entry on a game's tape says. docs/records.md says what each one does."""

    # The dice and the cards.
    THROW = auto()
    DOUBLE = auto()
    SPEED_DIE = auto()
    DRAW = auto()
    # Answers. Each no follows its yes.
    BUY = auto()
    DECLINE = auto()
    LEAVE_JAIL = auto()
    STAY = auto()
    LIFT_AT_ONCE = auto()
    KEEP_MORTGAGE = auto()
    ACCEPT = auto()
    REFUSE = auto()
    BID = auto()
    WIN = auto()
    UNSOLD = auto()
    MOVE = auto()
    GIVE_UP = auto()
    SKIP = auto()
    # The terms of an offer, which follow it.
    GIVE_DEED = auto()
    GIVE_CASH = auto()
    GIVE_CARDS = auto()
    OFFER_BEFORE_FINE = auto()
    # From here on, what anyone may do before any throw. The first four are in the order of ACTIONS.
    BUILD = auto()
    SELL = auto()
    MORTGAGE = auto()
    LIFT = auto()
    OFFER = auto()
    END_TURN = auto()
    # Corrections.
    PAY = auto()
    HAND_OVER = auto()
    PLACE = auto()
    LOCK_UP = auto()
    HOLD_CARDS = auto()
    RESIGN = auto()


class Need(IntEnum):
    """What the game needed when it took an entry from the tape, or stopped for want of one."""

    NOTHING = 0
    THROW = auto()
    THROW_FOR_RENT = auto()
    SPEED_DIE = auto()
    CARD = auto()
    # From here on, decisions.
    BUY = auto()
    JAIL = auto()
    LIFT = auto()
    BID = auto()
    AUCTION = auto()
    MOVE = auto()
    RAISE_CASH = auto()
    DEBT = auto()
    ACCEPT = auto()
    OFFER = auto()
    BUILD = auto()
    END_TURN = auto()
    CORRECTION = auto()


# Why a player is being given the chance to trade or build, as `Player` sees it.
OCCASIONS = ("own turn", "after a trade", "between turns", "in debt", "before the fine")
OWN_TURN, AFTER_TRADE, BETWEEN_TURNS, IN_DEBT, BEFORE_FINE = range(len(OCCASIONS))

# What a player can do with one of its deeds.
ACTIONS = ("done", "build", "sell", "mortgage", "lift")
DONE, BUILD, SELL, MORTGAGE, LIFT = range(len(ACTIONS))
# Build there, and then on each other street of the set that has as few buildings, for as long
# as the player has `keeps` left. It saves asking about each.
BUILD_LEVEL = len(ACTIONS)

# The players' names, by seat.
TOKENS = ("Dog", "Hat", "Boot", "Car", "Ship", "Iron", "Cat", "Thimble")
