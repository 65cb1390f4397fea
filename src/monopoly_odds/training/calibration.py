"""Measuring an evaluator on positions drawn from fresh games among experts."""

from collections.abc import Iterator

import numpy as np

from monopoly_odds.game.evaluator.calibration import Point
from monopoly_odds.game.evaluator.weights import Weights
from monopoly_odds.game.judging import Judge
from monopoly_odds.game.play import play
from monopoly_odds.game.position import Position
from monopoly_odds.game.setup import Setup
from monopoly_odds.game.watch import WatchedGame
from monopoly_odds.model.policy import EXPERT
from monopoly_odds.training.course import CALIBRATION_SHARDS, Course
from monopoly_odds.training.start import setups_of

MAX_ROUNDS = 1000
_TABLES = (4, 2, 4, 3, 4, 6, 4, 3, 4, 5, 4, 8, 7)  # the players at the start, in turn


def measure_shard(course: Course, weights: Weights, shard: int) -> list[Point]:
    setups, seed = setups_of(course, weights), course.seed + 1  # so no dice are those of training
    return [
        point
        for game in range(course.calibration_positions)[shard::CALIBRATION_SHARDS]
        for setup in [setups[game // CALIBRATION_SHARDS % len(setups)]]
        for point in points(setup, _TABLES[game % len(_TABLES)], game, course.playouts, seed)
    ]


def drawn_position(setup: Setup, players: int, game: int, seed: int) -> Position:
    """The position before one turn of a game among experts, with each turn as likely."""
    lineup, one = [EXPERT] * players, range(game, game + 1)
    turns = play(setup, lineup, one, seed=seed, max_rounds=MAX_ROUNDS).turns[0]
    watched = WatchedGame(setup, lineup, game, seed=seed, max_rounds=MAX_ROUNDS)
    for _ in range(np.random.default_rng([seed, game]).integers(turns)):
        watched.turn()
    return watched.position().without(np.flatnonzero(watched.state["players"]["bankrupt"]).tolist())


def points(setup: Setup, players: int, game: int, playouts: int, seed: int) -> Iterator[Point]:
    """For the position drawn from this game. Each game's play-outs have dice of their own."""
    position = drawn_position(setup, players, game, seed)
    left, games = len(position.seats), range((game + 1) * playouts, (game + 2) * playouts)
    results = play(
        setup,
        [EXPERT] * left,
        games,
        seed=seed,
        max_rounds=MAX_ROUNDS,
        rotate=False,
        start=position,
    )
    finished = int(results.finished.sum())
    for estimate, won in zip(Judge(setup, left).chances(position), results.won.sum(0), strict=True):
        yield Point(game, left, round(float(estimate), 4), int(won), finished)
