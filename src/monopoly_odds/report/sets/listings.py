"""The chapter's listings: rows of the tables, as the page shows them."""

import pandas as pd

from monopoly_odds.model.deed import HOTEL
from monopoly_odds.report.fields import SET, TURNS, with_sets, with_squares
from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import level_name


def best_set(view: View) -> Listing:
    best, rows = view["best_set"], dict[int, dict[str, object]]()
    for cell in records(best):
        row = rows.setdefault(cell["rounds"], {"rounds": cell["rounds"]})
        look = view.sets.get(cell["group"])
        built = view.has_buildings and look and look.kind == "street" and cell["level"] < HOTEL
        name = (
            look.name + (f", {level_name(cell['level'])}" if built else "")
            if look
            else "nothing yet"
        )
        row |= {str(cell["opponents"]): name, f"color {cell['opponents']}": look and look.color}
    tables = [Field(f"Against {n}", str(n), color=f"color {n}") for n in best["opponents"].unique()]
    return listing(
        "best_set", pd.DataFrame(rows.values()), [Field("Rounds", "rounds", "d"), *tables]
    )


def budgets(view: View) -> Listing:
    fields = [
        Field(f"From a budget of, {view.currency}", "budget", ","),
        SET,
        *([Field("Houses (a hotel is 5)", "houses", "d")] if view.has_buildings else []),
        Field(f"Rent per opponent turn, {view.currency}", "rent_per_turn", ",.2f"),
    ]
    return listing("best_for_budget", with_sets(view, view["best_for_budget"]), fields)


def leads(view: View) -> Listing:
    rows = view["leads"].query("among != 'street_sets'")
    names = [
        view.sets[r["leader"]].name if r["among"] == "sets" else r["leader"] for r in records(rows)
    ]
    state = [
        "nothing has paid back yet" if profit < 0 else "in profit" for profit in rows["profit"]
    ]
    fields = [
        Field("Among", "among"),
        Field("Leader", "name", color="color"),
        Field("From opponent turn", "from_turns", TURNS),
        Field("From opponent roll", "from_rolls", TURNS),
        Field("At that point", "state"),
    ]
    return listing("leads", with_squares(view, rows).assign(name=names, state=state), fields)
