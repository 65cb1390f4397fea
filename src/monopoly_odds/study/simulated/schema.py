"""The tables that set the simulation beside the chain."""

from monopoly_odds.model.schema import (
    JAILED,
    PLAYERS,
    SCENARIO,
    SQUARE,
    STRATEGY,
    Column,
    Table,
)

_MEASURE = Column("measure", "text", "`end_of_turn` or `visits_per_turn`.")
_STDERR = Column("stderr", "float", "Its standard error.")
SIMULATION = Table(
    "simulation",
    "Simulated landings beside the chain's. methods.md describes the models.",
    (
        SCENARIO,
        STRATEGY,
        PLAYERS,
        Column("model", "text", "`ideal`, `table`, `held_cards`, `deck_order` or `solo`."),
        _MEASURE,
        SQUARE,
        JAILED,
    ),
    (
        Column("estimate", "float", "The simulated value."),
        _STDERR,
        Column("exact", "float", "The long run for `ideal`; otherwise the same turns from Go."),
        Column("z", "float", "(estimate - exact) / stderr; null where stderr is 0."),
        Column("turns", "int", "Turns simulated."),
    ),
)
DECK_EFFECTS = Table(
    "deck_effects",
    "What real decks change, one cause at a time. Scenarios without cards have no rows.",
    (
        SCENARIO,
        STRATEGY,
        Column("effect", "text", "`held_cards`, `deck_order`, or `players` (against one player)."),
        PLAYERS,
        _MEASURE,
        SQUARE,
        JAILED,
    ),
    (Column("change", "float", "As a share of the exact value: 0.01 is 1% more."), _STDERR),
)
SIMULATED_TABLES = (SIMULATION, DECK_EFFECTS)
