"""The chapter's listings: rows of the tables, as the page shows them."""

from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import Tables


def simulations(tables: Tables, scenario: str) -> Listing:
    runs = tables.get("simulation", scenario).query("model in ('ideal', 'table')")
    runs = runs.assign(size=runs["z"].abs(), gap=(runs["estimate"] - runs["exact"]).abs() * 100)
    rows = runs.groupby(["model", "players", "jail_strategy"], as_index=False).agg(
        turns=("turns", "first"), spread=("z", "std"), largest=("size", "max"), gap=("gap", "max")
    )
    fields = [
        Field("Model", "model"),
        Field("Players", "players", "d"),
        Field("Jail strategy", "jail_strategy", "d"),
        Field("Turns", "turns", ","),
        Field("Spread of z", "spread", ".2f"),
        Field("Largest z", "largest", ".2f"),
        Field("Largest gap per 100 turns", "gap", ".3f"),
    ]
    return listing("simulation", rows, fields)
