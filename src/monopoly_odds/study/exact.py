"""All the exact tables of one scenario."""

from collections.abc import Mapping, Sequence

import pandas as pd

from monopoly_odds.deeds.result import CleanDeeds
from monopoly_odds.deeds.schema import deed_rows
from monopoly_odds.economics import building, jail, payback, profit, risk
from monopoly_odds.economics.rent import Market
from monopoly_odds.inputs.chains import PAY_AT_ONCE
from monopoly_odds.markov import frames, horizon
from monopoly_odds.markov.chain import Chain
from monopoly_odds.model.deed import square_names
from monopoly_odds.model.scenario import Scenario


def exact_tables(
    scenario: Scenario,
    cleaned: CleanDeeds,
    chains: Mapping[int, Chain],
    strategies: Sequence[int],
    skipped: Sequence[int],
) -> dict[str, pd.DataFrame]:
    """The frames of schema.EXACT_TABLES by name. `skipped` are strategies that the rules forbid."""
    markets = {k: Market(scenario.board, cleaned.deeds, chain) for k, chain in chains.items()}
    by_strategy = {k: _strategy_tables(markets[k], markets[PAY_AT_ONCE]) for k in strategies}
    tables = _description(scenario, cleaned, skipped)
    for name in by_strategy[strategies[0]]:
        tables[name] = pd.concat(by_strategy[k][name].assign(jail_strategy=k) for k in strategies)
    return {name: frame.assign(scenario=scenario.name) for name, frame in tables.items()}


def _description(
    scenario: Scenario, cleaned: CleanDeeds, skipped: Sequence[int]
) -> dict[str, pd.DataFrame]:
    board = scenario.board
    rules = {rule: None if value == "unlimited" else value for rule, value in scenario.rules}
    about = {
        "edition": scenario.edition,
        "board": board.name,
        "currency": board.currency,
        "changes": scenario.changes,
    }
    squares = [
        {
            "square": place,
            "name": name,
            "kind": square.kind,
            "group": square.group,
            "group_name": square.group and board.group_name(square.group),
            "color": board.sets[square.group].color if square.group in board.sets else None,
        }
        for place, (square, name) in enumerate(
            zip(board.squares, square_names(board, cleaned.deeds), strict=True)
        )
    ]
    notes = [(note.level, note.text) for note in cleaned.notes]
    limit = scenario.rules.max_jail_turns
    notes += [
        ("note", f"Jail strategy {k} is skipped: max_jail_turns is {limit}.") for k in skipped
    ]
    return {
        "scenarios": pd.DataFrame([about | rules]),
        "squares": pd.DataFrame(squares),
        "deeds": pd.DataFrame(deed_rows(cleaned.deeds)),
        "notes": pd.DataFrame(notes, columns=["level", "text"]).assign(
            number=range(1, len(notes) + 1)
        ),
    }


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
    }
    return {
        "summary": pd.DataFrame([summary]),
        "landing": frames.landing(chain, square_names(market.board, market.deeds)),
        "landing_by_turn": frames.landing_by_turn(chain),
        "settling": frames.settling(chain),
        "transitions": frames.transitions(chain),
        "first_turn": frames.first_turn(chain),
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
