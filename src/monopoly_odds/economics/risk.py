"""The distribution of the time to break even, as percentiles and curves."""

import numpy as np
import pandas as pd

from monopoly_odds.economics.renewal import Payments
from monopoly_odds.economics.rent import Market
from monopoly_odds.markov.rolls import Floats

_PERCENTILES = {"p10_turns": 0.1, "median_turns": 0.5, "p90_turns": 0.9}
_DIGITS = 8  # the curves are right to about 1e-9


def _percentiles(curve: Floats | None) -> dict[str, int | None]:
    if curve is None:
        return dict.fromkeys(_PERCENTILES)
    reached = {name: curve.round(_DIGITS) >= share for name, share in _PERCENTILES.items()}
    return {name: int(hit.argmax()) if hit.any() else None for name, hit in reached.items()}


def set_break_even(market: Market) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each whole set's percentiles, and its curve at the turns where it passes a whole per cent."""
    rows, points = [], []
    for group, deeds in market.sets.items():
        payments = Payments(market, [deed.square for deed in deeds])
        for level in market.full_set_levels(deeds):
            curve = payments.paid_back_by_turn(market.full_set(deeds, level))
            rows.append({"group": group, "level": level, **_percentiles(curve)})
            if curve is not None:
                curve = curve.round(_DIGITS)
                turns = np.flatnonzero(np.diff(np.floor(curve * 100).clip(max=99), prepend=0) > 0)
                points += [(group, level, turn, curve[turn]) for turn in turns]
    columns = ["group", "level", "opponent_turns", "paid_back"]
    return pd.DataFrame(rows), pd.DataFrame(points, columns=columns)


def deed_break_even(market: Market) -> pd.DataFrame:
    rows = []
    for deed in market.deeds:
        payments = Payments(market, [deed.square])
        for level in market.levels(deed):
            spread = _percentiles(payments.paid_back_by_turn(market.single(deed, level)))
            rows.append({"square": deed.square, "level": level, "name": deed.name, **spread})
    return pd.DataFrame(rows)
