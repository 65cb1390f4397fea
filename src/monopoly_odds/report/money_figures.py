"""Charts of rent, profit, risk and jail."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from monopoly_odds.report.landing_figures import VISITS_AXIS
from monopoly_odds.report.style import (
    ACCENT,
    DASHES,
    FAINT,
    GRID,
    INK,
    chart,
    label_ends,
    name_rows,
)
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import capital, leading, level_name, shortened, strategy_name

_MOST_LABELS = 12
_MOST_RANGES = 20


def _profit(view: View, table: str, by: str, among: str) -> Figure | None:
    profits, leads = view[table], view["leads"].query(f"among == '{among}'")
    if profits.empty:
        return None
    lines = profits.pivot_table(index="opponent_rolls", columns=by, values="profit", sort=False)
    leaders = list(leads["leader" if by == "group" else "square"])
    named = list(dict.fromkeys([*leaders[::-1], *lines.iloc[-1].sort_values().index[::-1]]))[
        :_MOST_LABELS
    ]
    figure, (axes,) = chart(4.3, left=0.85, right=1.65, top=0.55)
    ends = []
    for key in profits[by].unique():
        name, color = (
            view.sets[str(key)][:2] if by == "group" else (view.names[key], view.colors[key])
        )
        is_named = key in named
        axes.plot(
            lines[key].iloc[[0, -1]],
            color=color,
            lw=1.6 if is_named else 0.7,
            alpha=1 if is_named else 0.5,
        )
        ends += [(lines[key].iloc[-1], name, color)] if is_named else []
    last = lines.index[-1]
    changes = leads[(leads["step"] > 1) & (leads["from_rolls"] <= last)]
    axes.plot(changes["from_rolls"], changes["profit"], "o", color="white", mec=INK, ms=5, zorder=5)
    axes.axhline(0, color=INK, lw=0.8)
    axes.set(xlim=(0, last), xlabel="Opponent rolls", ylabel=f"Expected profit, {view.currency}")
    rolls = view.row("summary")["rolls_per_turn"]
    turns = axes.secondary_xaxis("top", functions=(lambda x: x / rolls, lambda x: x * rolls))
    turns.set_xlabel("Opponent turns")
    label_ends(axes, ends)
    return figure


def set_profit(view: View) -> Figure | None:
    return _profit(view, "set_profit", "group", "sets")


def deed_profit(view: View) -> Figure | None:
    return _profit(view, "deed_profit", "square", "deeds")


def break_even(view: View) -> Figure | None:
    spread = (
        view.top_level("set_break_even", "group")
        .dropna()
        .sort_values("median_turns", kind="stable")
    )
    if spread.empty:
        return None
    left_out, spread = len(spread) > _MOST_RANGES, spread.head(_MOST_RANGES)
    rows, looks = range(len(spread)), [view.sets[group] for group in spread["group"]]
    figure, (axes,) = chart(0.9 + 0.27 * len(spread), left=1.3, top=0.3)
    axes.set_title(f"The {_MOST_RANGES} quickest sets" if left_out else "")
    axes.hlines(
        rows, spread["p10_turns"], spread["p90_turns"], colors=[look.color for look in looks], lw=8
    )
    axes.plot(spread["median_turns"], rows, "o", color="white", mec=INK, ms=6)
    name_rows(axes, [look.name for look in looks], most=16)
    for row, turns in enumerate(records(spread)):
        text = "\u00a0\u00a0{p10_turns:,.0f} / {median_turns:,.0f} / {p90_turns:,.0f}".format(
            **turns
        )
        axes.text(turns["p90_turns"], row, text, va="center", size=8, color=FAINT)
    longest = max(spread["p90_turns"].max(), 1)
    axes.set(xlim=(0, longest * (1.3 if longest < 1000 else 1.5)))
    axes.set_xlabel("Opponent turns to break even: 10th percentile / median / 90th")
    return figure


def rent_bubbles(view: View) -> Figure | None:
    streets = view["payback"].query("kind == 'street'")
    if not streets["rent_per_turn"].any():
        return None
    layout = (6.8, 3, 2) if view.has_buildings else (3.0, 1, 1)
    figure, panels = chart(*layout, left=0.75, gap=0.75)
    largest = 260 * min(1, 30 / streets["square"].nunique())
    for axes, (level, rows) in zip(panels, streets.groupby("level"), strict=True):
        sizes = largest * rows["rent_per_turn"] / max(rows["rent_per_turn"].max(), 1e-12)
        colors = [view.colors[square] for square in rows["square"]]
        axes.scatter(
            rows["visits_per_turn"] * 100,
            rows["rent"],
            sizes,
            colors,
            edgecolors=INK,
            linewidths=0.4,
            alpha=0.85,
        )
        axes.margins(x=0.12)
        highest = max(rows["rent"].max(), 1)
        axes.set(ylim=(-0.2 * highest, 1.35 * highest), ylabel=f"Rent, {view.currency}")
        axes.set(title=capital(level_name(int(str(level)))), xlabel=VISITS_AXIS)
        best, busiest = (
            records(leading(rows, by))[0] for by in ("rent_per_turn", "visits_per_turn")
        )
        _label_street(axes, view, best, (0.03, 0.93), "left")
        if busiest["square"] != best["square"]:
            _label_street(axes, view, busiest, (1.0, 0.03), "right")
    return figure


def _label_street(
    axes: Axes, view: View, street: dict[str, Any], corner: tuple[float, float], side: str
) -> None:
    text = f"{shortened(street['name'], 18)}: {view.money(street['rent_per_turn'], 2)}"
    point = (street["visits_per_turn"] * 100, street["rent"])
    arrow = {"arrowstyle": "-", "color": FAINT, "lw": 0.6, "shrinkB": 8}
    axes.annotate(
        text, point, corner, textcoords="axes fraction", size=8, ha=side, arrowprops=arrow
    )


def jail(view: View) -> Figure | None:
    costs = view.every_strategy("jail_cost")
    if not view["landing"]["jailed"].any() or costs["invested"].max() == 0:
        return None
    rows = 2 if costs["jail_strategy"].max() > 1 else 1
    figure, panels = chart(2.8 * rows, rows, left=0.85, right=1.35)
    _by_strategy(panels[0], view, costs, "cost_per_turn", "What a turn costs you, net of salary")
    for axes in panels[1:]:
        unbuilt = costs[costs["step"] <= len(view["deeds"])]
        _by_strategy(axes, view, unbuilt, "saving", "Saved by waiting, before any house is built")
        points = unbuilt.merge(view.every_strategy("summary")).query("step == waiting_wins_from")
        axes.plot(
            points["invested"], points["saving"], "o", color="white", mec=INK, ms=5, clip_on=False
        )
    return figure


def _by_strategy(axes: Axes, view: View, costs: pd.DataFrame, column: str, title: str) -> None:
    ends = []
    for number, (strategy, line) in enumerate(costs.groupby("jail_strategy")):
        color, dash = (INK, ACCENT, "#c4540a")[number % 3], DASHES[number % len(DASHES)]
        axes.plot(line["invested"], line[column], dash, color=color, lw=1.4)
        ends.append((line[column].iloc[-1], strategy_name(int(str(strategy))), color))
    axes.set(xlim=(0, max(costs["invested"].max(), 1)), title=title)
    axes.set_xlabel(f"What the opponents have invested, {view.currency}")
    axes.set_ylabel(f"{view.currency} per turn")
    axes.grid(axis="y", color=GRID)
    label_ends(axes, ends)
