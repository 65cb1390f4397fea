"""Charts of where tokens land."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import PowerNorm
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from monopoly_odds.report.style import ACCENT, FAINT, INK, SHADES, bars, chart, name_rows
from monopoly_odds.report.tables import View
from monopoly_odds.report.words import shortened

MOST_NAMED_ROWS = 60
SQUARE_AXIS = "Square, from Go = 0"
VISITS_AXIS = "Visits per 100 turns"


def free_visits(view: View) -> NDArray[np.float64]:
    return np.asarray(view["landing"].query("jailed == 0")["visits_per_turn"] * 100)


def _by_square(
    view: View, values: NDArray[np.float64], unit: str, signed: bool, in_jail: float | None
) -> Figure:
    """A bar for each square: named rows if they fit, or else columns by number."""
    if len(values) > MOST_NAMED_ROWS:
        figure, (axes,) = chart(3.2)
        bars(axes, range(len(values)), values, view.colors)
        most = int(np.abs(values).argmax())
        axes.set(
            xlabel=SQUARE_AXIS,
            ylabel=unit,
            title=f"Largest: {shortened(view.names[most], 40)} ({most})",
        )
        return figure
    names, colors = list(view.names), list(view.colors)
    if in_jail is not None:
        names, colors, values = [*names, "In jail"], [*colors, INK], np.append(values, in_jail)
    figure, (axes,) = chart(0.7 + 0.155 * len(names), left=1.8, right=0.3, top=0.1)
    bars(axes, range(len(names)), values, colors, across=True)
    name_rows(axes, names, size=8.5)
    for row, value in enumerate(values):
        text = f"\u00a0{value:{'+' * signed}z.2f}".replace("-", "−")
        axes.text(max(value, 0), row, text, va="center", size=8, color=FAINT)
    axes.margins(x=0.12)
    axes.set_xlabel(unit)
    return figure


def _in_jail(view: View) -> float | None:
    jailed = view["landing"].query("jailed > 0")["end_of_turn"]
    return float(jailed.sum()) * 100 if len(jailed) else None


def landings(view: View) -> Figure:
    return _by_square(view, free_visits(view), VISITS_AXIS, False, _in_jail(view))


def changes(view: View, baseline: View) -> Figure | None:
    """None where the squares cannot be compared, or nothing differs."""
    if len(view.names) != len(baseline.names):
        return None
    change = free_visits(view) - free_visits(baseline)
    if np.abs(change).max() < 1e-9:
        return None
    jailed = _in_jail(view)
    in_jail = None if jailed is None else jailed - (_in_jail(baseline) or 0)
    return _by_square(view, change, "Change in visits per 100 turns", True, in_jail)


def shares(view: View) -> Figure | None:
    """Each street's share of the landings on streets, and each railroad's of those on railroads."""
    deeds = view["landing"].query("jailed == 0").merge(view["squares"])
    kinds = [(kind, deeds[deeds["kind"] == kind]) for kind in ("street", "railroad")]
    kinds = [(kind, rows) for kind, rows in kinds if rows["visits_per_turn"].sum() > 0]
    if not kinds:
        return None
    figure, panels = chart(2.4 * len(kinds), len(kinds), gap=0.95)
    for axes, (kind, rows) in zip(panels, kinds, strict=True):
        share = rows["visits_per_turn"] / rows["visits_per_turn"].sum() * 100
        bars(axes, rows["square"], share, [view.colors[square] for square in rows["square"]])
        axes.set(xlim=(-1, len(view.names)), xlabel=SQUARE_AXIS, ylabel="Share of visits, %")
        axes.set(title=f"Among {kind}s", ylim=(0, share.max() * 1.3))
        _label_shares(axes, view, rows.assign(share=share), kind)
    return figure


def _label_shares(axes: Axes, view: View, rows: pd.DataFrame, kind: str) -> None:
    labelled = rows.groupby("group" if kind == "street" else "square", sort=False)
    for _, members in labelled if len(labelled) <= 10 else ():
        name = view.sets[members["group"].iloc[0]].name
        text = shortened(name, 10) if kind == "street" else f"{members['share'].iloc[0]:.1f}%"
        text = text.replace(" ", "\n", 1)
        axes.text(
            members["square"].mean(),
            members["share"].max() * 1.03,
            text,
            ha="center",
            va="bottom",
            size=8,
        )


def early_game(view: View) -> Figure:
    turns = view["landing_by_turn"].query("jailed == 0")
    figure, (lines, heat) = chart(5.8, 2, right=0.9)
    lines.plot(free_visits(view), color=FAINT, lw=3, alpha=0.4, label="long run")
    for start, dash, color in (("go", "-", INK), ("random", "--", ACCENT)):
        mean = turns[turns["start"] == start].groupby("square")["visits_per_turn"].mean() * 100
        lines.plot(
            mean.to_numpy(),
            dash,
            color=color,
            lw=1.1,
            label="from Go" if start == "go" else "from a random square",
        )
    low, high = lines.get_ylim()
    lines.set(xlabel=SQUARE_AXIS, ylabel=VISITS_AXIS, ylim=(low, high + 0.2 * (high - low)))
    lines.set(
        title=f"The first {turns['turn'].max()} turns together", xlim=(-0.5, len(view.names) - 0.5)
    )
    lines.legend(ncols=3, loc="upper left", borderaxespad=0.1, columnspacing=1.2)

    early = turns.query("start == 'go' and turn <= 20")
    grid = early.pivot_table(index="turn", columns="square", values="visits_per_turn").to_numpy()
    _heat(heat, grid * 100, (-0.5, grid.shape[1] - 0.5, len(grid) + 0.5, 0.5), VISITS_AXIS)
    heat.set(
        xlabel=SQUARE_AXIS, ylabel="Turn", title="Turn by turn from Go", yticks=[1, 5, 10, 15, 20]
    )
    return figure


def _heat(
    axes: Axes, grid: NDArray[np.float64], extent: tuple[float, float, float, float], unit: str
) -> None:
    """On a square-root scale, so that small chances show. What cannot happen is white."""
    shown = np.where(grid > 0, grid, np.nan)
    norm = PowerNorm(0.5, vmin=0)
    image = axes.imshow(shown, SHADES, norm, aspect="auto", interpolation="none", extent=extent)
    key = axes.figure.colorbar(image, cax=axes.inset_axes((1.03, 0, 0.03, 1)), label=unit)
    key.locator = MaxNLocator(4)
    key.outline.set_visible(False)


def matrix(view: View) -> Figure:
    moves, size, places = view["transitions"], len(view.names), len(view["landing"])
    rows = np.where(moves["from_jailed"] > 0, size + moves["from_jailed"] - 1, moves["from_square"])
    columns = np.where(moves["jailed"] > 0, size + moves["jailed"] - 1, moves["square"])
    grid = np.zeros((places, places))
    grid[rows, columns] = moves["end_of_turn"] * 100
    figure, (axes,) = chart(5.0, right=0.95, top=0.15)
    _heat(axes, grid, (-0.5, places - 0.5, places - 0.5, -0.5), "Chance, %")
    marks = [
        mark for mark in MaxNLocator(5, integer=True).tick_values(0, size) if mark < size * 0.92
    ]
    labels = [f"{mark:.0f}" for mark in marks]
    if places > size:
        marks, labels = [*marks, (size + places - 1) / 2], [*labels, "In jail"]
    axes.set_xticks(marks, labels)
    axes.set_yticks(marks, labels)
    axes.set(xlabel="The square on which the turn ends", ylabel="The square on which it starts")
    return figure
