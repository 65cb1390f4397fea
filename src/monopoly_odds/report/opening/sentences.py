"""The first answers in words, computed from the tables. A tie is called a tie."""

from monopoly_odds.report.jail.sentences import pay_or_wait
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import capital, counted, joined, leading, level_name

_TYPICAL_ROUNDS = 30
_TYPICAL_OPPONENTS = (1, 3, 5)


def answers(view: View) -> list[str]:
    found = (
        _most_visited(view),
        _fastest_set(view),
        _best_sets(view),
        _highest_earner(view),
        pay_or_wait(view),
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
    clauses = [
        f"{names.get(row['group'], 'none (nothing has paid back yet)')} "
        f"against {counted(row['opponents'], 'opponent')}"
        for row in records(best)
    ]
    return f"Over {_TYPICAL_ROUNDS} rounds the most profitable set is {joined(clauses)}."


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
