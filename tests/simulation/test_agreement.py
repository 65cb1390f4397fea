"""The chain and the simulation are written apart, so each checks the other."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings

from monopoly_odds.inputs.packaged import standard_market
from monopoly_odds.markov.chain import solve
from monopoly_odds.simulation.run import play_shard, simulate
from monopoly_odds.simulation.shards import Shard
from monopoly_odds.simulation.track import Walker
from monopoly_odds.study.simulated.tables import exact_values, z_scores
from tests.boards import COIN, board, chain, random_chains

SEED = 1935


def ideal_z(solved, turns=10_000_000, seed=SEED):
    tally = simulate(solved.movement, solved.strategy, "ideal", 1, turns, 0, seed)
    return z_scores(tally, exact_values(solved, "ideal", 0))


def test_z_scores_across_the_default_sweep_look_standard_normal(project):
    chains = [solve(s.movement, k) for s in project.sweep() for k in project.strategies(s)]
    z = np.concatenate([ideal_z(solved).ravel() for solved in chains])
    z = z[~np.isnan(z)]
    # 747 scores, in pairs that are nearly alike: the spread's own standard error is about 0.04.
    assert len(z) > 700
    assert 0.85 < z.std() < 1.15
    assert abs(z.mean()) < 0.15
    assert np.abs(z).max() < 4.5


class RollsAgainAfterDoublesInJail(Walker):
    def after_throw(self, node, throw):
        if node.jailed and throw.double:
            return self.arrive(node.square + throw.total, doubles=1)
        return super().after_throw(node, throw)


class ForgetsTheThirdDouble(Walker):
    def after_throw(self, node, throw):
        return super().after_throw(node._replace(doubles=0), throw)


@pytest.mark.parametrize("wrong", [RollsAgainAfterDoublesInJail, ForgetsTheThirdDouble])
def test_a_wrong_rule_is_caught(standard, wrong):
    tally = play_shard(wrong(standard.movement, 3), "ideal", 1, 0, SEED, Shard(0, 10_000_000))
    z = z_scores(tally, exact_values(solve(standard.movement, 3), "ideal", 0))
    assert np.nanmax(np.abs(z)) > 8
    assert np.nanstd(z) > 2


def assert_agrees(tally, exact):
    # Where few visits are expected, a count's own standard error is too rough to test by.
    allowed = 5 * tally.stderr + 10 / tally.turns
    assert np.all(np.abs(tally.estimate - exact) <= allowed)


@settings(max_examples=120)
@given(random_chains())
def test_the_long_run_agrees_on_random_boards(solved):
    tally = simulate(solved.movement, solved.strategy, "ideal", 1, 300_000, 0, SEED)
    assert_agrees(tally, exact_values(solved, "ideal", 0))


@settings(max_examples=40)
@given(random_chains())
def test_games_from_go_agree_when_each_deck_has_one_card(solved):
    one_card = [replace(drawn, moves=(-1,)) for drawn in solved.movement.card_squares]
    movement = replace(solved.movement, card_squares=tuple(one_card))
    tally = simulate(movement, solved.strategy, "table", 3, 100_000, 7, SEED)
    assert_agrees(tally, exact_values(solve(movement, solved.strategy), "table", 7))


def test_errors_allow_for_correlation_on_a_board_that_mixes_slowly():
    # A token takes 200 turns to go round, so counts are far steadier than independent draws.
    solved = chain(board("G" + "." * 299, **COIN))
    z = np.array([ideal_z(solved, 100_000, seed)[0] for seed in range(10)])
    assert 0.9 < z.std() < 1.1


@pytest.mark.parametrize("strategy", [1, 3])
def test_the_chain_agrees_with_the_simulation_under_the_speed_die(strategy):
    z = ideal_z(standard_market(strategy, speed_die=True).chain)
    assert np.nanmax(np.abs(z)) < 4
    assert 0.7 < np.nanstd(z) < 1.3
