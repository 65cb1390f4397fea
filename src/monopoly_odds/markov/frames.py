"""A solved chain as data frames.

They have the columns of markov/schema.py, except `scenario` and `jail_strategy`.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from monopoly_odds.markov import horizon
from monopoly_odds.markov.chain import Chain

EARLY_TURNS = 50
_MOST_ROLLS = 3


def places(chain: Chain, repeats: int = 1) -> pd.DataFrame:
    return pd.DataFrame(np.tile(chain.places, (repeats, 1)), columns=["square", "jailed"])


def landing(chain: Chain, names: Sequence[str]) -> pd.DataFrame:
    return places(chain).assign(
        name=[names[square] for square, _ in chain.places],
        end_of_turn=chain.end_of_turn,
        visits_per_turn=chain.visits_per_turn,
        per_roll=chain.per_roll,
    )


def landing_by_turn(chain: Chain) -> pd.DataFrame:
    frames = []
    for start in horizon.STARTS:
        turns = horizon.by_turn(chain, start, EARLY_TURNS)
        frames.append(
            places(chain, EARLY_TURNS).assign(
                start=start,
                turn=np.repeat(np.arange(1, EARLY_TURNS + 1), len(chain.places)),
                end_of_turn=turns[:, 0].ravel(),
                visits_per_turn=turns[:, 1].ravel(),
            )
        )
    return pd.concat(frames)


def settling(chain: Chain) -> pd.DataFrame:
    return pd.DataFrame(
        {"start": start, "turn": turn, "distance": horizon.distance(chain, measures[0])}
        for start in horizon.STARTS
        for turn, measures in enumerate(horizon.by_turn(chain, start, EARLY_TURNS), start=1)
    )


def transitions(chain: Chain) -> pd.DataFrame:
    starts, ends = np.nonzero(chain.visits + chain.transitions)
    squares, jailed = np.array(chain.places).T
    return pd.DataFrame(
        {
            "from_square": squares[starts],
            "from_jailed": jailed[starts],
            "square": squares[ends],
            "jailed": jailed[ends],
            "end_of_turn": chain.transitions[starts, ends],
            "lands": chain.lands[starts, ends],
            "visits_per_turn": chain.visits[starts, ends],
        }
    )


def first_turn(chain: Chain) -> pd.DataFrame:
    frame = places(chain, _MOST_ROLLS).assign(
        rolls=np.repeat(np.arange(1, _MOST_ROLLS + 1), len(chain.places)),
        chance=horizon.first_turn_by_rolls(chain, _MOST_ROLLS).ravel(),
    )
    return frame[frame["chance"] > 0]
