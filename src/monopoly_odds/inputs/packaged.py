"""The packaged US edition, read without any config, for checks that no config may change."""

from functools import cache
from typing import Any

from monopoly_odds.deeds.clean import clean
from monopoly_odds.deeds.scrape import scrape
from monopoly_odds.economics.rent import Market
from monopoly_odds.files.home import STANDARD_EDITION
from monopoly_odds.files.project import read_board
from monopoly_odds.files.sources import read_source
from monopoly_odds.markov.chain import solve
from monopoly_odds.model.rules import Rules
from monopoly_odds.model.scenario import movement_of, with_rules


@cache
def standard_market(strategy: int = 1, **rules: Any) -> Market:
    """Its board under `rules`, its deeds, and the chain for a jail strategy."""
    board = read_board(read_source(str(STANDARD_EDITION / "board.yaml")))
    scraped = scrape(read_source(str(STANDARD_EDITION / "deeds.html")))
    deeds = clean(scraped, board, {}, False).deeds
    board = with_rules(board, Rules(**rules))
    return Market(board, deeds, solve(movement_of(board), strategy))
