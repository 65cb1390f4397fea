"""A scenario's rows of schema.MONEY_TABLES."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from monopoly_odds.deeds.schema import deed_rows
from monopoly_odds.economics import building, jail, payback, profit, risk
from monopoly_odds.economics.rent import Market
from monopoly_odds.markov import horizon
from monopoly_odds.markov.chain import Chain
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed


def money_tables(
    described: Mapping[str, Sequence[Mapping[str, Any]]],
    board: Board,
    deeds: Sequence[Deed],
    chains: Iterable[Chain],
    paying_at_once: Chain,
) -> Iterator[dict[str, pd.DataFrame]]:
    """Batches of rows by table: the scenario's description, and then each jail strategy's figures.

    `described` has the rows of `scenarios` and `notes`, from description.py.
    """
    description = {**described, "deeds": deed_rows(deeds)}
    yield {name: pd.DataFrame(rows) for name, rows in description.items()}
    baseline = Market(board, deeds, paying_at_once)
    for chain in chains:
        tables = _strategy_tables(Market(board, deeds, chain), baseline)
        yield {name: frame.assign(jail_strategy=chain.strategy) for name, frame in tables.items()}


def _strategy_tables(market: Market, paying_at_once: Market) -> dict[str, pd.DataFrame]:
    chain = market.chain
    set_break_even, curve = risk.set_break_even(market)
    jail_cost = jail.jail_cost(market, paying_at_once)
    summary = {
        "rolls_per_turn": chain.rolls_per_turn,
        "in_jail": chain.end_of_turn[chain.movement.size :].sum(),
        "settles_from_go": horizon.turns_to_settle(chain, "go"),
        "settles_from_random": horizon.turns_to_settle(chain, "random"),
        "waiting_wins_from": jail.waiting_wins_from(jail_cost),
        "wait_above_rents": jail.wait_above_rents(market, paying_at_once),
    }
    return {
        "summary": pd.DataFrame([summary]),
        "payback": payback.deed_payback(market),
        "set_payback": payback.set_payback(market),
        "house_payback": building.house_payback(market),
        "balance": payback.balance(market),
        "deed_profit": profit.deed_profit(market),
        "set_profit": profit.set_profit(market),
        "leads": profit.leads(market),
        "best_set": profit.best_set(market),
        "best_for_budget": building.best_for_budget(market),
        "set_break_even": set_break_even,
        "deed_break_even": risk.deed_break_even(market),
        "break_even_curve": curve,
        "jail_cost": jail_cost,
    }
