"""Fitting the network to labelled positions, with JAX and Optax: the `train` extra."""

import os
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

# One thread, so that sums are added in the same order whatever the number of cores.
os.environ["XLA_FLAGS"] = "--xla_cpu_multi_thread_eigen=false intra_op_parallelism_threads=1"
os.environ["NPROC"] = os.environ["PJRT_NPROC"] = "1"
os.environ["JAX_PLATFORMS"] = "cpu"

import jax
import jax.numpy as jnp
import optax

from monopoly_odds.game.evaluator.state import STANDINGS
from monopoly_odds.game.evaluator.weights import Floats, Weights
from monopoly_odds.training.course import Course
from monopoly_odds.training.samples import Samples

_BATCH = 256  # positions
_STEPS_AT_ONCE = 50
_PASSES = 4  # over each generation's positions
_FIRST_RATE, _LAST_RATE = 0.003, 0.0003
_DECAY = 0.02  # of the weights, which keeps rare standings near what they mean for any set


def scores(arrays: Any, inputs: Any, standings: Any, blocks: tuple[tuple[int, int], ...]) -> Any:
    """Each row's score. The rows come in blocks of (positions, players in each)."""
    rows = (arrays["each_set"] + arrays["any_set"]) * (jnp.arange(STANDINGS) > 0)[:, None]
    chosen = jax.nn.one_hot(standings, STANDINGS).reshape(len(standings), -1)
    from_sets = chosen @ rows.reshape(chosen.shape[1], -1)
    hidden = jax.nn.relu(inputs @ arrays["first"] + arrays["first_bias"] + from_sets)
    pooled = [
        jnp.repeat(block.mean(axis=1) @ arrays["pooled"], block.shape[1], axis=0)
        for block in _split(hidden, blocks)
    ]
    second = hidden @ arrays["own"] + jnp.concatenate(pooled) + arrays["second_bias"]
    return jax.nn.relu(second) @ arrays["score"]


def _split(rows: Any, blocks: tuple[tuple[int, int], ...]) -> list[Any]:
    ends = np.cumsum([positions * players for positions, players in blocks])
    pieces = zip(jnp.split(rows, ends[:-1]), blocks, strict=True)
    return [piece.reshape(*block, *rows.shape[1:]) for piece, block in pieces]


def _loss(arrays: Any, batch: Any, blocks: tuple[tuple[int, int], ...]) -> Any:
    inputs, standings, label = batch
    scored = _split(scores(arrays, inputs.astype(jnp.float32), standings, blocks), blocks)
    pairs = zip(scored, _split(label, blocks), strict=True)
    return sum(optax.softmax_cross_entropy(*pair).sum() for pair in pairs) / _BATCH


def fit_generation(course: Course, weights: Weights, samples: Samples, generation: int) -> Weights:
    """Later generations take smaller steps, so the last weights rest on the games of several."""
    first_rate = _FIRST_RATE if course.follows or course.starts_from else 2 * _FIRST_RATE
    rate = first_rate * (_LAST_RATE / first_rate) ** (generation / max(course.generations - 1, 1))
    arrays = fit(weights.arrays, samples, _PASSES, rate, course.seed + generation)
    return Weights(arrays, {"fits": []})


def fit(
    arrays: Mapping[str, Floats], samples: Samples, passes: float, rate: float, seed: int
) -> dict[str, Floats]:
    """Adam from these weights on, with a learning rate that rises to `rate` and falls to 0."""
    counts = np.unique(samples.players[samples.players > 1]).tolist()
    rows = {count: np.flatnonzero(samples.players == count).reshape(-1, count) for count in counts}
    positions = sum(map(len, rows.values()))
    blocks = tuple((max(round(_BATCH * len(rows[n]) / positions), 1), n) for n in counts)
    rounds = max(round(passes * positions / (_BATCH * _STEPS_AT_ONCE)), 1)
    steps = rounds * _STEPS_AT_ONCE
    schedule = optax.warmup_cosine_decay_schedule(0, rate, steps // 20 + 1, steps)
    optimiser = optax.adamw(schedule, b2=0.99, weight_decay=_DECAY)

    def step(state: Any, batch: Any) -> tuple[Any, None]:
        weights, moments = state
        updates, moments = optimiser.update(
            jax.grad(_loss)(weights, batch, blocks), moments, weights
        )
        return (optax.apply_updates(weights, updates), moments), None

    take_steps = jax.jit(partial(jax.lax.scan, step))
    state, random = (dict(arrays), optimiser.init(dict(arrays))), np.random.default_rng(seed)
    for _ in range(rounds):
        drawn = [random.choice(rows[n], (_STEPS_AT_ONCE, size)) for size, n in blocks]
        chosen = np.hstack([each.reshape(_STEPS_AT_ONCE, -1) for each in drawn])
        batches = samples.inputs[chosen], samples.standings[chosen], samples.label[chosen]
        state, _ = take_steps(state, batches)
        jax.block_until_ready(state)
    return {name: np.asarray(array) for name, array in state[0].items()}
