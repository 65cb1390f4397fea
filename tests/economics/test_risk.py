from collections import defaultdict
from math import comb

import numpy as np
import pytest

from monopoly_odds.economics.renewal import Payments
from monopoly_odds.economics.rent import Portfolio
from monopoly_odds.economics.risk import deed_break_even, set_break_even
from monopoly_odds.inputs.packaged import standard_market
from tests.boards import COIN, NOTHING, board, market
from tests.economics.walker import Token


def curve(made, portfolio):
    return Payments(made, list(portfolio.rents)).paid_back_by_turn(portfolio)


def test_independent_turns_give_the_negative_binomial():
    # A coin on two squares lands on the street in half the turns. Three rents pay for it.
    paid_back = curve(market(board("Ga", **COIN)), Portfolio(25, {1: 10}))
    expected = [1 - sum(comb(t, k) for k in range(3)) / 2**t for t in range(30)]
    assert paid_back[:30] == pytest.approx(expected, abs=1e-8)


def test_percentiles_of_a_single_payment():
    hotel = deed_break_even(market(board("Ga", **COIN))).query("level == 5").iloc[0]
    # 1 - 2**-t passes 10% and 50% at turn 1, and 90% at turn 4.
    assert list(hotel[["p10_turns", "median_turns", "p90_turns"]]) == [1, 1, 4]


def stepped(made, portfolio, turns):
    """The chain that carries the rent, stepped roll by roll."""
    chain, places = made.chain, len(made.chain.places)
    moves = defaultdict(list)
    for start, end, chance in zip(*chain.rolls[:3], strict=True):
        if chain.place_of[end] not in portfolio.rents:
            moves[start].append((end, chance, 0))
    for square, rent in portfolio.rents.items():
        for start, end, chance, factor, flat in zip(*made.charges[square], strict=True):
            moves[start].append((end, chance, rent * factor + flat))
    short, result = {(place, 0): share for place, share in enumerate(chain.end_of_turn)}, [0]
    for _ in range(turns):
        rolling, short = short, defaultdict(float)
        while rolling:
            onward = defaultdict(float)
            for (state, collected), share in rolling.items():
                for end, chance, paid in moves[state]:
                    if collected + paid < portfolio.investment:
                        (short if end < places else onward)[end, collected + paid] += share * chance
            rolling = onward
        result.append(1 - sum(short.values()))
    return result


@pytest.mark.parametrize("rents", [{1: 30, 3: 45}, {1: 0, 3: 45}, {5: 25}, {7: 10}])
def test_the_transform_matches_stepping_the_chain(rents):
    cards = [
        NOTHING,
        {"action": "nearest", "group": "railroads", "rent_multiplier": 2},
        {"action": "nearest", "group": "utilities", "dice_multiplier": 10},
    ]
    made, portfolio = (
        market(board("GaJa?RXU", cards, dice_sides=3), strategy=3),
        Portfolio(100, rents),
    )
    assert curve(made, portfolio)[:26] == pytest.approx(stepped(made, portfolio, 25), abs=1e-8)


@pytest.mark.parametrize(("group", "level"), [("orange", 3), ("railroads", 3), ("utilities", 1)])
def test_the_distribution_agrees_with_simulation(group, level):
    made = standard_market()
    portfolio, token, times = made.full_set(made.sets[group], level), Token(made.board, seed=2), []
    for _ in range(2500):
        for _ in range(25):  # forget that the last run ended on this set
            token.turn({})
        collected = turns = 0
        while collected < portfolio.investment:
            collected, turns = collected + sum(token.turn(portfolio.rents).values()), turns + 1
        times.append(turns)
    exact = curve(made, portfolio)
    simulated = np.searchsorted(np.sort(times), np.arange(len(exact)), side="right") / len(times)
    assert np.abs(simulated - exact).max() < 1.95 / np.sqrt(len(times))  # Kolmogorov's 0.1% bound


def test_what_cannot_be_known_is_null_and_what_is_free_takes_no_time():
    made = market(board("Gaa.", **COIN), rents=(0,) * 6)
    assert set_break_even(made)[0]["median_turns"].isna().all()
    assert curve(made, Portfolio(10**9, {1: 1})) is None
    assert list(curve(made, Portfolio(0, {1: 1}))) == [1]


def test_a_huge_set_is_given_up_before_anything_is_allocated(monkeypatch):
    monkeypatch.delattr(Payments, "_kernel")
    made = market(board("G" + "a" * 38 + "J"))
    assert curve(made, Portfolio(500, {square: 100 + square for square in range(1, 39)})) is None
