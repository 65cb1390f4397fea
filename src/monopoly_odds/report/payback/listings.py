"""The chapter's listings: rows of the tables, as the page shows them."""

import pandas as pd

from monopoly_odds.model.deed import HOTEL
from monopoly_odds.report.fields import DEED, SET, TURNS, with_sets, with_squares
from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import View
from monopoly_odds.report.words import capital, level_name


def _by_level(
    frame: pd.DataFrame, by: str, column: str, show: str
) -> tuple[pd.DataFrame, list[Field]]:
    wide = frame.pivot(index=by, columns="level", values=column).reindex(frame[by].unique())
    levels = range(HOTEL + 1 if frame["level"].any() else 1)
    wide = wide.reindex(columns=levels).rename(columns=str).reset_index()
    return wide, [Field(capital(level_name(level)), str(level), show) for level in levels]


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
        "set_payback", with_sets(view, rows.sort_values("payback_turns", kind="stable")), fields
    )


def set_levels(view: View) -> Listing:
    wide, levels = _by_level(
        view["set_payback"].query("kind == 'street'"), "group", "payback_turns", TURNS
    )
    return listing("set_payback", with_sets(view, wide), [SET, *levels])


def street_levels(view: View) -> Listing:
    wide, levels = _by_level(
        view["payback"].query("kind == 'street'"), "square", "payback_turns", TURNS
    )
    return listing("payback", with_squares(view, wide), [DEED, *levels])


def other_deeds(view: View) -> Listing:
    rows = with_squares(view, view["payback"].query("kind != 'street'"))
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
    return listing("house_payback", with_squares(view, view["house_payback"]), fields)


def balance(view: View) -> Listing:
    wide, levels = _by_level(view["balance"], "square", "ratio", ".2f")
    return listing("balance", with_squares(view, wide), [DEED, *levels])
