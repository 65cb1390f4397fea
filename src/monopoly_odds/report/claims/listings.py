"""The chapter's listings: rows of the tables, as the page shows them."""

from monopoly_odds.report.listing import Field, Listing, listing
from monopoly_odds.report.tables import Tables
from monopoly_odds.report.words import level_name


def claims(tables: Tables) -> dict[str, tuple[str, Listing]]:
    """By study: a count of its verdicts, and its rows."""
    fields = [
        Field("Claim", "claim"),
        Field("Verdict", "verdict"),
        Field("Published", "published", ".10g"),
        Field("Ours", "ours", lambda value: f"{value:.9f}" if 0 < value < 0.2 else f"{value:.6g}"),
        Field("Standard error", "stderr", ".2g"),
        Field("Unit", "unit"),
        Field("Finding", "finding"),
    ]
    return {
        str(source): (
            ", ".join(
                f"{verdict}: {count}" for verdict, count in rows["verdict"].value_counts().items()
            ),
            listing("claims", rows, fields),
        )
        for source, rows in tables.get("claims").groupby("source", sort=False)
    }


def card_free_payback(tables: Tables, column: str) -> Listing:
    wide = tables.get("card_free_payback").pivot_table(column, ["square", "name"], "level")
    levels = [
        Field(level_name(int(level)).capitalize(), str(level), ",.2f") for level in wide.columns
    ]
    return listing(
        "card_free_payback",
        wide.rename(columns=str).reset_index(),
        [Field("Street", "name"), *levels],
    )
