import numpy as np
import pytest

from monopoly_odds.compiled.jit import kernel
from monopoly_odds.compiled.sfc64 import next_bits, seeded
from monopoly_odds.model.scenario import movement_of
from monopoly_odds.simulation.run import play_shard, simulate
from monopoly_odds.simulation.shards import SHARD_TURNS, Shard, shards
from monopoly_odds.simulation.tally import Tally
from monopoly_odds.simulation.track import Walker
from tests.boards import COIN, board

HOME = {"action": "advance", "to": 0}
KEEP = {"action": "jail_card"}


@kernel
def fill(state, words):
    for n in range(len(words)):
        words[n] = next_bits(state)


def test_the_generator_is_numpys_sfc64():
    words = np.zeros(1000, dtype=np.uint64)
    fill(seeded(1935, 7), words)
    assert np.array_equal(
        words, np.random.SFC64(np.random.SeedSequence([1935, 7])).random_raw(1000)
    )


def first_turns(layout, cards, model, players):
    """Each player's one turn draws one card."""
    return simulate(
        movement_of(board(layout, cards, **COIN)), 1, model, players, 200_000, 1, seed=1
    )


def test_players_share_a_deck_that_cycles():
    # Two players draw both cards, so exactly one goes home: there is no scatter at all.
    tally = first_turns("G??...", [HOME, {"action": "nothing"}], "table", 2)
    assert (tally.estimate[0, 0], tally.stderr[0, 0]) == (0.5, 0)


@pytest.mark.parametrize(
    ("model", "at_home"),
    [
        ("table", 3 / 4),  # the jail card comes up once in four draws, and is gone
        ("deck_order", 2 / 4),  # it goes back, and comes up twice
        ("held_cards", 1 - (15 / 16) / 4),  # it comes up once, unless four draws all miss it
    ],
)
def test_a_held_jail_card_is_out_of_the_deck(model, at_home):
    tally = first_turns("G??...", [HOME, KEEP], model, 4)
    assert abs(tally.estimate[0, 0] - at_home) <= 4 * tally.stderr[0, 0]


def test_a_jail_card_comes_back_when_its_owner_would_pay():
    # The token goes to jail between any two draws. If it uses the jail card there, the two cards
    # alternate, and it stays on the card square every other time; otherwise only once.
    made = board("GJ?XX", [{"action": "go_to_jail"}, KEEP], **COIN)
    visits = simulate(movement_of(made), 1, "table", 1, 300_000, 10_000, seed=1).estimate
    assert visits[0, 2] / visits[1, 2] == pytest.approx(1 / 2, abs=0.001)


def test_a_deck_may_run_out():
    tally = first_turns("G??...", [KEEP], "table", 3)
    assert tally.estimate[0, 1:3].sum() == pytest.approx(1)


def test_streams_follow_the_seed_the_movement_and_the_shard(project):
    def counts(name="standard", seed=1, number=0):
        walker = Walker(project.scenario(name).movement, 1)
        return play_shard(walker, "table", 2, 50, seed, Shard(number, 10_000)).counts.tolist()

    assert counts() == counts("salary_300")
    assert counts() != counts(seed=2)
    assert counts() != counts(number=1)


def test_shards_are_of_fixed_size():
    assert shards(2 * SHARD_TURNS + 5) == [(0, SHARD_TURNS), (1, SHARD_TURNS), (2, 5)]


def test_tallies_add_up_to_the_textbook_standard_error():
    counts, turns = np.array([2, 4, 6, 8]).reshape(4, 1, 1), np.full(4, 10)
    tally = Tally.of(counts[:1], turns[:1]) + Tally.of(counts[1:], turns[1:])
    assert tally.estimate[0, 0] == 0.5
    assert tally.stderr[0, 0] == pytest.approx(np.std([0.2, 0.4, 0.6, 0.8], ddof=1) / 2)
