"""The first few answers of a run, for the console and the README."""

from monopoly_odds.report.games import chapter as games_chapter
from monopoly_odds.report.opening import sentences
from monopoly_odds.report.tables import Tables

_EACH_KIND = 3  # the page has the rest


def exact_headlines(tables: Tables, scenario: str) -> list[str]:
    """For the scenario's lowest jail strategy."""
    first = tables.views(scenario)[:1]
    return [answer for view in first for answer in sentences.answers(view)[:_EACH_KIND]]


def game_headlines(tables: Tables, scenario: str) -> list[str]:
    return games_chapter.answers(tables, scenario)[:_EACH_KIND]
