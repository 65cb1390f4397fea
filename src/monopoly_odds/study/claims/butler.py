"""Bill Butler's long-run tables, and the questions that he left open."""

from functools import cache
from math import ceil

import numpy as np
import pandas as pd

from monopoly_odds.inputs.packaged import standard_market
from monopoly_odds.markov import frames, horizon
from monopoly_odds.markov.chain import Chain
from monopoly_odds.markov.rolls import Floats
from monopoly_odds.model.deed import square_names
from monopoly_odds.simulation.run import play_with_one_shuffle, simulate
from monopoly_odds.simulation.streams import stream
from monopoly_odds.simulation.tally import Tally
from monopoly_odds.simulation.track import Walker
from monopoly_odds.stats.intervals import Z
from monopoly_odds.study.claims.verdicts import SEED, Claim, Finding, by_name
from monopoly_odds.study.simulated.tables import exact_values, z_scores

_LONG_GAME = 10_000  # rounds
_SHUFFLES, _TURNS_PER_SHUFFLE = 60, 1_500_000


def _chain(strategy: int) -> Chain:
    return standard_market(strategy).chain


def _names() -> list[str]:
    market = standard_market()
    return square_names(market.board, market.deeds)


def landing_chance(claim: Claim) -> Finding:
    return Finding(getattr(_chain(claim.strategy), claim.column)[claim.squares[0]])


def in_jail(claim: Claim) -> Finding:
    chain = _chain(claim.strategy)
    return Finding(chain.end_of_turn[chain.movement.size :].sum())


def total_visits(claim: Claim) -> Finding:
    chain = _chain(claim.strategy)
    return Finding(np.delete(chain.visits_per_turn, chain.movement.go_to_jail).sum())


def _waiting_over_paying(claim: Claim) -> Floats:
    """By square, for the ends of turns. 1 where no turn ends."""
    size = _chain(1).movement.size
    waiting, paying = (_chain(k).end_of_turn[:size] for k in (claim.strategy, 1))
    return np.asarray(np.divide(waiting, paying, out=np.ones(size), where=paying > 0))


def rarer_when_waiting(claim: Claim) -> Finding:
    return Finding((_waiting_over_paying(claim) < 1).mean())


def commoner_when_waiting(claim: Claim) -> Finding:
    square = claim.squares[0]
    visits = _chain(claim.strategy).visits_per_turn[square] / _chain(1).visits_per_turn[square]
    return Finding(_waiting_over_paying(claim)[square], f"For visits per turn it is {visits:.3f}.")


def peaks_when_waiting(claim: Claim) -> Finding:
    ratio = _waiting_over_paying(claim)
    return Finding(sum(ratio[s] > max(ratio[s - 1], ratio[s + 1]) for s in claim.squares))


@cache
def _long_runs(rolls: int) -> list[tuple[Chain, Tally]]:
    chains = [_chain(k) for k in range(1, _chain(1).movement.max_jail_turns + 1)]
    return [
        (c, simulate(c.movement, c.strategy, "ideal", 1, ceil(rolls / c.rolls_per_turn), 0, SEED))
        for c in chains
    ]


def simulated_means(claim: Claim) -> Finding:
    z = np.concatenate(
        [z_scores(tally, exact_values(c, "ideal", 0))[0] for c, tally in _long_runs(claim.amount)]
    )
    return Finding(
        np.nanmax(np.abs(z)), f"The z-scores have standard deviation {np.nanstd(z):.2f}."
    )


def simulated_variances(claim: Claim) -> Finding:
    ratios, z = [], []
    for chain, tally in _long_runs(claim.amount):
        reached = chain.end_of_turn > 0
        ratios.append(
            tally.variance_per_turn[0, reached] / horizon.variance_per_turn(chain)[reached]
        )
        z.append((ratios[-1] - 1) / np.sqrt(2 / (tally.batches - 1)))
    mean = np.concatenate(ratios).mean()
    return Finding(
        np.abs(np.concatenate(z)).max(), f"Simulated over exact variance averages {mean:.3f}."
    )


def held_cards(claim: Claim) -> Finding:
    chain = _chain(claim.strategy)
    tally = simulate(
        chain.movement, claim.strategy, "held_cards", 1, claim.amount, _LONG_GAME, SEED
    )
    exact = exact_values(chain, "held_cards", _LONG_GAME)[1]
    change, stderr = tally.estimate[1] / exact - 1, tally.stderr[1] / exact
    most = int(np.abs(change).argmax())
    square, jailed = chain.places[most]
    where = "being in jail" if jailed else _names()[square]
    finding = f"The largest is {change[most]:+.2%} ± {Z * stderr[most]:.2%}, for {where}."
    return Finding(100 * float(np.median(np.abs(change))), finding)


@cache
def shuffle_spread() -> pd.DataFrame:
    """Each shuffle is played twice with different dice. The covariance of the two runs is the
    variance between shuffles, free of the noise of the dice."""
    chain = _chain(1)
    walker = Walker(chain.movement, chain.strategy)
    visits = np.array(
        [
            [
                play_with_one_shuffle(
                    walker,
                    _TURNS_PER_SHUFFLE,
                    stream(SEED, "dice", n, run),
                    stream(SEED, "order", n),
                )[1]
                for run in range(2)
            ]
            for n in range(_SHUFFLES)
        ]
    )
    change = visits / visits.mean(axis=(0, 1)) - 1
    products = change[:, 0] * change[:, 1] * _SHUFFLES / (_SHUFFLES - 1)
    variance, margin = products.mean(axis=0), 2 * products.std(axis=0, ddof=1) / np.sqrt(_SHUFFLES)
    spread, low, high = np.sqrt(np.clip([variance, variance - margin, variance + margin], 0, None))
    return frames.landing(chain, _names()).assign(spread=spread, low=low, high=high)


def deck_order(_: Claim) -> Finding:
    spreads = shuffle_spread()
    most = spreads.sort_values("spread").iloc[-1]
    finding = (
        f"It matters most for {most['name']} (95% interval {most['low']:.2%} to "
        f"{most['high']:.2%}). For the median square it is {spreads['spread'].median():.2%}."
    )
    return Finding(100 * most["spread"], finding)


CHECKS = by_name(
    landing_chance,
    in_jail,
    total_visits,
    rarer_when_waiting,
    commoner_when_waiting,
    peaks_when_waiting,
    simulated_means,
    simulated_variances,
    held_cards,
    deck_order,
)
