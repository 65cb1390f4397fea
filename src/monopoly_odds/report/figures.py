"""Which figures are drawn, and for what."""

from collections.abc import Callable, Sequence
from itertools import product

import matplotlib as mpl
from matplotlib.figure import Figure

from monopoly_odds.report import board_picture, landing_figures, money_figures
from monopoly_odds.report.pictures import Picture
from monopoly_odds.report.style import as_png, as_svg, settings
from monopoly_odds.report.tables import View

Draw = Callable[[View], Figure | None]


def finish(
    figure: Figure | None,
    name: str,
    scenario: str | None,
    strategy: int | None = None,
    saved: bool = True,
) -> list[Picture]:
    if figure is None:
        return []
    return [Picture(name, scenario, strategy, as_svg(figure), as_png(figure) if saved else None)]


def landing_pictures(views: Sequence[View]) -> list[Picture]:
    """One scenario's figures that need only the tables of landings."""
    each = (board_picture.board, landing_figures.landings)
    first = (landing_figures.shares, landing_figures.early_game, landing_figures.matrix)
    return _pictures(views, each, first)


def money_pictures(views: Sequence[View]) -> list[Picture]:
    """One scenario's figures of rent, payback and jail."""
    each = (board_picture.board_rent, money_figures.set_profit, money_figures.break_even)
    first = (money_figures.rent_bubbles, money_figures.deed_profit, money_figures.jail)
    return _pictures(views, each, first)


def _pictures(views: Sequence[View], each: Sequence[Draw], first: Sequence[Draw]) -> list[Picture]:
    """`each` is drawn for every jail strategy. `first` would look the same under any of them, so
    it is drawn for the lowest."""
    pictures = []
    with mpl.rc_context(settings()):
        for view, draw in product(views, each):
            saved = view is views[0]
            pictures += finish(draw(view), draw.__name__, view.scenario, view.strategy, saved)
        for view, draw in product(views[:1], first):
            pictures += finish(draw(view), draw.__name__, view.scenario)
    return pictures


def change_pictures(views: Sequence[View]) -> list[Picture]:
    """The landings of each view's scenario against the first one's."""
    baseline, *others = views
    pictures = []
    with mpl.rc_context(settings()):
        for view in others:
            pictures += finish(landing_figures.changes(view, baseline), "changes", view.scenario)
    return pictures
