"""Which sets and deeds are too strong or too weak, and how long a game takes."""

import pandas as pd

from monopoly_odds.model.words import counted, joined, listed
from monopoly_odds.report.chapters.games.view import Row, featured
from monopoly_odds.report.fields import with_sets
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import capital

FAR_RATIO = 1.25  # a payback is out of line beyond this multiple of the typical one, either way
FAR_CHANCE = 0.1  # and a set's worth beyond this distance from the typical one
_MOST_NAMED = 6


def by_payback(view: View, noun: str) -> list[str]:
    """Of each `set`, or each `deed`."""
    rows = _paybacks(view) if noun == "set" else view.top_level("balance")
    known = rows.dropna(subset="board_ratio").sort_values("board_ratio", kind="stable")
    sentences = []
    if len(known) > 1:
        typical = known["payback_turns"].median()
        sentences.append(f"The typical {noun} pays back in {typical:,.0f} opponent turns.")
        strong = known[known["board_ratio"] < 1 / FAR_RATIO]
        weak = known[known["board_ratio"] > FAR_RATIO][::-1]
        sentences += [
            _out_of_line(records(strong), noun, "fast"),
            _out_of_line(records(weak), noun, "slowly"),
        ]
    if never := list(rows.loc[rows["payback_turns"].isna(), "name"]):
        sentences.append(f"No rent is ever paid on {listed(never, _MOST_NAMED)}.")
    return sentences


def _paybacks(view: View) -> pd.DataFrame:
    return with_sets(view, view.top_level("set_payback"))


def _out_of_line(rows: list[Row], noun: str, how: str) -> str:
    """The furthest out comes first."""
    if not rows:
        return f"No {noun} pays back too {how}."
    named = (f"{row['name']} ({row['payback_turns']:,.0f})" for row in rows)
    subject = f"The {noun} {{}} pays" if len(rows) == 1 else f"The {noun}s {{}} pay"
    return f"{subject.format(listed(named, _MOST_NAMED))} back too {how}."


def _winning(view: View, among_experts: bool = False) -> pd.DataFrame:
    """The sets that were dealt, with a `standing` of 1 for too strong and -1 for too weak."""
    if among_experts:
        rows = view["findings"].query("among == 'experts' and question == 'head_start'")
        rows = rows.assign(group=rows["option"])
    else:
        rows = view["set_worth"].dropna(subset="change")
    if len(rows):
        rows = rows[rows["players"] == featured(rows)].sort_values("change", ascending=False)
    typical = rows["change"].median() if len(rows) else 0
    strong, weak = (
        rows["change_low"] > typical + FAR_CHANCE,
        rows["change_high"] < typical - FAR_CHANCE,
    )
    return with_sets(view, rows.assign(standing=strong.astype(int) - weak.astype(int)))


def by_winning(view: View) -> list[str]:
    usual, experts = _winning(view), _winning(view, among_experts=True)
    if len(usual) < 2:
        return [
            "What each set does for winning was not measured in this scenario. To measure it, list "
            "the scenario under “experiments” in the config."
        ]
    told = [_standings(usual, "ordinary players")]
    if len(experts) < 2:
        return [*told, "No separate games among experts were played to check this."]
    both = usual.merge(experts, on="name", suffixes=("", "_too"))
    differ = listed(both.loc[both["standing"] != both["standing_too"], "name"], _MOST_NAMED)
    verdict = (
        f"So experts do not bear out the verdict on {differ}."
        if differ
        else "So the findings hold."
    )
    return [*told, f"{_standings(experts, 'experts')} {verdict}"]


def _standings(rows: pd.DataFrame, who: str) -> str:
    sentences = [
        f"Among {rows['players'].iloc[0]} {who}, buying the typical set before the first turn adds "
        f"{100 * rows['change'].median():z.0f} points to a player's chance."
    ]
    for standing, verdict in ((1, "too strong"), (-1, "too weak")):
        own = records(rows[rows["standing"] == standing])
        names = listed((f"{row['name']} ({100 * row['change']:z.0f})" for row in own), _MOST_NAMED)
        subject = f"The set {names} is" if len(own) == 1 else f"The sets {names} are"
        sentences.append(f"{subject if own else 'No set is clearly'} {verdict}.")
    return " ".join(sentences).replace(" -", " −").replace("(-", "(−")


def for_equal_payback(view: View) -> list[str]:
    """Payback is cost over rent, so either factor makes a set the typical one."""
    return [
        f"{capital(row['name'])}: multiply its rents by {ratio:.2g}, or take what it costs"
        f"{', fully built,' * (row['kind'] == 'street' and view.has_buildings)} from "
        f"{view.money(row['investment'])} to {view.money(row['investment'] / ratio)}."
        for row in records(_paybacks(view))
        if (ratio := row["board_ratio"]) > FAR_RATIO or 0 < ratio < 1 / FAR_RATIO
    ]


def for_equal_chances(view: View) -> list[str]:
    """By the experts' games where there are any, since a board must stand up to good play."""
    experts, steps = _winning(view, among_experts=True), []
    paybacks = _paybacks(view).set_index("group")["board_ratio"]
    for row in records((experts if len(experts) else _winning(view)).query("standing != 0")):
        group, is_strong = row["group"], row["standing"] > 0
        rent = view["payback"].query("group == @group")["rent"].max()
        price = view["deeds"].query("group == @group")["price"].sum()
        rents, prices = ("lower", "raise") if is_strong else ("raise", "lower")
        clash = paybacks[group] > FAR_RATIO if is_strong else paybacks[group] < 1 / FAR_RATIO
        top = f", which reach {view.money(rent)}" * (view.sets[group].kind != "utility")
        steps.append(
            f"{capital(row['name'])}: {rents} its rents{top}, or "
            f"{prices} the {view.money(price)} that its deeds cost."
            + " Equal payback asks for the opposite, so choose one aim."
            * bool(clash)
        )
    return steps


def playing_time(view: View) -> str | None:
    """For the first lineup."""
    every = view["game_time"]
    rows = records(every[every["lineup"].isin(every["lineup"].head(1))])
    if not rows:
        return None
    times = [
        ("over the limit on rounds" if pd.isna(m) else counted(round(m), "minute"))
        + f" with {row['players']} players"
        for row in rows
        for m in [row["median_minutes"]]
    ]
    return (
        f"If one player's turn takes {rows[0]['seconds_per_turn']:g} seconds, the median game "
        f"lasts {joined(times)}."
    )
