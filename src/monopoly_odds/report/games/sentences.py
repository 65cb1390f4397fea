"""What whole games say, in words. A difference within the noise is never reported as a finding."""

from collections.abc import Sequence

import pandas as pd

from monopoly_odds.report.games.view import Experiments, Row, contenders, featured, is_clear
from monopoly_odds.report.tables import records
from monopoly_odds.report.words import capital, counted, joined

QUESTIONS = {
    "jail": "Pay or wait in jail?",
    "reserve": "How much cash to keep?",
    "max_level": "Stop at three houses?",
    "hoard": "Does hoarding houses work?",
    "trades": "Is it safer never to trade?",
}


def _size(row: Row, column: str, scale: float = 100) -> str:
    """How large a change is, whichever its sign: `1.4 ± 0.6`."""
    reach = (row[f"{column}_high"] - row[f"{column}_low"]) / 2
    return f"{abs(row[column]) * scale:,.1f} ± {reach * scale:,.1f}"


def _effects(rows: Sequence[Row]) -> str:
    clear = [row for row in rows if is_clear(row, "change")]
    noisy = [row["label"] for row in rows if not is_clear(row, "change")]
    clauses = [
        f"{row['label']} {'gains' if row['change'] > 0 else 'costs'} {_size(row, 'change')} points"
        for row in clear
    ]
    if noisy:
        verb = "makes" if len(noisy) == 1 else "make"
        clauses.append(f"{joined(noisy, len(noisy))} {verb} no difference beyond the noise")
    return "; ".join(clauses)


def best_set(found: Experiments) -> str | None:
    best = contenders(found.at_table(found.sets), "change")
    if not best:
        return None
    first, opening = best[0], f"In whole games of {found.players} players"
    if first["change_low"] <= 0:
        return (
            f"{opening}, no set bought at the start raises the chance of winning beyond the noise."
        )
    chances = (
        f"from {first['baseline_chance']:.0%} to {first['baseline_chance'] + first['change']:.0%}"
    )
    if len(best) > 1:
        return (
            f"{opening}, the best sets to start with are {joined(row['label'] for row in best)}, "
            f"within the noise of each other. Bought at its price, {first['label']} lifts the "
            f"chance of winning {chances}."
        )
    return (
        f"{opening}, the best set to start with is {first['label']}: bought at its price, it lifts "
        f"the chance of winning {chances}."
    )


def other_tables(found: Experiments) -> str | None:
    counts: dict[str, list[str]] = {}
    for players, rows in found.sets.groupby("players"):
        if players != found.players and (best := contenders(rows, "change")):
            doubt = " (within the noise of each other)" if len(best) > 1 else ""
            counts.setdefault(joined(row["label"] for row in best) + doubt, []).append(str(players))
    clauses = [f"with {joined(own, len(own))} players, {best}" for best, own in counts.items()]
    return f"The best set: {'; '.join(clauses)}." if clauses else None


def against_payback(found: Experiments) -> str | None:
    dealt = found.at_table(found.sets).dropna(subset=["change", "payback"])
    if len(dealt) < 2:
        return None
    fastest = records(dealt.sort_values("payback", kind="stable"))[0]
    ahead = dealt[dealt["change_low"] > fastest["change_high"]]
    verdict = "and no set clearly wins more"
    if len(ahead):
        verdict = f"but it wins less than {joined(ahead['label'])}"
    return f"Of the sets dealt, none pays back faster than {fastest['label']}, {verdict}."


def poor_sets(found: Experiments) -> str | None:
    sets = found.at_table(found.sets)
    dealt = sets.dropna(subset="change")
    kinds = {
        "Worse than starting with nothing": dealt[dealt["change_high"] < 0],
        "Within the noise of starting with nothing": dealt[
            (dealt["change_low"] <= 0) & (dealt["change_high"] >= 0)
        ],
        "Not dealt, since the starting cash would not pay for them": sets[~sets["affordable"]],
        "Not dealt, to bound the work": sets[sets["affordable"] & (sets["games"] == 0)],
    }
    clauses = [f"{kind}: {joined(rows['label'])}." for kind, rows in kinds.items() if len(rows)]
    if len(dealt) and (dealt["change_low"] > 0).all():
        clauses.insert(0, "Every set dealt is worth its price.")
    return " ".join(clauses) or None


def decision(found: Experiments, parameter: str) -> str | None:
    """Every setting tried against the usual one, and any player count that points the other way."""
    rows = found.decisions[found.decisions["parameter"] == parameter]
    if rows.empty:
        return None
    usual, tried = rows[rows["is_baseline"]], rows[~rows["is_baseline"]]
    here = {row["setting"]: row for row in records(found.at_table(tried))}
    sentence = f"Against {usual['label'].iloc[0]}: {_effects(list(here.values()))}."
    for own in here.values():
        others = [row for row in records(tried) if row["setting"] == own["setting"]]
        for sign, verb in ((1, "gains"), (-1, "costs")):
            counts = [str(row["players"]) for row in others if _direction(row) == sign]
            if counts and _direction(own) != sign:
                sentence += f" With {joined(counts, len(counts))} players, {own['label']} {verb}."
    return sentence


