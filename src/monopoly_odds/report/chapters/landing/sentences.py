"""The chapter's findings in words, computed from the tables."""

import pandas as pd

from monopoly_odds.model.words import counted
from monopoly_odds.report.tables import View


def settling(view: View) -> str:
    summary = view.row("summary")
    starts = {
        f"From {view.go}": summary["settles_from_go"],
        "From a random square": summary["settles_from_random"],
    }
    sentences = [
        f"{start} that never happens."
        if pd.isna(n)
        else f"{start} that takes {counted(n, 'turn')}."
        for start, n in starts.items()
    ]
    return (
        "We say that the long run has set in once every chance is within one percentage point of "
        f"its final value. {' '.join(sentences)}"
    )
