"""A listing: rows of a table, formatted for the page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pandas as pd

from monopoly_odds.report.tables import records

MOST_ROWS = 420


class Field(NamedTuple):
    heading: str  # with its unit
    column: str
    show: str | Callable[[Any], str] | None = None  # a number's format; None for text
    color: str | None = None  # the column that holds the colour of a swatch


class Cell(NamedTuple):
    text: str
    value: str | None  # a number as it is sorted and downloaded, where the text is not that
    color: str | None


@dataclass(frozen=True)
class Listing:
    source: str  # the table in which all the rows are
    fields: Sequence[Field]
    rows: list[list[Cell]]
    left_out: int


def listing(source: str, frame: pd.DataFrame, fields: Sequence[Field]) -> Listing:
    rows = [[_cell(row, field) for field in fields] for row in records(frame.head(MOST_ROWS))]
    return Listing(source, fields, rows, len(frame) - len(rows))


def _cell(row: Mapping[str, Any], field: Field) -> Cell:
    value = row[field.column]
    if pd.isna(value):
        return Cell("" if field.show is None else "–", None if field.show is None else "", None)
    color = row[field.color] if field.color else None
    if field.show is None:
        return Cell(str(value), None, None if pd.isna(color) else color)
    text = format(value, field.show) if isinstance(field.show, str) else field.show(value)
    plain = f"{value:.10g}" if abs(value) >= 1e4 else f"{value:.6g}"
    return Cell(text.replace("-", "−"), None if plain == text and value >= 0 else plain, None)
