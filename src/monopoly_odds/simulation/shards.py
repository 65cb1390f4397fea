"""How a simulation is cut into shards. The workflow plans with this, so it imports no kernel."""

from typing import NamedTuple

from monopoly_odds.model.movement import Movement

SHARD_TURNS = 50_000_000

# These one-player models each isolate an effect of real decks. The effects are small, so they play
# more turns.
ISOLATING_MODELS = ("held_cards", "deck_order", "solo")
_ISOLATING_EFFORT = 3


class Shard(NamedTuple):
    number: int
    turns: int


def models(movement: Movement, players: int) -> dict[str, int]:
    """The models of one cell of the sweep, each with the multiple of its turns that it plays."""
    if players > 1:
        return {"table": 1}
    isolating = ISOLATING_MODELS if movement.card_squares else ()
    return {"ideal": 1} | dict.fromkeys(isolating, _ISOLATING_EFFORT)


def shards(turns: int) -> list[Shard]:
    starts = range(0, turns, SHARD_TURNS)
    return [Shard(number, min(SHARD_TURNS, turns - start)) for number, start in enumerate(starts)]
