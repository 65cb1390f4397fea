"""A scenario's deeds, in one step."""

from monopoly_odds.deeds.changes import apply_changes
from monopoly_odds.deeds.clean import clean
from monopoly_odds.deeds.result import CleanDeeds
from monopoly_odds.deeds.scrape import scrape
from monopoly_odds.files.project import Project
from monopoly_odds.model.scenario import Scenario


def scenario_deeds(project: Project, scenario: Scenario) -> CleanDeeds:
    scraped = scrape(project.deeds_source(scenario.edition))
    edition = project.config.editions[scenario.edition]
    cleaned = clean(scraped, project.board(scenario.edition), edition.columns, edition.fill)
    return apply_changes(cleaned, scenario)
