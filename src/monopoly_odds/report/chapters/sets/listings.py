"""The chapter's listings: rows of the tables, as the page shows them."""

import pandas as pd

from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.words import amount, counted, listed
from monopoly_odds.report.chapters.sets.sentences import most_profitable
from monopoly_odds.report.fields import SET, TURNS, with_sets, with_squares
from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import fine_amount, level_name


def _built(view: View, group: str, level: int) -> str:
    look = view.sets[group]
    is_partly_built = view.has_buildings and look.kind == "street" and level < HOTEL
    return f"{look.name} with {level_name(level)}" if is_partly_built else look.name


def best_set(view: View) -> Listing:
    best, rows = view["best_set"], dict[int, dict[str, object]]()
    for cell in records(best):
        row = rows.setdefault(cell["rounds"], {"rounds": cell["rounds"]})
        leaders = most_profitable(view, cell["opponents"] * cell["rounds"])
        names = listed((_built(view, *leader) for leader in leaders.items()), word="or")
        color = next((view.sets[group].color for group in leaders), None)
        row |= {str(cell["opponents"]): names or "nothing yet", f"color {cell['opponents']}": color}
    tables = [
        Field(counted(n, "opponent"), str(n), color=f"color {n}")
        for n in best["opponents"].unique()
    ]
    return listing(
        "best_set", pd.DataFrame(rows.values()), [Field("Rounds", "rounds", "d"), *tables]
    )


def budgets(view: View) -> Listing:
    fields = [
        Field(f"Budget, {view.currency}", "budget", amount),
        SET,
        *([Field("Houses (a hotel is 5)", "houses", "d")] if view.has_buildings else []),
        Field(f"Rent per opponent turn, {view.currency}", "rent_per_turn", fine_amount),
    ]
    return listing("best_for_budget", with_sets(view, view["best_for_budget"]), fields)


def leads(view: View) -> Listing:
    rows = view["leads"].query("among != 'street_sets'")
    names = [
        view.sets[r["leader"]].name if r["among"] == "sets" else r["leader"] for r in records(rows)
    ]
    state = ["at a loss" if profit < 0 else "in profit" for profit in rows["profit"]]
    fields = [
        Field("Leader", "name", color="color"),
        Field("Among", "among"),
        Field("From opponent turn", "from_turns", TURNS),
        Field("From opponent roll", "from_rolls", TURNS),
        Field("At that point", "state"),
    ]
    return listing("leads", with_squares(view, rows).assign(name=names, state=state), fields)
