"""The claims that we could not confirm, in words."""

from monopoly_odds.model.words import counted, listed
from monopoly_odds.report.tables import Tables, records

VERDICTS = {"within noise": "too close to call"}  # where the page's words are not the table's
_COUNTED_AS = {
    "holds": ("confirms the claim", "confirm the claim"),
    "does not hold": ("contradicts it", "contradict it"),
    "within noise": ("is too close to call", "are too close to call"),
    "answered": ("answers an open question", "answer a question that the study left open"),
}


def tally(tables: Tables) -> str:
    counts = tables.get("claims")["verdict"].value_counts()
    clauses = [
        f"{count} {words[int(count > 1)]}"
        for verdict, words in _COUNTED_AS.items()
        if (count := counts.get(verdict))
    ]
    return f"Of our {counted(counts.sum(), 'check')}, {listed(clauses)}."


def disputes(tables: Tables, source: str) -> list[tuple[str, str]]:
    """Each claim of a study that we could not confirm, with what we find and why."""
    rows = tables.get("claims").fillna({"finding": "", "where": "", "we_find": ""})
    return [
        (
            row["statement"],
            f"That is from {row['where']}. " * bool(row["where"])
            + f"{row['we_find']} {row['finding']}".strip()
            + " The verdict is too close to call." * (row["verdict"] == "within noise"),
        )
        for row in records(rows[rows["source"] == source])
        if row["verdict"] in ("does not hold", "within noise")
    ]
