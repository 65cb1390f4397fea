"""What the proposal achieves, in words."""

from typing import Any

import pandas as pd

from monopoly_odds.report.tables import Tables, records
from monopoly_odds.report.words import capital

# For each aim: its name, what is measured, and how a figure of that is written.
_AIMS = {
    "equal_payback": ("equal payback", "the slowest set lags the fastest by", "{:.1%}"),
    "equal_chances": (
        "equal chances of winning",
        "the best set's owner leads the worst one's by",
        "{points:.1f} percentage points",
    ),
    "median_rounds": ("the length of a game", "the median game lasts", "{:,.0f} rounds"),
    "unfinished": ("games that end", "the share of games left unfinished is", "{:.2%}"),
}


def verdicts(tables: Tables) -> list[str]:
    """One for each aim."""
    return [_verdict(row) for row in records(tables.get("rebalance_aims"))]


def _verdict(row: dict[str, Any]) -> str:
    name, measured, show = _AIMS[row["aim"]]
    if pd.isna(row["after"]) and row["aim"] != "median_rounds":
        return f"{capital(name)}: not reached, because none of the sets can be measured."
    before, after, most = (
        "more than the limit" if pd.isna(row[key]) else show.format(row[key], points=100 * row[key])
        for key in ("before", "after", "most")
    )
    wanted = f"{max(row['least'], 0):,.0f} to {most}" if row["least"] else f"{most} at most"
    outcome = "reached. Now" if row["reached"] else "not reached. On the nearest board found,"
    return (
        f"{capital(name)}: {outcome} {measured} {after}, against {before} before. "
        f"The aim was {wanted}."
    )
