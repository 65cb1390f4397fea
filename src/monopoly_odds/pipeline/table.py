"""The table at which a job's games are played."""

from monopoly_odds.game.setup import Setup
from monopoly_odds.inputs.chains import valuation_visits
from monopoly_odds.model.scenario import movement_of
from monopoly_odds.pipeline.job import Job


def setup_of(job: Job) -> Setup:
    """Solving again takes milliseconds, and frees games from the sweep's jail strategies."""
    visits = valuation_visits(movement_of(job["board"]), job["origin"])
    return Setup.of(job["board"], job["deeds"].load().deeds, visits)
