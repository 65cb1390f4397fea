"""The chapter's findings in words, computed from the tables."""

from monopoly_odds.model.words import listed
from monopoly_odds.report.tables import View
from monopoly_odds.report.words import NEAR, leading


def most_profitable(view: View, turns: int) -> dict[str, int]:
    """The whole set with the most profit after so many opponent turns, and then those that nearly
    tie with it, each with its best level. Empty if nothing has paid back by then."""
    rows = view.rows("set_payback")  # plain Python: the page asks this hundreds of times
    top = {row["group"]: row["level"] for row in rows}
    profits = [
        (row["rent_per_turn"] * turns - row["investment"], row["group"], row["level"])
        for row in rows
        if row["rent_per_turn"] > 0
        and (row["kind"] == "street" or row["level"] == top[row["group"]])
    ]
    profits.sort(key=lambda each: -each[0])
    leaders: dict[str, int] = {}
    for profit, group, level in profits:
        if profit >= max(profits[0][0] * (1 - NEAR), 0):
            leaders.setdefault(group, level)
    return leaders


def highest_earner(view: View) -> str | None:
    sets = view.top_level("set_payback").query("rent_per_turn > 0")
    best = leading(sets, "rent_per_turn", within=NEAR)
    if best.empty:
        return None
    names = listed(view.sets[group].name for group in best["group"])
    return (
        f"In a very long game only the rent matters, and the most rent comes from {names}"
        f"{', which nearly tie' if len(best) > 1 else ''}: "
        f"{view.money(best['rent_per_turn'].max(), 2)} per opponent turn"
        f"{' when fully built' if view.has_buildings else ''}."
    )
