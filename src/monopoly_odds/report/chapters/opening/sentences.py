"""The first facts about money in words, computed from the tables. A near tie is called a tie."""

from itertools import pairwise
from typing import Any

import pandas as pd

from monopoly_odds.model.words import counted, joined, listed
from monopoly_odds.report.chapters.sets.sentences import most_profitable
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import NEAR, capital, leading, level_name

_TYPICAL_ROUNDS = 30
_TYPICAL_OPPONENTS = (1, 3, 5)
_ORDINALS = {1: "first house", 2: "second house", 3: "third house", 4: "fourth house", 5: "hotel"}


def facts(view: View) -> list[str]:
    found = (fastest_set(view), best_building(view), _best_sets(view), most_visited(view))
    return [sentence for sentence in found if sentence]


def _by_payback(view: View) -> pd.DataFrame:
    """Each set at the level at which it pays back fastest, the fastest first."""
    levels = view["set_payback"].dropna(subset="payback_turns")
    return levels.sort_values("payback_turns", kind="stable").drop_duplicates("group")


def _fastest(view: View) -> list[dict[str, Any]]:
    return records(leading(_by_payback(view), "payback_turns", lowest=True, within=NEAR))


def by_payback_alone(view: View) -> str:
    """In place of advice, where no games tested any."""
    if not view.sets:
        return "There is nothing to buy on this board."
    names = [view.sets[row["group"]].name for row in _fastest(view)]
    if not names:
        return "Nothing on this board earns any rent."
    if len(names) == 1:
        return f"Going by payback, the best set is {names[0]}."
    return f"Going by payback, the best sets are {listed(names)}. They are tied, or nearly so."


def _building_steps(view: View) -> dict[int, float]:
    """By level of the fastest set: how soon that level's buildings earn back their own cost."""
    best = [row["group"] for row in _fastest(view)[:1] if row["kind"] == "street"]
    levels = [row for row in view.rows("set_payback") if row["group"] in best]
    return {
        built["level"]: (built["investment"] - before["investment"]) / added
        for before, built in pairwise(levels)
        if (added := built["rent_per_turn"] - before["rent_per_turn"]) > 0
    }


def best_building(view: View) -> str | None:
    if not (turns := _building_steps(view)):
        return None
    level, name = min(turns, key=turns.__getitem__), view.sets[_fastest(view)[0]["group"]].name
    sentence = (
        f"On {name}, the {_ORDINALS[level]} on each street adds the most rent for its price, and "
        f"pays for itself in {turns[level]:,.1f} opponent turns."
    )
    later = [f"the {_ORDINALS[n]} takes {turns[n]:,.1f}" for n in turns if n > level]
    return f"{sentence} {capital(listed(later))}." if later else sentence


def most_visited(view: View) -> str:
    deeds = view["payback"].query("level == 0")
    squares, what = (
        (deeds, "deed") if len(deeds) else (view["landing"].query("jailed == 0"), "square")
    )
    best, worst = (leading(squares, "visits_per_turn", lowest) for lowest in (False, True))
    most, least = (rows["visits_per_turn"].iloc[0] * 100 for rows in (best, worst))
    if len(best) == len(squares):
        return (
            f"No {what} is landed on more than another: each gets {most:.2f} visits per 100 turns."
        )
    verb = f"is the {what}" if len(best) == 1 else f"are the {what}s"
    close = leading(squares, "visits_per_turn", within=NEAR).drop(best.index)["name"]
    tie = f" That is nearly a tie with {listed(close)}." if len(close) else ""
    return (
        f"{listed(best['name'])} {verb} landed on most, with {most:.2f} visits per 100 turns.{tie} "
        f"{listed(worst['name'])} {'gets' if len(worst) == 1 else 'get'} the fewest, {least:.2f}."
    )


def _built(view: View, row: dict[str, Any]) -> str:
    look = view.sets[row["group"]]
    if look.kind != "street":
        return f"a holding of {row['level'] + 1} in the {look.name} set"
    return f"{look.name} with {level_name(row['level'])}" if view.has_buildings else look.name


def fastest_set(view: View) -> str | None:
    ranked, best = records(_by_payback(view)), _fastest(view)
    if not best:
        return "No set ever pays back its cost." if view.sets else None
    first, turns = best[0], f"{best[0]['payback_turns']:,.1f}"
    if len(best) > 1:
        slowest = f"{best[-1]['payback_turns']:,.1f}"
        return (
            f"{capital(listed(_built(view, row) for row in best))} "
            f"{'tie' if slowest == turns else 'nearly tie'} for the fastest payback: at their "
            "average rents, they earn back their costs in "
            f"{joined([turns, slowest], word='to')} opponent turns."
        )
    sentence = (
        f"{capital(_built(view, first))} pays back fastest: at its average rent, it earns back its "
        f"cost of {view.money(first['investment'])} in {turns} opponent turns."
    )
    for row in ranked[1:2]:
        sentence += f" {capital(_built(view, row))} comes next, at {row['payback_turns']:,.1f}."
    return sentence


def _leaders_by_table(view: View) -> dict[tuple[str, ...], list[int]]:
    """The sets that make the most profit, and the numbers of opponents against which they do."""
    tables: dict[tuple[str, ...], list[int]] = {}
    for opponents in _TYPICAL_OPPONENTS if view.sets else ():
        best = most_profitable(view, opponents * _TYPICAL_ROUNDS)
        tables.setdefault(tuple(best), []).append(opponents)
    return tables


def _opponents(counts: list[int]) -> str:
    return listed([*map(str, counts[:-1]), counted(counts[-1], "opponent")], word="or")


def favourites(view: View) -> dict[str, list[str]]:
    """What each set that leads in money is best at. A near tie is no lead."""
    fastest = _fastest(view)
    merits = {row["group"]: ["pays back fastest"] for row in fastest if len(fastest) == 1}
    for groups, counts in _leaders_by_table(view).items():
        if len(groups) == 1:
            merit = f"makes the most profit against {_opponents(counts)}"
            merits.setdefault(groups[0], []).append(merit)
    return merits


def _best_sets(view: View) -> str | None:
    sentences = []
    for groups, counts in _leaders_by_table(view).items():
        names = [view.sets[group].name for group in groups]
        if len(names) == 1:
            finding = f"{names[0]} makes the most profit"
        else:
            finding = f"{listed(names)} nearly tie" if names else "nothing has paid back yet"
        sentences.append(f"Against {_opponents(counts)}, {finding}.")
    if not sentences:
        return None
    return (
        f"Suppose that you play {_TYPICAL_ROUNDS} rounds after buying "
        f"{'and building ' * view.has_buildings}a set. {' '.join(sentences)}"
    )
