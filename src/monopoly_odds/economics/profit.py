"""Expected profit against the opponents' turns: a straight line for each portfolio."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

import pandas as pd

from monopoly_odds.economics.rent import Market, Portfolio
from monopoly_odds.model.limits import MAX_PLAYERS

GAME_ROUNDS = (5, 10, 20, 30, 50, 100, 200)
_GRID_STEPS = 20


class Line(NamedTuple):
    name: str  # a deed's name, or a set's group
    square: int  # the first of its squares
    level: int
    investment: int
    rent_per_turn: float

    def profit(self, turns: float) -> float:
        return self.rent_per_turn * turns - self.investment


def _line(market: Market, name: str, level: int, portfolio: Portfolio) -> Line:
    earned = market.rent_per_turn(portfolio.rents)
    return Line(name, min(portfolio.rents), level, portfolio.investment, earned)


def deed_lines(market: Market) -> list[Line]:
    """Each deed at its top level."""
    tops = ((deed, len(deed.rents) - 1) for deed in market.deeds)
    return [_line(market, deed.name, top, market.single(deed, top)) for deed, top in tops]


def set_lines(market: Market, every_level: bool = False) -> list[Line]:
    """Each whole set, at its top level or at all of them."""
    return [
        _line(market, group, level, market.full_set(deeds, level))
        for group, deeds in market.sets.items()
        for level in market.full_set_levels(deeds)[0 if every_level else -1 :]
    ]


def streets_only(market: Market, lines: Iterable[Line]) -> list[Line]:
    return [line for line in lines if market.board.squares[line.square].kind == "street"]


def leaders(lines: Sequence[Line]) -> list[tuple[float, Line]]:
    """The upper envelope: each line that is ever ahead, and the turn from which it is."""
    if not lines:
        return []
    leads = [(0.0, min(lines, key=lambda line: (line.investment, -line.rent_per_turn)))]
    while True:
        ahead = leads[-1][1]
        catching_up = [
            (
                (line.investment - ahead.investment) / (line.rent_per_turn - ahead.rent_per_turn),
                line,
            )
            for line in lines
            if line.rent_per_turn > ahead.rent_per_turn * (1 + 1e-9)  # more than rounding error
        ]
        if not catching_up:
            return leads
        leads.append(min(catching_up, key=lambda pair: (round(pair[0], 9), -pair[1].rent_per_turn)))


def leads(market: Market) -> pd.DataFrame:
    sets = set_lines(market)
    fields = {"sets": sets, "street_sets": streets_only(market, sets), "deeds": deed_lines(market)}
    return pd.DataFrame(
        {
            "among": among,
            "step": step,
            "leader": line.name,
            "square": line.square,
            "from_turns": turns,
            "from_rolls": turns * market.chain.rolls_per_turn,
            "profit": line.profit(turns),
        }
        for among, lines in fields.items()
        for step, (turns, line) in enumerate(leaders(lines), start=1)
    )


def _turn_grid(market: Market) -> range:
    """Round steps up to about six times the quickest payback, by when the leads have settled."""
    paybacks = [s.investment / s.rent_per_turn for s in set_lines(market) if s.rent_per_turn > 0]
    rough = min(max(6 * min(paybacks, default=0) / _GRID_STEPS, 1), 1e12)
    unit = 10 ** floor(log10(rough))
    step = ceil(rough / unit) * unit
    return range(0, step * _GRID_STEPS + 1, step)


def _profits(market: Market, lines: Sequence[Line]) -> pd.DataFrame:
    rolls, grid = market.chain.rolls_per_turn, _turn_grid(market)
    return pd.DataFrame(
        {
            "name": line.name,
            "square": line.square,
            "level": line.level,
            "opponent_turns": turns,
            "opponent_rolls": turns * rolls,
            "profit": line.profit(turns),
        }
        for line in lines
        for turns in grid
    )


def deed_profit(market: Market) -> pd.DataFrame:
    return _profits(market, deed_lines(market))


def set_profit(market: Market) -> pd.DataFrame:
    return _profits(market, set_lines(market)).rename(columns={"name": "group"})


def best_set(market: Market) -> pd.DataFrame:
    """The most profitable set and level for each number of opponents and of rounds.

    The set and level are null where nothing has paid back yet.
    """
    lines, rows = set_lines(market, every_level=True), []
    for opponents in range(1, MAX_PLAYERS) if lines else ():
        for rounds in GAME_ROUNDS:
            profits = [line.profit(opponents * rounds) for line in lines]
            best = lines[profits.index(max(profits))]
            paid_back = max(profits) >= 0 and best.rent_per_turn > 0
            rows.append(
                {
                    "opponents": opponents,
                    "rounds": rounds,
                    "paid_back": paid_back,
                    "group": best.name if paid_back else None,
                    "level": best.level if paid_back else None,
                    "profit": max(profits) if paid_back else None,
                }
            )
    return pd.DataFrame(rows)
