"""The chapter's findings in words, computed from the tables."""

from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.words import listed
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import leading


def best_houses(view: View) -> str | None:
    best = records(leading(view["house_payback"], "payback_turns", lowest=True))
    if not best:
        return None
    houses = listed(
        ("the hotel" if row["level"] == HOTEL else f"house number {row['level']}")
        + f" on {row['name']}"
        for row in best
    )
    return (
        f"No single building pays back faster than {houses}, at "
        f"{best[0]['payback_turns']:,.1f} opponent turns."
    )


def mean_against_median(view: View) -> str | None:
    """Only where the two name different sets as the fastest."""
    sets = view.top_level("set_payback").merge(view["set_break_even"])
    by_mean, by_median = (
        leading(sets, by, lowest=True) for by in ("payback_turns", "median_turns")
    )
    if by_median.empty or set(by_mean["group"]) & set(by_median["group"]):
        return None
    mean, median = (
        listed(view.sets[group].name for group in rows["group"]) for rows in (by_mean, by_median)
    )
    return (
        f"The shortest payback here belongs to {mean}, yet the typical owner breaks even sooner "
        f"with {median}: after {by_median['median_turns'].iloc[0]:,.0f} opponent turns. The two "
        "differ because payback treats rent as a steady trickle, while real rent comes in lumps. A "
        "set whose cost is just covered by a few payments breaks even early, and one that falls "
        "just short must wait for another."
    )
