"""The chain's functions for notebooks."""

from math import inf

import numpy as np
import pytest

import monopoly_odds
from monopoly_odds.markov import passage
from monopoly_odds.model.scenario import movement_of
from tests.boards import COIN, board
from tests.economics.walker import Token


def test_the_matrix_has_a_row_for_each_place_with_a_name_of_its_own():
    matrix = monopoly_odds.transition_matrix(jail_strategy=3)
    assert matrix.index.is_unique
    assert list(matrix.index[[0, 7, 42]]) == ["Go", "Chance (7)", "In jail, turn 3"]
    assert matrix.sum(axis=1).to_numpy() == pytest.approx(1)
    assert matrix.loc["In jail, turn 1", "In jail, turn 2"] == pytest.approx(5 / 6)


def test_the_chances_after_n_turns_start_on_the_square_and_end_in_the_long_run():
    assert monopoly_odds.landing_after(0, start="Boardwalk")["Boardwalk"] == 1
    assert monopoly_odds.landing_after(1, "no_cards")["Baltic Avenue"] == pytest.approx(2 / 36)
    assert monopoly_odds.landing_after(500)["Illinois Avenue"] == pytest.approx(
        0.032086565, abs=1e-9
    )


def test_first_passages_by_hand():
    """A coin moves 1 or 2 round three squares. With e1 = 1 + e2 / 2 and e2 = 1 + e1 / 2 turns to
    reach Go from the others, both are 2, and so it is 3 from Go itself."""
    movement = movement_of(board("G..", **COIN))
    assert [passage.turns_to_reach(movement, 1, start, 0) for start in range(3)] == pytest.approx(
        [3, 2, 2]
    )
    assert passage.first_lap(movement, 1, ()) == pytest.approx([0, 1 / 2, 1 / 2 + 1 / 4])


def test_a_square_that_is_never_reached():
    assert passage.turns_to_reach(movement_of(board("GJXX.", **COIN)), 1, 0, 4) == inf


class Counting(Token):
    """Notes each square that it lands on, until it has come round to Go."""

    def follow_cards(self):
        if self.bank_laps == 0:
            self.landed.append(self.square)
        return super().follow_cards()

    def forward(self, steps):
        self.bank_laps += (self.square + steps) // 40
        super().forward(steps)

    def obey(self, card):
        start = self.square
        super().obey(card)
        if self.square != start and not (self.jailed or self.bank_laps):
            self.landed.append(self.square)


def test_the_first_lap_and_a_first_arrival_agree_with_a_token(standard):
    token, laps, waits = Counting(standard.board, seed=1), [], []
    for _ in range(6000):
        token.square, token.jailed, token.bank_laps, token.landed = 0, False, 0, []
        turns, arrival = 0, None
        while arrival is None or not token.bank_laps:
            turns += 1
            arrival = turns if token.turn({24: 1})[24] and arrival is None else arrival
        laps.append(np.bincount(token.landed, minlength=40))
        waits.append(arrival)
    exact = [*monopoly_odds.first_lap(), monopoly_odds.turns_to_reach("Illinois Avenue")]
    counted = np.column_stack([laps, waits])
    assert (np.abs(counted.mean(0) - exact) <= 4 * counted.std(0) / np.sqrt(len(waits))).all()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: monopoly_odds.turns_to_reach("Bordwalk"), "square: .*Did you mean 'Boardwalk'"),
        (lambda: monopoly_odds.landing_after(-1), "turns: expected a whole number"),
        (lambda: monopoly_odds.first_lap(jail_strategy=4), "jail_strategy: .* from 1 to 3"),
    ],
)
def test_mistakes_get_one_message(call, message):
    with pytest.raises(monopoly_odds.InputError, match=message):
        call()