def _direction(row: Row) -> int:
    return is_clear(row, "change") * (1 if row["change"] > 0 else -1)


def habits(found: Experiments) -> str | None:
    """For the opening: jail, three houses and hoarding, and the best reserve."""
    rows = found.at_table(found.decisions)
    tried = rows[~rows["is_baseline"]]
    asked = tried.query("parameter in ('jail', 'hoard') or parameter + setting == 'max_level3'")
    clauses = []
    for direction, effect in (
        (1, "Habits that win more"),
        (-1, "Habits that win less"),
        (0, "Within the noise"),
    ):
        if labels := [row["label"] for row in records(asked) if _direction(row) == direction]:
            clauses.append(
                f"{effect}{' than our usual player' if direction else ''}: "
                f"{joined(labels, len(labels))}."
            )
    if best := contenders(rows[rows["parameter"] == "reserve"], "change"):
        amounts = joined((found.view.money(int(row["setting"])) for row in best), len(best))
        clauses.append(
            f"The best cash reserves tried are {amounts}, within the noise of each other."
            if len(best) > 1
            else f"The best cash reserve tried is {amounts}."
        )
    return " ".join(clauses) or None


def going_first(found: Experiments) -> str:
    seats = records(found.at_table(found.view["seats"]))
    first, last, money = seats[0], seats[-1], found.view.money
    chances = (
        f"the first of {found.players} seats wins {first['win_chance']:.1%} of games and the last "
        f"{last['win_chance']:.1%}"
    )
    if not is_clear(first, "advantage"):
        return f"What going first is worth is within the noise: {chances}."
    verb = "helps" if first["advantage"] > 0 else "hurts"
    sentence = (
        f"Going first {verb}, by {_size(first, 'advantage')} points on an equal share: {chances}."
    )
    if pd.isna(first["fair_cash"]):
        return f"{sentence} These games do not show what starting cash would even that out."
    reach = money((first["fair_cash_high"] - first["fair_cash_low"]) / 2)
    return (
        f"{sentence} To even that out, start the first with {money(first['fair_cash'])} and the "
        f"last with {money(last['fair_cash'])}, give or take {reach}"
        f"{', and the others in even steps between' if len(seats) > 2 else ''}."
    )


def _unfinished(row: Row) -> str:
    if 0 < row["unfinished"] < 0.0005:
        return "under 0.1%"
    return f"{row['unfinished']:.1%}" if row["unfinished"] else "none"


def length(row: Row) -> str:
    """From a row of game_length or lineup_length."""
    games, cap = f"games of {row['players']} players", counted(row["max_rounds"], "round")
    if pd.isna(row["median_rounds"]):
        return f"Most {games} have no winner: {row['unfinished']:.0%} are still going after {cap}."
    return (
        f"Half of all {games} are over within {counted(row['median_rounds'], 'round')}, counting "
        f"unfinished games as the longest; {_unfinished(row)} of the {row['games']:,} played were "
        f"still going after {cap}."
    )


def endless(found: Experiments) -> str | None:
    """The change that leaves the most games unfinished, if it clearly adds to them."""
    rows = found.at_table(found.lengths)
    worst = contenders(rows[rows["unfinished_change_low"] > 0], "unfinished")
    return f"With {worst[0]['label']}, {_unfinished(worst[0])} are unfinished." if worst else None


def house_rules(found: Experiments) -> list[str]:
    rows = records(found.at_table(found.lengths).query("rule != 'baseline'"))
    return [f"{capital(row['label'])} {_rule_effect(row)}." for row in rows]


def _rule_effect(row: Row) -> str:
    clear, noisy = [], []
    if is_clear(row, "mean_rounds_change"):
        verb = "lengthens" if row["mean_rounds_change"] > 0 else "shortens"
        clear.append(f"{verb} the mean game by {_size(row, 'mean_rounds_change', 1)} rounds")
    else:
        noisy.append("the mean length")
    if is_clear(row, "unfinished_change"):
        verb = "raises" if row["unfinished_change"] > 0 else "lowers"
        clear.append(f"{verb} the share unfinished to {_unfinished(row)}")
    else:
        noisy.append("the share unfinished")
    if noisy:
        clear.append(f"leaves {joined(noisy)} within the noise")
    return ", and ".join(clear)


def best_policy(lineup: pd.DataFrame) -> str | None:
    """From one lineup's rows of lineup_policies. None if everyone plays alike."""
    mixed = lineup[lineup["copies"] < lineup["players"]]
    if mixed.empty:
        return None
    best = contenders(mixed[mixed["players"] == featured(mixed)], "win_chance")
    first = best[0]
    opening = f"In the lineup '{first['lineup']}' with {first['players']} players"
    if first["win_chance"] == 0:
        return f"{opening}, nobody won a game."
    sentence = f"{opening}, '{first['policy']}' wins most: {first['win_chance']:.1%} of games"
    if first["copies"] > 1:
        sentence += " for each player who uses it"
    close = joined(f"'{row['policy']}'" for row in best[1:])
    return f"{sentence}, but that is within the noise of {close}." if close else f"{sentence}."
