"""How long each deed and set takes to earn its cost, and how evenly a board is priced."""

import pandas as pd

from monopoly_odds.economics.rent import Market, payback_turns


def deed_payback(market: Market) -> pd.DataFrame:
    rows, visits, rolls = [], market.chain.visits_per_turn, market.chain.rolls_per_turn
    for deed in market.deeds:
        for level in market.levels(deed):
            portfolio = market.single(deed, level)
            earned = market.rent_per_turn(portfolio.rents)
            rate = visits[deed.square]
            per_visit = earned / rate if rate else float("nan")
            rows.append(
                {
                    "square": deed.square,
                    "level": level,
                    "name": deed.name,
                    "kind": deed.kind,
                    "group": deed.group,
                    "rent": per_visit if deed.kind == "utility" else deed.rents[level],
                    "visits_per_turn": rate,
                    **_payback(portfolio.investment, earned, rolls),
                }
            )
    return pd.DataFrame(rows)


def set_payback(market: Market) -> pd.DataFrame:
    rows, rolls = [], market.chain.rolls_per_turn
    for group, deeds in market.sets.items():
        for level in market.levels(deeds[0]):
            portfolio = market.full_set(deeds, level)
            # Of railroads and utilities, level + 1 are owned: the mean over which ones they are.
            share = 1 if deeds[0].kind == "street" else (level + 1) / len(deeds)
            earned = market.rent_per_turn(portfolio.rents) * share
            figures = _payback(round(portfolio.investment * share), earned, rolls)
            rows.append({"group": group, "level": level, "kind": deeds[0].kind, **figures})
    return _with_board_ratio(pd.DataFrame(rows), "group")


def _with_board_ratio(payback: pd.DataFrame, by: str) -> pd.DataFrame:
    """Against the median of them all at their top levels, whatever their kinds."""
    if payback.empty:
        return payback
    typical = payback.drop_duplicates(by, keep="last")["payback_turns"].median()
    return payback.assign(board_ratio=payback["payback_turns"] / (typical or float("nan")))


def _payback(investment: int, rent_per_turn: float, rolls_per_turn: float) -> dict[str, float]:
    turns = payback_turns(investment, rent_per_turn)
    return {
        "investment": investment,
        "rent_per_turn": rent_per_turn,
        "payback_turns": turns,
        "payback_rolls": turns * rolls_per_turn,
    }


def balance(market: Market) -> pd.DataFrame:
    """Each deed's payback against the median of its kind at the same level, if it is not
    the only one, and against the whole board's."""
    payback = deed_payback(market)
    if payback.empty:
        return payback
    alike = payback.groupby(["kind", "level"])["payback_turns"]
    typical = alike.transform("median").where(alike.transform("size") > 1)
    return _with_board_ratio(payback, "square").assign(
        typical_turns=typical, ratio=payback["payback_turns"] / typical.where(typical > 0)
    )
