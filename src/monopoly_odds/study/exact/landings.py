"""A scenario's rows of schema.LANDING_TABLES."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from monopoly_odds.markov import frames
from monopoly_odds.markov.chain import Chain
from monopoly_odds.markov.ways import first_turn_ways


def landing_tables(
    squares: Sequence[Mapping[str, Any]], chains: Iterable[Chain]
) -> Iterator[dict[str, pd.DataFrame]]:
    """Batches of rows by table: the squares, and then each jail strategy's landings."""
    yield {"squares": pd.DataFrame(squares)}
    names = [square["name"] for square in squares]
    for chain in chains:
        tables = {
            "landing": frames.landing(chain, names),
            "landing_by_turn": frames.landing_by_turn(chain),
            "settling": frames.settling(chain),
            "transitions": frames.transitions(chain),
            "first_turn": frames.first_turn(chain),
            "first_turn_ways": first_turn_ways(chain),
        }
        yield {name: frame.assign(jail_strategy=chain.strategy) for name, frame in tables.items()}
