"""The chapter's figures. Each is None where there is nothing to draw."""

import numpy as np
from matplotlib.figure import Figure

from monopoly_odds.report.charts import (
    bars_by_square,
    free_visits,
    time_in_jail,
)
from monopoly_odds.report.tables import View


def changes(view: View, baseline: View) -> Figure | None:
    """None where the squares cannot be compared, or nothing differs."""
    if len(view.names) != len(baseline.names):
        return None
    change = free_visits(view) - free_visits(baseline)
    if np.abs(change).max() < 1e-9:
        return None
    jailed = time_in_jail(view)
    in_jail = None if jailed is None else jailed - (time_in_jail(baseline) or 0)
    return bars_by_square(view, change, "Change in visits per 100 turns", True, in_jail)
