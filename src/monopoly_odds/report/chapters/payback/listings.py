"""The chapter's listings: rows of the tables, as the page shows them."""

import pandas as pd

from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.words import amount
from monopoly_odds.report.fields import DEED, SET, TURNS, with_sets, with_squares
from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import View
from monopoly_odds.report.words import capital, fine_amount, level_name

_PAYBACK = "Payback, opponent turns"


def by_level(
    frame: pd.DataFrame, by: str, column: str, show: str
) -> tuple[pd.DataFrame, list[Field]]:
    wide = frame.pivot(index=by, columns="level", values=column).reindex(frame[by].unique())
    levels = range(HOTEL + 1 if frame["level"].any() else 1)
    wide = wide.reindex(columns=levels).rename(columns=str).reset_index()
    return wide, [Field(capital(level_name(level)), str(level), show) for level in levels]


def sets(view: View) -> Listing:
    rows = view.top_level("set_payback").merge(view["set_break_even"])
    fields = [
        SET,
        Field(f"Cost, {view.currency}", "investment", amount),
        Field(f"Rent per opponent turn, {view.currency}", "rent_per_turn", fine_amount),
        Field(_PAYBACK, "payback_turns", TURNS),
        Field("Half break even by", "median_turns", ",.0f", unit="opponent turns"),
        Field("Nine in ten by", "p90_turns", ",.0f", unit="opponent turns"),
    ]
    return listing(
        "set_payback", with_sets(view, rows.sort_values("payback_turns", kind="stable")), fields
    )


def _paybacks(view: View, table: str, by: str, rent: str) -> tuple[pd.DataFrame, list[Field]]:
    """`rent` says which rent an unbuilt street earns in this table."""
    wide, levels = by_level(view[table].query("kind == 'street'"), by, "payback_turns", TURNS)
    if not view.has_buildings:
        return wide, [levels[0]._replace(heading=f"{_PAYBACK} ({rent})")]
    levels[0] = levels[0]._replace(heading=f"No houses ({rent})")
    return wide, [level._replace(unit="payback in opponent turns") for level in levels]


def set_levels(view: View) -> Listing:
    wide, levels = _paybacks(view, "set_payback", "group", "doubled rent")
    return listing("set_payback", with_sets(view, wide), [SET, *levels])


def street_levels(view: View) -> Listing:
    wide, levels = _paybacks(view, "payback", "square", "single rent")
    return listing("payback", with_squares(view, wide), [DEED, *levels])


def other_deeds(view: View) -> Listing:
    rows = with_squares(view, view["payback"].query("kind != 'street'"))
    fields = [
        DEED,
        Field("Owned", "owned", "d"),
        Field(f"Rent, {view.currency}", "rent", amount),
        Field(f"Rent per opponent turn, {view.currency}", "rent_per_turn", fine_amount),
        Field(_PAYBACK, "payback_turns", TURNS),
    ]
    return listing("payback", rows.assign(owned=rows["level"] + 1), fields)


def houses(view: View) -> Listing:
    fields = [
        Field("Order", "step", "d"),
        DEED,
        Field("House (5 = hotel)", "level", "d"),
        Field(f"Cost, {view.currency}", "cost", amount),
        Field(f"Adds per opponent turn, {view.currency}", "extra_rent_per_turn", fine_amount),
        Field(_PAYBACK, "payback_turns", TURNS),
    ]
    return listing("house_payback", with_squares(view, view["house_payback"]), fields)
