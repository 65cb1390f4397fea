"""The search for the best policy: CMA-ES by self-play, and a round robin to confirm it."""

from collections.abc import Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np
import pandas as pd
import yaml
from numpy.typing import NDArray

from monopoly_odds.game.play import play
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.game_config import SearchConfig
from monopoly_odds.model.policy import Policy
from monopoly_odds.stats.intervals import share
from monopoly_odds.study.search.schema import FOUND, ROUND_ROBIN, SEARCH

# Each stage has games of its own, numbered far beyond any sweep's, so its dice are fresh.
_CHOOSING, _TRAINING, _CONFIRMING = 10**12, 2 * 10**12, 3 * 10**12

# What is searched: (lowest, highest, step). Coarse steps keep the result fit for a person to use.
_MULTIPLES = {
    "rent_reserve": (0, 0.5, 0.25),
    "danger_reserve": (0, 8, 1),
    "bid": (0.5, 3, 0.25),
    "key_bid": (1, 5, 0.5),
    "max_level": (3, 5, 1),
    "offer_every": (1, 10, 1),
    "spread_to": (0, 3, 3),
    "trade_share": (0, 0.9, 0.1),
}
_AMOUNTS = {"reserve": 6, "jail_rent": 10, "trade_reserve": 24, "trade_margin": 6}  # most steps
_STEPS_IN_STARTING_CASH = 30
_OF_TRADES = ("packages", "sales", "sets_for_cash", "helps_leader")
_FLAGS = ("bargains", "mortgage_to_buy", "mortgage_to_build", "hoard", "starve", *_OF_TRADES)
_TRADING = ("trades", "offer_every", "trade_reserve", "trade_margin", "trade_share", *_OF_TRADES)


@dataclass(frozen=True)
class Search:
    policy: Policy
    config_text: str  # YAML that defines the policy, for a config file
    parameters: pd.DataFrame  # schema.SEARCH
    round_robin: pd.DataFrame  # schema.ROUND_ROBIN


def search(
    setup: Setup,
    rivals: dict[str, Policy],
    settings: SearchConfig,
    *,
    seed: int,
    max_rounds: int,
    threads: int = 1,
) -> Search:
    """Search on one board, against `rivals` by name. Threads do not change the result."""
    with ThreadPoolExecutor(threads) as pool:
        arena = _Arena(setup, settings, seed, max_rounds, pool)
        strongest = _strongest(arena, rivals)
        found = _optimise(arena, rivals[strongest])
        plain = found.model_copy(update={key: getattr(rivals[strongest], key) for key in _TRADING})
        name = FOUND
        while name in rivals:
            name = f"new_{name}"
        table = _round_robin(arena, rivals | {name: found, f"{name}_trading_as_rival": plain})
    table["is_strongest_rival"] = table["opponents"] == strongest
    # Every parameter is listed, or the shipped policy of this name would show through.
    text = yaml.safe_dump({"policies": {name: found.model_dump(mode="json")}}, sort_keys=False)
    return Search(found, text, _parameters(found, rivals[strongest]), table)


@dataclass(frozen=True)
class _Arena:
    setup: Setup
    settings: SearchConfig
    seed: int
    max_rounds: int
    pool: Executor

    def outcome(self, policy: Policy, others: Policy, games: range) -> tuple[int, int]:
        """(wins, unfinished games) for one player against copies of another, in rotating seats."""
        lineup = [policy, *[others] * (self.settings.players - 1)]
        seed, cap = self.seed, self.max_rounds
        results = play(self.setup, lineup, games, seed=seed, max_rounds=cap)
        return int((results.winning_policy == 0).sum()), int((~results.finished).sum())

    def all_pairs(
        self, policies: Mapping[str, Policy], first: int
    ) -> dict[tuple[str, str], tuple[int, int]]:
        games = range(first, first + self.settings.round_robin_games)
        pairs = list(product(policies, policies))
        outcomes = self.pool.map(
            lambda p: self.outcome(policies[p[0]], policies[p[1]], games), pairs
        )
        return dict(zip(pairs, outcomes, strict=True))


