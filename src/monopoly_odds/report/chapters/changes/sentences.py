"""A scenario against the first, in words. A difference that luck may explain is never a finding."""

import numpy as np
import pandas as pd

from monopoly_odds.model.words import counted, joined, listed
from monopoly_odds.report.chapters.changes.measures import GAME_MEASURES
from monopoly_odds.report.chapters.changes.rules import every_rule as every_rule
from monopoly_odds.report.chapters.changes.rules import rule_sentence
from monopoly_odds.report.chapters.changes.view import paybacks, visit_changes
from monopoly_odds.report.chapters.changes.words import key_name, setting_name, setting_text
from monopoly_odds.report.chapters.games.view import Row
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import capital, strategy_name

_MOST_SPELT_OUT = 4  # changes of one section
_NOUNS = {"deeds": "deed", "squares": "square", "cards": "card", "sets": "set"}


def what_changed(view: View, first: View) -> str:
    rows = view["differences"]
    if rows.empty:
        return f"Nothing differs from {first.title}."
    sentences = []
    for section, own in rows.groupby("section", sort=False):
        if len(own) <= _MOST_SPELT_OUT or section not in _NOUNS:
            sentences += [_change(view, first, row) for row in records(own)]
        else:
            count, keys = own["subject"].nunique(), listed(map(key_name, own["key"]))
            differ = "differs in its" if count == 1 else "differ in their"
            sentences.append(f"{counted(count, _NOUNS[str(section)])} {differ} {keys}.")
    return " ".join(sentences)


def _change(view: View, first: View, row: Row) -> str:
    if row["key"] == "name":
        return f"{row['before']} is now called {row['after']}."
    if row["key"] == "edition":
        return f"It is played on the board “{view.row('scenarios')['board']}”."
    name = capital(setting_name(row["section"], row["subject"], row["key"]))
    before, after = (
        setting_text(v, row["key"], row[k]) for v, k in ((first, "before"), (view, "after"))
    )
    if row["section"] == "rules":
        return rule_sentence(view, row["key"], row["after"], before * (row["before"] != "0"))
    return f"{name} goes from {before} to {after}."


def landings(view: View, first: View) -> str:
    change = visit_changes(view, first)
    if change is None:
        return "This board has another number of squares, so they cannot be compared one by one."
    if np.abs(change).max() < 1e-9:
        return "Tokens land exactly as before."
    up, down = int(change.argmax()), int(change.argmin())
    parts = [
        f"{view.names[square]} {way} most, {abs(change[square]):.2f} visits in 100 turns"
        for square, way, sign in ((up, "gains", 1), (down, "loses", -1))
        if sign * change[square] > 1e-9
    ]
    before, after = (f"{each.row('summary')['in_jail']:.1%}" for each in (first, view))
    jail = f" The share of turns that end in jail goes from {before} to {after}."
    return f"{', and '.join(parts)}.{jail * (before != after)}"


def unlike_strategies(view: View, first: View) -> str:
    if view.strategy == first.strategy:
        return ""
    ways = (f"{strategy_name(each.strategy)} in {each.title}" for each in (view, first))
    return f"The two scenarios allow different stays in jail, so players {' and '.join(ways)}."


def payback(view: View, first: View) -> str:
    rows = paybacks(view, first).dropna(subset=["before", "after"])
    moved = rows[~np.isclose(rows["before"], rows["after"], rtol=1e-9)]
    if moved.empty:
        return "No set's payback changes." if len(rows) else ""
    most = records(moved.sort_values("change", key=abs, ascending=False))[0]
    ends = f"from {most['before']:,.1f} to {most['after']:,.1f} opponent turns, fully built"
    if len(moved) == 1:
        return f"Only the payback of {most['name']} changes: {ends}."
    return f"The payback of {len(moved)} sets changes, and none more than {most['name']}: {ends}."


def games(view: View) -> list[str]:
    """For each lineup, a measure at a time, and then whether experts find the same."""
    rows = view["comparison"]
    lineups = rows.groupby("lineup", sort=False)
    told = [
        f"With the lineup “{lineup}”: " * (len(lineups) > 1)
        + " ".join(filter(None, (_moves(key, own) for key in GAME_MEASURES)))
        for lineup, own in lineups
    ]
    for baseline in rows["baseline"].head(1):
        told.append(among_experts(view, baseline, rows))
    return told


def _ends(row: Row) -> str:
    measure = GAME_MEASURES[row["measure"]]
    before, after = (measure.figure(row[key] * measure.scale) for key in ("before", "estimate"))
    return f"from {before.removesuffix(measure.unit.strip('%'))} to {after}"


def _step(row: Row) -> str:
    """Without its ends, which the chapter on what wins gives for experts from other games."""
    measure, verb = GAME_MEASURES[row["measure"]], "rises" if _way(row) > 0 else "falls"
    if pd.isna(row["change"]):
        return verb
    return f"{verb} by {measure.figure(abs(row['change']) * measure.scale)}".replace("%", " points")


def _way(row: Row) -> int:
    """1 for a clear rise, -1 for a clear fall. A median beyond the limit on rounds is highest."""
    if pd.isna(row["estimate"]) != pd.isna(row["before"]):
        return 1 if pd.isna(row["estimate"]) else -1
    return int(row["change_low"] > 0) - int(row["change_high"] < 0)


def _moves(key: str, rows: pd.DataFrame) -> str:
    """Only the length of a game is told of where it stays the same."""
    own, name = records(rows[rows["measure"] == key]), capital(GAME_MEASURES[key].name)
    clear = [
        f"{_ends(row)} with {row['players']} players"
        + f" for “{row['policy']}”" * bool(row["policy"])
        for row in own
        if _way(row)
    ]
    sentences = [f"{name} goes {joined(clear)}."] if clear else []
    if key == "median_rounds" and (still := [str(row["players"]) for row in own if not _way(row)]):
        subject = "It" if clear else name
        sentences.append(
            f"{subject} does not clearly change with {listed(still, 8, 'or')} players."
        )
    return " ".join(sentences)


def among_experts(view: View, baseline: str, usual: pd.DataFrame) -> str:
    """Whether experts bear out the changes in `usual`, from the baseline to this scenario."""
    sentences: list[str] = []
    for row in records(view["expert_comparison"].query("baseline == @baseline")):
        same = usual[(usual["measure"] == row["measure"]) & (usual["players"] == row["players"])]
        if row["measure"] not in GAME_MEASURES or same.empty:
            continue
        theirs, found = _way(row), _way(records(same)[0])
        opening = f"Among {row['players']} experts" if not sentences else "Among them"
        subject = f"{opening}, {GAME_MEASURES[row['measure']].name}"
        if theirs:
            verdict = {theirs: "which bears that out", -theirs: "which is the other way"}
            ending = verdict.get(found, "where the other players saw no clear change")
            sentences.append(f"{subject} {_step(row)}, {ending}.")
        elif found:
            sentences.append(f"{subject} does not clearly change, so they do not confirm that.")
        elif row["measure"] == "median_rounds":
            sentences.append(f"{subject} does not clearly change either.")
    return " ".join(sentences) or "No separate games among experts were played to check this."
