"""The chapter's findings in words, computed from the tables."""

from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import joined, leading


def best_houses(view: View) -> str | None:
    best = records(leading(view["house_payback"], "payback_turns", lowest=True))
    if not best:
        return None
    houses = joined(f"house {row['level']} on {row['name']}" for row in best)
    return (
        f"No single building pays back faster than {houses}: {best[0]['payback_turns']:,.1f} "
        "opponent turns."
    )