def _strongest(arena: _Arena, rivals: Mapping[str, Policy]) -> str:
    """The one that does best against its most awkward opponent."""
    outcomes = arena.all_pairs(rivals, _CHOOSING)

    def fewest_wins(name: str) -> int:
        return min((outcomes[name, other][0] for other in rivals if other != name), default=0)

    return max(rivals, key=fewest_wins)


def _optimise(arena: _Arena, rival: Policy) -> Policy:
    """Each candidate plays half of its games against the rival, and half against the best guess
    so far. All the candidates of a generation see the same dice."""
    import cma  # slow to load, and needed by nothing else

    settings, random = arena.settings, np.random.default_rng(arena.seed)
    decode = partial(_policy_at, arena.setup.board.rules.starting_cash)
    options = {
        "bounds": [0, 1],
        "popsize": settings.population,
        "CMA_diagonal": True,  # needs no linear algebra, whose last digits differ between CPUs
        "randn": lambda *shape: random.standard_normal(shape),
        "seed": np.nan,
        "verbose": -9,
    }
    middle = np.full(len(_MULTIPLES) + len(_AMOUNTS) + len(_FLAGS), 0.5)
    optimiser = cma.CMAEvolutionStrategy(middle, 0.25, options)
    guesses = [middle]
    for generation in range(settings.generations):
        first = _TRAINING + generation * settings.games
        games = range(first, first + settings.games)
        points = optimiser.ask()
        score = partial(_losses, arena, rival, decode(guesses[-1]), games)
        optimiser.tell(points, list(arena.pool.map(score, map(decode, points))))
        guesses.append(np.array(optimiser.result.xfavorite))
    # Luck keeps the guess wandering, so the answer is its mean over the last third.
    return decode(np.mean(guesses[-max(len(guesses) // 3, 1) :], axis=0))


def _losses(arena: _Arena, rival: Policy, guess: Policy, games: range, policy: Policy) -> int:
    half = len(games) // 2
    against_rival, _ = arena.outcome(policy, rival, games[:half])
    against_guess, _ = arena.outcome(policy, guess, games[half:])
    return len(games) - against_rival - against_guess


def _policy_at(starting_cash: int, point: NDArray[np.float64]) -> Policy:
    """The policy at a point of the unit cube."""
    unit = max(starting_cash // _STEPS_IN_STARTING_CASH, 1)
    scales = _MULTIPLES | {name: (0, most * unit, unit) for name, most in _AMOUNTS.items()}
    scales |= dict.fromkeys(_FLAGS, (0, 1, 1))
    values = {}
    for (name, (low, high, step)), place in zip(scales.items(), point, strict=True):
        steps = round((high - low) / step)
        values[name] = round(low + step * min(int(place * (steps + 1)), steps), 2)
    return Policy.model_validate(values)


def _round_robin(arena: _Arena, policies: Mapping[str, Policy]) -> pd.DataFrame:
    games = arena.settings.round_robin_games
    rows = [
        {"policy": policy, "opponents": opponents, "games": games, "unfinished": unfinished / games}
        | share(wins, games).columns("win_share")
        for (policy, opponents), (wins, unfinished) in arena.all_pairs(
            policies, _CONFIRMING
        ).items()
    ]
    return pd.DataFrame(rows, columns=[column.name for column in ROUND_ROBIN.columns])


def _parameters(found: Policy, rival: Policy) -> pd.DataFrame:
    def text(value: object) -> str:
        return yaml.safe_dump([value], default_flow_style=True, width=np.inf).strip()[1:-1]

    own, rivals = found.model_dump(mode="json"), rival.model_dump(mode="json")
    rows = [(name, text(own[name]), text(rivals[name])) for name in own]
    return pd.DataFrame(rows, columns=[column.name for column in SEARCH.columns])
