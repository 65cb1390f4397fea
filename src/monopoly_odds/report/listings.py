"""The page's tables about one scenario and jail strategy. Each function makes one."""

import numpy as np
import pandas as pd

from monopoly_odds.model.deed import HOTEL
from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import NO_SET, View, records
from monopoly_odds.report.words import capital, level_name, strategy_name

SQUARE = Field("Square", "square", "d")
DEED = Field("Deed", "name", color="color")
SET = Field("Set", "name", color="color")
TURNS = ",.1f"


def _squares(view: View, frame: pd.DataFrame) -> pd.DataFrame:
    jailed = frame["jailed"] if "jailed" in frame else frame["square"] * 0
    names = [
        f"In jail, turn {n}" if n else view.names[s]
        for s, n in zip(frame["square"], jailed, strict=True)
    ]
    colors = [None if view.colors[s] == NO_SET else view.colors[s] for s in frame["square"]]
    return frame.assign(name=names, color=np.array(colors, dtype=object))


def _sets(view: View, frame: pd.DataFrame) -> pd.DataFrame:
    looks = [view.sets[group] for group in frame["group"]]
    return frame.assign(name=[look.name for look in looks], color=[look.color for look in looks])


def _per_100(frame: pd.DataFrame, *columns: str) -> pd.DataFrame:
    return frame.assign(**{column: frame[column] * 100 for column in columns})


def _by_level(
    frame: pd.DataFrame, by: str, column: str, show: str
) -> tuple[pd.DataFrame, list[Field]]:
    wide = frame.pivot(index=by, columns="level", values=column).reindex(frame[by].unique())
    levels = range(HOTEL + 1 if frame["level"].any() else 1)
    wide = wide.reindex(columns=levels).rename(columns=str).reset_index()
    return wide, [Field(capital(level_name(level)), str(level), show) for level in levels]


def landing(view: View) -> Listing:
    rows = _per_100(_squares(view, view["landing"]), "visits_per_turn", "end_of_turn", "per_roll")
    fields = [
        SQUARE,
        Field("Name", "name", color="color"),
        Field("Visits per 100 turns", "visits_per_turn", ".3f"),
        Field("End of turn, %", "end_of_turn", ".3f"),
        Field("Per roll, %", "per_roll", ".3f"),
    ]
    return listing("landing", rows, fields)


def sets(view: View) -> Listing:
    rows = view.top_level("set_payback", "group").merge(view["set_break_even"])
    fields = [
        SET,
        Field(f"Cost, {view.currency}", "investment", ","),
        Field(f"Rent per opponent turn, {view.currency}", "rent_per_turn", ",.2f"),
        Field("Payback, opponent turns", "payback_turns", TURNS),
        Field("Median", "median_turns", ",.0f"),
        Field("90th percentile", "p90_turns", ",.0f"),
    ]
    return listing(
        "set_payback", _sets(view, rows.sort_values("payback_turns", kind="stable")), fields
    )


def set_levels(view: View) -> Listing:
    wide, levels = _by_level(
        view["set_payback"].query("kind == 'street'"), "group", "payback_turns", TURNS
    )
    return listing("set_payback", _sets(view, wide), [SET, *levels])


def street_levels(view: View) -> Listing:
    wide, levels = _by_level(
        view["payback"].query("kind == 'street'"), "square", "payback_turns", TURNS
    )
    return listing("payback", _squares(view, wide), [DEED, *levels])


def other_deeds(view: View) -> Listing:
    rows = _squares(view, view["payback"].query("kind != 'street'"))
    fields = [
        DEED,
        Field("Owned", "owned", "d"),
        Field(f"Rent, {view.currency}", "rent", ",.0f"),
        Field(f"Rent per opponent turn, {view.currency}", "rent_per_turn", ",.2f"),
        Field("Payback, opponent turns", "payback_turns", TURNS),
    ]
    return listing("payback", rows.assign(owned=rows["level"] + 1), fields)


def houses(view: View) -> Listing:
    fields = [
        Field("Order", "step", "d"),
        DEED,
        Field("House (5 = hotel)", "level", "d"),
        Field(f"Cost, {view.currency}", "cost", ","),
        Field(f"Adds per opponent turn, {view.currency}", "extra_rent_per_turn", ",.2f"),
        Field("Payback, opponent turns", "payback_turns", TURNS),
    ]
    return listing("house_payback", _squares(view, view["house_payback"]), fields)


def balance(view: View) -> Listing:
    wide, levels = _by_level(view["balance"], "square", "ratio", ".2f")
    return listing("balance", _squares(view, wide), [DEED, *levels])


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
    return listing("best_for_budget", _sets(view, view["best_for_budget"]), fields)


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
    return listing("leads", _squares(view, rows).assign(name=names, state=state), fields)


def jail(view: View) -> Listing:
    costs = view.every_strategy("jail_cost")
    wide = costs.pivot_table("cost_per_turn", ["step", "holdings", "invested"], "jail_strategy")
    strategies = [
        Field(f"{capital(strategy_name(k))}, {view.currency} per turn", str(k), ",.2f")
        for k in costs["jail_strategy"].unique()
    ]
    fields = [
        Field("The opponents own", "holdings"),
        Field(f"Invested, {view.currency}", "invested", ","),
    ]
    return listing("jail_cost", wide.rename(columns=str).reset_index(), fields + strategies)


def first_turn(view: View) -> Listing:
    parts = view["first_turn"].pivot_table("chance", ["square", "jailed"], "rolls")
    parts = (parts.reindex(columns=[1, 2, 3]) * 100).rename(columns=str).reset_index()
    row = view["transitions"].query("from_square == 0 and from_jailed == 0")
    rows = _per_100(row, "end_of_turn", "lands").merge(parts, how="left")
    fields = [
        SQUARE,
        Field("Name", "name", color="color"),
        Field("After one roll, %", "1", ".3f"),
        Field("Two, %", "2", ".3f"),
        Field("More, %", "3", ".3f"),
        Field("End of turn, %", "end_of_turn", ".3f"),
        Field("Lands at all, %", "lands", ".3f"),
    ]
    return listing("transitions", _squares(view, rows), fields)
