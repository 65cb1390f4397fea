"""The words and tables of the chapter on whole games."""

from collections.abc import Sequence
from typing import Any

from monopoly_odds.report.games import sentences as say
from monopoly_odds.report.games.listings import experiment_listings, lineup_listings
from monopoly_odds.report.games.view import Experiments, experiments, featured
from monopoly_odds.report.tables import Tables, records
from monopoly_odds.report.words import joined

_MOST_LINEUPS = 3  # that get a sentence


def answers(tables: Tables, scenario: str) -> list[str]:
    """Sentences for the opening of the page, while `scenario` is chosen."""
    found = experiments(tables, scenario)
    if found is None:
        return _lineup_length(tables, scenario)
    length = " ".join(filter(None, (say.length(found.baseline), say.endless(found))))
    return list(
        filter(None, (say.best_set(found), say.habits(found), say.going_first(found), length))
    )


def context(tables: Tables, shown: Sequence[str]) -> dict[str, Any]:
    """What chapter.html knows as `games`."""
    found = {scenario: experiments(tables, scenario) for scenario in shown}
    return {
        "experimented_on": joined(tables.get("game_length")["scenario"]),
        "experiments": {name: _experiments(own) for name, own in found.items() if own},
        "lineup_sentences": {
            name: ([] if own else _lineup_length(tables, name)) + _lineup_leaders(tables, name)
            for name, own in found.items()
        },
        "lineup_listings": {name: lineup_listings(tables, name) for name in shown},
    }


def _experiments(found: Experiments) -> dict[str, Any]:
    about_sets = (say.best_set, say.against_payback, say.poor_sets, say.other_tables)
    decisions = {question: say.decision(found, name) for name, question in say.QUESTIONS.items()}
    return {
        "baseline": found.baseline,
        "sets": " ".join(filter(None, (sentence(found) for sentence in about_sets))),
        "decisions": {question: answer for question, answer in decisions.items() if answer},
        "seats": say.going_first(found),
        "length": say.length(found.baseline),
        "house_rules": say.house_rules(found),
        "listings": experiment_listings(found),
    }


def _lineup_length(tables: Tables, scenario: str) -> list[str]:
    """For a scenario that has no experiments to say it."""
    lengths = tables.get("lineup_length", scenario)
    if lengths.empty:
        return []
    row = records(lengths[lengths["players"] == featured(lengths)])[0]
    return [f"{say.length(row)} That is with the lineup '{row['lineup']}'."]


def _lineup_leaders(tables: Tables, scenario: str) -> list[str]:
    lineups = tables.get("lineup_policies", scenario).groupby("lineup", sort=False)
    return list(filter(None, (say.best_policy(rows) for _, rows in lineups)))[:_MOST_LINEUPS]
