"""Running a model, one seeded shard at a time."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from math import ceil
from operator import add

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.compiled.sfc64 import State
from monopoly_odds.model.movement import Movement
from monopoly_odds.simulation.ideal import TOKENS, make_tape, walk
from monopoly_odds.simulation.real_decks import GAME_STATE, Play, play_games
from monopoly_odds.simulation.shards import Shard, models, shards
from monopoly_odds.simulation.streams import stream
from monopoly_odds.simulation.tally import MEASURES, Tally
from monopoly_odds.simulation.track import TURN_OVER, Node, Track, Walker, lay_track

BATCHES = 500  # enough for z-scores to be normal rather than Student's t
MIN_GAMES = 30

# The models that play games from Go: whether decks cycle, and whether jail cards are held.
GAME_MODELS = {
    "table": (True, True),
    "solo": (True, True),
    "held_cards": (False, True),
    "deck_order": (True, False),
}


def simulate(
    movement: Movement, strategy: int, model: str, players: int, turns: int, rounds: int, seed: int
) -> Tally:
    """At least `turns` turns of `ideal` or one of GAME_MODELS, tallied by Movement.places."""
    walker = Walker(movement, strategy)
    return reduce(add, (play_shard(walker, model, players, rounds, seed, s) for s in shards(turns)))


def play_shard(
    walker: Walker, model: str, players: int, rounds: int, seed: int, shard: Shard
) -> Tally:
    track, nodes = _track(walker)
    name = (walker.movement, walker.strategy, model, players, shard.number)
    if model == "ideal":
        arrivals = _walk(track, shard.turns, stream(seed, *name))
    else:
        games = max(ceil(shard.turns / (players * rounds)), MIN_GAMES)
        play = Play(players, rounds, max(games // BATCHES, 1), *GAME_MODELS[model])
        dice, shuffles = stream(seed, *name), stream(seed, *name, "shuffles")
        arrivals = _play(track, play, ceil(games / play.games), dice, shuffles)
    counts = _by_place(walker, nodes, arrivals)
    return Tally.of(counts, counts[:, MEASURES.index("end_of_turn")].sum(axis=1))


def play_cell(
    movement: Movement,
    strategies: Sequence[int],
    players: int,
    rounds: int,
    seed: int,
    shard: Shard,
) -> dict[tuple[int, str], Tally]:
    """One shard of every model and jail strategy of a cell, by (strategy, model)."""
    return {
        (strategy, model): play_shard(
            Walker(movement, strategy),
            model,
            players,
            rounds,
            seed,
            shard._replace(turns=shard.turns * effort),
        )
        for strategy in strategies
        for model, effort in models(movement, players).items()
    }


def play_with_one_shuffle(
    walker: Walker, turns: int, dice: State, shuffle: State
) -> NDArray[np.int64]:
    """Counts [measure, place] of one long game, in which the decks keep the order they start in."""
    track, nodes = _track(walker)
    play = Play(1, turns, 1, *GAME_MODELS["deck_order"])
    counts: NDArray[np.int64] = _by_place(walker, nodes, _play(track, play, 1, dice, shuffle))[0]
    return counts


def warm_up() -> None:
    """Compile both kernels. Their types are the same for every board."""
    ring = Movement(2, None, (), (), 1, 2, False, 0, 1)
    for model in ("ideal", "table"):
        simulate(ring, 1, model, 1, 1, 1, 0)


_track = lru_cache(maxsize=1)(lay_track)


def _walk(track: Track, turns: int, random: State) -> NDArray[np.int64]:
    """A turn takes an unknown number of steps, so batches are added until there are enough."""
    tape, steps = make_tape(track), ceil(turns / (BATCHES * TOKENS))
    tokens = np.zeros(TOKENS, dtype=np.uint32)
    blocks: list[NDArray[np.int64]] = []
    played = 0
    while played < turns or len(blocks) < 10:
        blocks.append(np.zeros((BATCHES // 10, len(track.action)), dtype=np.int64))
        walk(tape, steps, tokens, random, blocks[-1])
        played += int(blocks[-1][:, track.action == TURN_OVER].sum())
    return np.vstack(blocks)


def _play(
    track: Track, play: Play, batches: int, dice: State, shuffles: State
) -> NDArray[np.int64]:
    arrivals = np.zeros((batches, len(track.action)), dtype=np.int64)
    play_games(track, play, np.zeros(1, dtype=GAME_STATE), dice, shuffles, arrivals)
    return arrivals


def _by_place(walker: Walker, nodes: list[Node], arrivals: NDArray[np.int64]) -> NDArray[np.int64]:
    """From [batch, node] to [batch, measure, place]."""
    places = {place: number for number, place in enumerate(walker.movement.places(walker.strategy))}
    ends, visits = np.zeros((2, len(arrivals), len(places)), dtype=np.int64)
    for number, node in enumerate(nodes):
        place = places[node.square, node.jailed]
        if not (node.pending or node.doubles or node.advancing):
            ends[:, place] += arrivals[:, number]
        # A token that stays on a card square was counted when it arrived there.
        if node.pending or node.square not in walker.acting_squares:
            visits[:, place] += arrivals[:, number]
    return np.stack([ends, visits], axis=1)
