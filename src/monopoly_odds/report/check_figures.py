"""Charts of simulation against theory, and of what real decks change."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from monopoly_odds.report.landing_figures import SQUARE_AXIS
from monopoly_odds.report.style import ACCENT, FAINT, INK, chart
from monopoly_odds.report.tables import NO_SET, Tables, View
from monopoly_odds.stats.intervals import Z

_FREE_VISITS = "measure == 'visits_per_turn' and jailed == 0"


def _intervals(
    axes: Axes, squares: ArrayLike, values: ArrayLike, low: ArrayLike, high: ArrayLike
) -> None:
    many = len(np.asarray(squares)) > 100
    axes.axhline(0, color=FAINT, lw=0.8)
    axes.vlines(squares, low, high, color=ACCENT, lw=0.4 if many else 1.2, alpha=0.6)
    axes.plot(squares, values, "o", color=INK, ms=1.2 if many else 2.8)
    axes.set_xlabel(SQUARE_AXIS)


def _changes(axes: Axes, rows: pd.DataFrame, title: str) -> None:
    change, margin = rows["change"] * 100, rows["stderr"] * (100 * Z)
    _intervals(axes, rows["square"], change, change - margin, change + margin)
    axes.set(title=title, ylabel="Change in visits, %")


def agreement(view: View) -> Figure:
    figure, (squares, spread) = chart(5.2, 2)
    rows = view["simulation"].query(f"model == 'ideal' and exact > 0 and {_FREE_VISITS}")
    rows = rows.assign(
        change=rows["estimate"] / rows["exact"] - 1, stderr=rows["stderr"] / rows["exact"]
    )
    _changes(squares, rows, "Simulated against exact, with 95% intervals")
    squares.set_ylabel("Difference in visits, %")

    z = view.tables.get("simulation").query("model == 'ideal'")["z"].dropna().to_numpy()
    reach = max(4.0, float(np.abs(z).max(initial=0)))
    counts, edges = np.histogram(z, bins=24, range=(-reach, reach))
    spread.stairs(counts, edges, fill=True, color=NO_SET)
    x = np.linspace(-reach, reach, 81)
    normal = len(z) * (edges[1] - edges[0]) * np.exp(-x * x / 2) / np.sqrt(2 * np.pi)
    spread.plot(x, normal, color=INK, lw=1.2)
    spread.text(x[54], normal[48], "what chance alone gives")
    spread.set(
        title="All z-scores of the sweep",
        xlabel="Standard errors from the exact value",
        ylabel="Figures",
    )
    return figure


def decks(view: View) -> Figure | None:
    effects = view["deck_effects"].query(_FREE_VISITS)
    if effects.empty:
        return None
    most = effects["players"].max()
    titles = {
        ("held_cards", 1): "Holding the jail cards",
        ("deck_order", 1): "Decks that cycle",
        ("players", most): f"{most} players against one, at real decks",
    }
    figure, panels = chart(6.4, len(titles), gap=0.8)
    for axes, ((effect, players), title) in zip(panels, titles.items(), strict=True):
        _changes(
            axes, effects[(effects["effect"] == effect) & (effects["players"] == players)], title
        )
    return figure


def shuffles(tables: Tables) -> Figure | None:
    rows = tables.get("shuffle_spread").query("jailed == 0")
    if rows.empty:
        return None
    figure, (axes,) = chart(2.5, top=0.15)
    _intervals(axes, rows["square"], rows["spread"] * 100, rows["low"] * 100, rows["high"] * 100)
    axes.set_ylabel("Spread of visits, %")
    return figure
