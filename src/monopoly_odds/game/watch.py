"""Watched games: with a log, a turn at a time, or with players written in Python."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from monopoly_odds.compiled.records import view
from monopoly_odds.game.engine import RESUME, TO_THE_END, advance
from monopoly_odds.game.events import Event
from monopoly_odds.game.play import Results, play
from monopoly_odds.game.players.python.bridge import Bridge
from monopoly_odds.game.players.python.player import Player
from monopoly_odds.game.position import Position, opening
from monopoly_odds.game.record.layout import lay_out, read_position
from monopoly_odds.game.record.state import RESULT, Game
from monopoly_odds.game.rules.ending import goes_on
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.policy import Policy


class Logged(NamedTuple):
    """A line of the log. events.py says what the numbers mean for each kind."""

    kind: Event
    seat: int
    other: int
    subject: int
    amount: int


def take_log(game: Game) -> list[Logged]:
    """All that has been logged since the last time."""
    logged, game["event_count"] = game["events"][: game["event_count"]].tolist(), 0
    return [Logged(Event(kind), *numbers) for kind, *numbers in logged]


class WatchedGame:
    """The same game that `play.play` plays for these arguments."""

    def __init__(
        self,
        setup: Setup,
        policies: Sequence[Policy],
        number: int,
        *,
        seed: int,
        max_rounds: int,
        rotate: bool = True,
        start: Position | None = None,
        players: Mapping[int, Player] | None = None,
    ) -> None:
        start = start or opening(setup, len(policies))
        self.table = lay_out(setup, policies, start, seed, max_rounds, rotate, is_full=True)
        self.state = self.table[0]
        self.state["is_logged"] = True
        self.bridge = Bridge(setup, self.state, players or {})
        self._results = np.zeros(1, RESULT)
        self.result = self._results[0]  # so far
        self.deal = self._run(number, 0)

    @property
    def is_over(self) -> bool:
        return not goes_on(view(self.state))

    def turn(self) -> list[Logged]:
        """Play the next turn."""
        return self._run(RESUME, 1)

    def log(self) -> Iterator[Logged]:
        """Play to the end."""
        yield from self.deal
        while not self.is_over:
            yield from self.turn()

    def position(self) -> Position:
        return read_position(self.state)

    def _run(self, number: int, turns: int) -> list[Logged]:
        with self.bridge.explaining():
            advance(self.table, number, turns, self._results)
        return take_log(self.state)


def play_with(
    setup: Setup,
    policies: Sequence[Policy],
    players: Mapping[int, Player],
    games: range,
    *,
    seed: int,
    max_rounds: int,
) -> Results:
    """`play.play`, with Python players in these places of the lineup. Each leaves the questions
    that it does not answer to the policy in its place."""
    if not players:
        return play(setup, policies, games, seed=seed, max_rounds=max_rounds)
    start = opening(setup, len(policies))
    table = lay_out(setup, policies, start, seed, max_rounds, rotate=True, is_full=True)
    rows = np.zeros(len(games), RESULT)
    with Bridge(setup, table[0], players).explaining():
        advance(table, games.start, TO_THE_END, rows)
    return Results.of(rows, games, len(policies))
