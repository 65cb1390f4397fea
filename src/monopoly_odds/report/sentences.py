"""The page's findings in words. Each is computed from the tables, and says so when there
is a tie."""

from statistics import NormalDist

import pandas as pd

from monopoly_odds.report.tables import Tables, View, records
from monopoly_odds.report.words import capital, counted, joined, leading, level_name, strategy_name
from monopoly_odds.stats.intervals import Z

_TYPICAL_ROUNDS = 30
_TYPICAL_OPPONENTS = (1, 3, 5)


def answers(view: View) -> list[str]:
    found = (
        _most_visited(view),
        _fastest_set(view),
        _best_sets(view),
        _highest_earner(view),
        jail(view),
    )
    return [sentence for sentence in found if sentence]


def _most_visited(view: View) -> str:
    deeds = view["payback"].query("level == 0")
    squares, what = (
        (deeds, "deed") if len(deeds) else (view["landing"].query("jailed == 0"), "square")
    )
    best, worst = (leading(squares, "visits_per_turn", lowest) for lowest in (False, True))
    most, least = (rows["visits_per_turn"].iloc[0] * 100 for rows in (best, worst))
    if len(best) == len(squares):
        return f"No {what} is landed on more than another: {most:.2f} visits per 100 turns each."
    verb = f"is the {what}" if len(best) == 1 else f"are the {what}s"
    return (
        f"{joined(best['name'])} {verb} landed on most, with {most:.2f} visits per 100 turns. "
        f"{joined(worst['name'])} {'gets' if len(worst) == 1 else 'get'} {least:.2f}."
    )


def _built(view: View, group: str, level: int) -> str:
    look = view.sets[group]
    if look.kind == "street" and not view.has_buildings:
        return look.name
    joint = " with " if look.kind == "street" else ", "
    return f"{look.name}{joint}{level_name(level, look.kind)}"


def _fastest_set(view: View) -> str | None:
    best = leading(view["set_payback"], "payback_turns", lowest=True)
    if best.empty:
        return "No set ever pays back." if view.sets else None
    rows, spread = records(best), best.merge(view["set_break_even"]).dropna()
    names, turns = (
        joined(_built(view, row["group"], row["level"]) for row in rows),
        rows[0]["payback_turns"],
    )
    if len(rows) > 1:
        return f"{capital(names)} tie for the fastest payback: {turns:,.1f} opponent turns."
    sentence = (
        f"{capital(names)} pays back fastest: {view.money(rows[0]['investment'])} in {turns:,.1f} "
        "opponent turns."
    )
    if len(spread):
        sentence += (
            f" With bad luck, one time in ten, it takes over {spread['p90_turns'].iloc[0]:,.0f}."
        )
    return sentence


def _best_sets(view: View) -> str | None:
    best = view["best_set"].query(
        f"rounds == {_TYPICAL_ROUNDS} and opponents in {_TYPICAL_OPPONENTS}"
    )
    if best.empty:
        return None
    if not best["paid_back"].any():
        return (
            f"{_TYPICAL_ROUNDS} rounds after building, nothing has paid back yet, even against "
            f"{best['opponents'].max()} opponents."
        )
    names = {group: look.name for group, look in view.sets.items()}
    parts = [
        f"{names.get(row['group'], 'none (nothing has paid back yet)')} "
        f"against {counted(row['opponents'], 'opponent')}"
        for row in records(best)
    ]
    return f"Over {_TYPICAL_ROUNDS} rounds the most profitable set is {joined(parts)}."


def _highest_earner(view: View) -> str | None:
    best = leading(
        view.top_level("set_payback", "group").query("rent_per_turn > 0"), "rent_per_turn"
    )
    if best.empty:
        return None
    names = joined(view.sets[group].name for group in best["group"])
    earned = view.money(best["rent_per_turn"].iloc[0], 2)
    built = " when fully built" if view.has_buildings else ""
    return (
        f"In a very long game the most rent comes from {names}: {earned} per opponent turn{built}."
    )


