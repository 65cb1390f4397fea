"""Which figures are drawn, and for what."""

from collections.abc import Callable, Sequence
from itertools import product

import matplotlib as mpl
from matplotlib.figure import Figure

from monopoly_odds.report.chain.figures import matrix
from monopoly_odds.report.changes.figures import changes
from monopoly_odds.report.claims.figures import shuffles
from monopoly_odds.report.games.figures import figures as games_figures
from monopoly_odds.report.jail.figures import jail
from monopoly_odds.report.landing.figures import early_game, landings, shares
from monopoly_odds.report.opening.figures import board, board_rent
from monopoly_odds.report.payback.figures import break_even, rent_bubbles
from monopoly_odds.report.pictures import Picture
from monopoly_odds.report.sets.figures import deed_profit, set_profit
from monopoly_odds.report.style import as_png, as_svg, settings
from monopoly_odds.report.tables import Tables, View
from monopoly_odds.report.trust.figures import agreement, decks

Draw = Callable[[View], Figure | None]


def _finish(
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
    each = (board, landings)
    first = (shares, early_game, matrix)
    return _pictures(views, each, first)


def money_pictures(views: Sequence[View]) -> list[Picture]:
    """One scenario's figures of rent, payback and jail."""
    each = (board_rent, set_profit, break_even)
    first = (rent_bubbles, deed_profit, jail)
    return _pictures(views, each, first)


def _pictures(views: Sequence[View], each: Sequence[Draw], first: Sequence[Draw]) -> list[Picture]:
    """`each` is drawn for every jail strategy. `first` would look the same under any of them, so
    it is drawn for the lowest."""
    pictures = []
    with mpl.rc_context(settings()):
        for view, draw in product(views, each):
            saved = view is views[0]
            pictures += _finish(draw(view), draw.__name__, view.scenario, view.strategy, saved)
        for view, draw in product(views[:1], first):
            pictures += _finish(draw(view), draw.__name__, view.scenario)
    return pictures


def change_pictures(views: Sequence[View]) -> list[Picture]:
    """The landings of each view's scenario against the first one's."""
    baseline, *others = views
    pictures = []
    with mpl.rc_context(settings()):
        for view in others:
            pictures += _finish(changes(view, baseline), "changes", view.scenario)
    return pictures


def study_pictures(tables: Tables, shown: Sequence[str]) -> list[Picture]:
    """The figures that need simulations or games."""
    pictures = []
    with mpl.rc_context(settings()):
        pictures += _finish(agreement(tables.views(shown[0])[0]), "agreement", None)
        for scenario in shown:
            pictures += _finish(decks(tables.views(scenario)[0]), "decks", scenario)
        pictures += _finish(shuffles(tables), "shuffles", None)
        for name, about, figure in games_figures(tables, shown):
            pictures += _finish(figure, name, about)
    return pictures
