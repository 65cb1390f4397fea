"""The chapter's listings: rows of the tables, as the page shows them."""

import pandas as pd

from monopoly_odds.model.rules import Rules
from monopoly_odds.report.listing import MOST_ROWS, Field, Listing, listing
from monopoly_odds.report.tables import Tables, records
from monopoly_odds.report.words import joined, leading, level_name


def _rule(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else "unlimited" if value != value else f"{value:.0f}"


def rules(tables: Tables, scenario: str) -> Listing:
    resolved = records(tables.get("scenarios", scenario))[0]
    rows = pd.DataFrame(
        {
            "rule": name,
            "value": _rule(resolved[name]),
            "meaning": str(rule.description).replace("`", ""),
        }
        for name, rule in Rules.model_fields.items()
    )
    return listing(
        "scenarios",
        rows,
        [Field("Rule", "rule"), Field("Value", "value"), Field("Meaning", "meaning")],
    )


def differences(tables: Tables) -> dict[str, str]:
    """What sets each scenario apart from the first."""
    first, *others = records(tables.get("scenarios"))
    found = {first["scenario"]: "the baseline"}
    for other in others:
        changed = [
            f"{r} {_rule(other[r])}"
            for r in ("edition", *Rules.model_fields)
            if _rule(other[r]) != _rule(first[r])
        ]
        if other["changes"] != first["changes"]:
            changed.append(other["changes"] or "the edition's own deeds, squares and cards")
        found[other["scenario"]] = "; ".join(changed) or "nothing"
    return found


def scenarios(tables: Tables) -> Listing:
    """Each scenario's headline figures, under the lowest jail strategy of the sweep."""
    summary, changed = tables.get("summary"), differences(tables)
    strategy = summary["jail_strategy"].min()
    rows = summary[summary["jail_strategy"] == strategy]
    deeds, sets = (
        tables.get(name).query(f"jail_strategy == {strategy}")
        for name in ("payback", "set_payback")
    )
    set_names = (
        tables.get("squares")
        .dropna(subset="group")
        .set_index(["scenario", "group"])["group_name"]
        .to_dict()
    )
    headlines: list[dict[str, object]] = []
    for row in records(rows):
        name, headline = row["scenario"], dict[str, object]()
        if len(headlines) < MOST_ROWS:
            busiest = leading(deeds[deeds["scenario"] == name], "visits_per_turn")
            fastest = records(leading(sets[sets["scenario"] == name], "payback_turns", lowest=True))
            can_build = sets.query("scenario == @name and kind == 'street'")["level"].any()
            best = (
                set_names[name, s["group"]]
                + f", {level_name(s['level'], s['kind'])}"
                * bool(can_build or s["kind"] != "street")
                for s in fastest
            )
            turns = fastest[0]["payback_turns"] if fastest else None
            headline = {"busiest": joined(busiest["name"]), "best": joined(best), "payback": turns}
        headlines.append(
            {"scenario": name, "changed": changed[name], "jail": row["in_jail"] * 100, **headline}
        )
    fields = [
        Field("Scenario", "scenario"),
        Field("What differs", "changed"),
        Field("Turns that end in jail, %", "jail", ".2f"),
        Field("Most visited deed", "busiest"),
        Field("Fastest payback", "best"),
        Field("Opponent turns", "payback", ",.1f"),
    ]
    return listing("summary", pd.DataFrame(headlines), fields)