def jail(view: View) -> str | None:
    """About the longest wait of the sweep, or about the chosen one if that waits at all."""
    summaries = view.every_strategy("summary")
    strategy = view.strategy if view.strategy > 1 else int(summaries["jail_strategy"].max())
    if not view.row("summary")["in_jail"]:
        return None
    share = f"{view.row('summary')['in_jail']:.1%} of turns end in jail."
    if strategy == 1:
        return share
    waiting = View(view.tables, view.scenario, strategy)
    step, way = (
        waiting.row("summary")["waiting_wins_from"],
        f"Waiting there ({strategy_name(strategy)})",
    )
    if pd.isna(step):
        return (
            f"{share} {way} costs no less than paying at once, even when the opponents own "
            "everything."
        )
    if step == 0:
        return f"{share} {way} costs less than paying at once, whatever the opponents own."
    point = records(waiting["jail_cost"])[int(step)]
    return (
        f"{share} {way} costs less than paying at once when the opponents have invested "
        f"{view.money(point['invested'])} or more."
    )


def settling(view: View) -> str:
    summary = view.row("summary")
    starts = {
        "from Go": summary["settles_from_go"],
        "from a random square": summary["settles_from_random"],
    }
    parts = [
        f"{start} it never does" if pd.isna(n) else f"{start} that takes {counted(n, 'turn')}"
        for start, n in starts.items()
    ]
    return (
        "The long run has set in once every chance is within one percentage point of it: "
        f"{'; '.join(parts)}."
    )


def best_houses(view: View) -> str | None:
    best = records(leading(view["house_payback"], "payback_turns", lowest=True))
    if not best:
        return None
    houses = joined(f"house {row['level']} on {row['name']}" for row in best)
    return (
        f"No single building pays back faster than {houses}: {best[0]['payback_turns']:,.1f} "
        "opponent turns."
    )


def worked_entry(view: View) -> str:
    """The likeliest end of the first turn, as a sum over the number of rolls."""
    entry = records(
        view["transitions"]
        .query("from_square == 0 and from_jailed == 0")
        .nlargest(1, "end_of_turn")
    )[0]
    parts = view["first_turn"].query(f"square == {entry['square']} and jailed == {entry['jailed']}")
    after = {1: "one roll", 2: "two rolls", 3: "three or more"}
    terms = " + ".join(f"{row['chance']:.3%} after {after[row['rolls']]}" for row in records(parts))
    where = "in jail" if entry["jailed"] else f"on {view.names[entry['square']]}"
    return (
        f"The largest entry of the row is for ending {where}: {terms} = {entry['end_of_turn']:.3%}."
    )


def agreement(tables: Tables) -> str:
    z = tables.get("simulation").query("model == 'ideal'")["z"].dropna()
    if z.empty:
        return "No simulated figure varies, so there are no z-scores to check."
    largest, bound = z.abs().max(), NormalDist().inv_cdf(1 - 0.0005 / len(z))
    verdict = (
        "The two agree" if largest <= bound else "The two DISAGREE, or the simulation is too short"
    )
    return (
        f"{verdict}: over {len(z):,} figures the z-scores have a spread of {z.std():.2f}, where "
        "chance gives 1. "
        f"The largest is {largest:.2f}; chance exceeds {bound:.2f} in under one run in a thousand."
    )


def deck_effects(view: View) -> list[str]:
    causes = {
        "held_cards": "Holding the jail cards",
        "deck_order": "Cycling the decks",
        "players": "The number of players",
    }
    sentences = []
    for effect, cause in causes.items():
        rows = view["deck_effects"].query(
            f"effect == '{effect}' and measure == 'visits_per_turn' and stderr > 0"
        )
        if rows.empty:
            continue
        # Among so many squares, a few pass a plain 95% test by chance.
        clear = rows[
            rows["change"].abs() > NormalDist().inv_cdf(1 - 0.025 / len(rows)) * rows["stderr"]
        ]
        if clear.empty:
            noise = Z * rows["stderr"].median()
            sentences.append(
                f"{cause} moves no square by more than the noise, which is about ±{noise:.2%}."
            )
            continue
        most = records(clear.assign(size=clear["change"].abs()).nlargest(1, "size"))[0]
        where = "time in jail" if most["jailed"] else view.names[most["square"]]
        sentences.append(
            f"{cause} clearly moves "
            f"{counted(len(clear.drop_duplicates(['square', 'jailed'])), 'square')}, "
            f"led by {where}: {most['change']:+.2%} ± {Z * most['stderr']:.2%}."
        )
    return sentences
