"""The chapter's listings: rows of the tables, as the page shows them."""

import pandas as pd

from monopoly_odds.model.words import listed
from monopoly_odds.report.chapters.changes.words import setting_name, setting_text
from monopoly_odds.report.chapters.games.view import featured
from monopoly_odds.report.fields import SET, TURNS
from monopoly_odds.report.listing import MOST_ROWS, Field, Listing, listing
from monopoly_odds.report.tables import Tables, View, records
from monopoly_odds.report.words import capital, leading, level_name


def differences(view: View, first: View) -> Listing:
    rows = pd.DataFrame(
        {
            "what": capital(setting_name(row["section"], row["subject"], row["key"])),
            "before": setting_text(first, row["key"], row["before"]),
            "after": setting_text(view, row["key"], row["after"]),
        }
        for row in view.rows("differences")
        if row["section"] != "rules"
    )
    fields = [Field("What", "what"), Field(first.title, "before"), Field(view.title, "after")]
    return listing("differences", rows, fields)


def scenarios(tables: Tables, exact_only: bool) -> Listing:
    """Each scenario's headline figures, under the lowest jail strategy of the sweep. The values of
    a long sweep have their own chapter, where the page has one."""
    summary, differing = tables.get("summary"), tables.get("differences")
    swept = set() if exact_only else set(differing.query("section == 'vary'")["scenario"])
    rows = summary[summary["jail_strategy"] == summary["jail_strategy"].min()]
    rows = rows[~rows["scenario"].isin(swept)]
    if len(rows) == 1:
        return listing("summary", rows.head(0), [SET])
    headlines = [
        _headline(View(tables, row["scenario"], row["jail_strategy"])) if n < MOST_ROWS else {}
        for n, row in enumerate(records(rows))
    ]
    frame = pd.DataFrame(headlines, index=rows["scenario"])
    fields = [
        Field("Scenario", "title"),
        Field("Turns that end in jail, %", "jail", ".2f"),
        Field("Fastest payback", "best"),
        Field("Opponent turns", "payback", TURNS),
    ]
    if not exact_only and len(lengths := tables.get("lineup_length")):
        players, lineup = featured(lengths), lengths["lineup"].iloc[0]
        own = lengths[(lengths["players"] == players) & (lengths["lineup"] == lineup)]
        frame["rounds"] = own.set_index("scenario")["median_rounds"]
        fields.insert(1, Field(f"Median rounds, {players} players", "rounds", ",.0f"))
    return listing("summary", frame, fields)


def _headline(view: View) -> dict[str, object]:
    fastest = records(leading(view["set_payback"], "payback_turns", lowest=True))
    return {
        "title": view.title,
        "jail": view.row("summary")["in_jail"] * 100,
        "best": listed(
            view.sets[row["group"]].name
            + f", {level_name(row['level'], row['kind'])}" * view.has_buildings
            for row in fastest
        ),
        "payback": fastest[0]["payback_turns"] if fastest else None,
    }
