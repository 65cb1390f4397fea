"""The chapter's findings in words, computed from the tables."""

import pandas as pd

from monopoly_odds.report.tables import View
from monopoly_odds.report.words import counted


def settling(view: View) -> str:
    summary = view.row("summary")
    starts = {
        "from Go": summary["settles_from_go"],
        "from a random square": summary["settles_from_random"],
    }
    clauses = [
        f"{start} it never does" if pd.isna(n) else f"{start} that takes {counted(n, 'turn')}"
        for start, n in starts.items()
    ]
    return (
        "The long run has set in once every chance is within one percentage point of it: "
        f"{'; '.join(clauses)}."
    )
