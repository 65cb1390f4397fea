"""The tables about where tokens land."""

from monopoly_odds.model.schema import JAILED, NAME, SCENARIO, SQUARE, STRATEGY, Column, Table

START = Column("start", "text", "`go`, or `random`: any square that does not send to jail.")
TURN = Column("turn", "int", "The player's turn, from 1.")
END_OF_TURN = Column("end_of_turn", "float", "The chance that a turn ends here. Sums to 1.")
VISITS = Column(
    "visits_per_turn", "float", "Times touched in a turn, cards included. This is what earns rent."
)

LANDING = Table(
    "landing",
    "Where a token lands in the long run.",
    (SCENARIO, STRATEGY, SQUARE, JAILED),
    (
        NAME,
        END_OF_TURN,
        VISITS,
        Column("per_roll", "float", "The chance of resting here after a roll and its cards."),
    ),
)
LANDING_BY_TURN = Table(
    "landing_by_turn",
    "Where a token lands on each of its first 50 turns.",
    (SCENARIO, STRATEGY, START, TURN, SQUARE, JAILED),
    (END_OF_TURN, VISITS),
)
SETTLING = Table(
    "settling",
    "How soon the long run sets in.",
    (SCENARIO, STRATEGY, START, TURN),
    (Column("distance", "float", "Total variation distance of the turn's end from the long run."),),
)
TRANSITIONS = Table(
    "transitions",
    "One turn from each square: the transition matrix. Pairs that cannot happen have no row.",
    (
        SCENARIO,
        STRATEGY,
        Column("from_square", "int", "Where the turn starts."),
        Column("from_jailed", "int", "`jailed` at the start."),
        SQUARE,
        JAILED,
    ),
    (
        END_OF_TURN,
        Column("lands", "float", "The chance of landing here at least once during the turn."),
        VISITS,
    ),
)
FIRST_TURN = Table(
    "first_turn",
    "Go's row of the matrix, split by the number of rolls in the turn.",
    (SCENARIO, STRATEGY, Column("rolls", "int", "1, 2, or 3 for three or more."), SQUARE, JAILED),
    (Column("chance", "float", "The chance that the turn ends here, after that many rolls."),),
)
FIRST_TURN_WAYS = Table(
    "first_turn_ways",
    "The six likeliest ways, of one or two rolls, to the likeliest end of a turn from Go. A way's "
    "chance is the product of its steps' chances. With the Speed Die there are no rows.",
    (
        SCENARIO,
        STRATEGY,
        Column("way", "int", "From 1, the likeliest first."),
        Column("step", "int", "From 1."),
    ),
    (
        Column("event", "text", "`double`, `throw` for any other throw, or `card`."),
        Column("total", "int", "The total of the dice; null for a card."),
        Column("square", "int", "Where the step leaves the token."),
        JAILED,
        Column("chance", "float", "The chance of this step, given those before it."),
    ),
)
