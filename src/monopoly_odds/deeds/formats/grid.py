"""A deeds source as rows of text, before anything is known of what they mean."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    place: str  # as messages name it: "line 7", "sheet 'Deeds', row 7"
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Grid:
    """One table of a page, one sheet of a workbook or one list of a JSON file."""

    name: str
    rows: tuple[Row, ...]  # titles and headings too: finding them may need the user's `columns`


@dataclass(frozen=True)
class Scraped:
    source: str
    grids: tuple[Grid, ...]
    notes: tuple[str, ...] = ()  # what had to be inferred to get this far
    warnings: tuple[str, ...] = ()
