"""From a source's bytes to rows of text. The content tells the format; the name is not asked."""

import re

from monopoly_odds.deeds.formats.csv_rows import csv_grids
from monopoly_odds.deeds.formats.decoding import decode
from monopoly_odds.deeds.formats.grid import Grid, Row, Scraped
from monopoly_odds.deeds.formats.json_rows import json_grids
from monopoly_odds.deeds.limits import Allowance
from monopoly_odds.deeds.text import tidy
from monopoly_odds.files.sources import Source
from monopoly_odds.model.errors import InputError

_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "compressed",
    b"PAR1": "a Parquet file",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"{\\rtf": "rich text",
}
_FENCE = re.compile(r"\A\s*+```\w*|```\s*+\Z")
_JSON_START = re.compile(r'(?:\s|//.*+|/\*(?s:.*?)\*/)*+(?:\{|\[\s*+[\[{"\]/])')
_PAGE_START = re.compile(r"\s*+<(?:!|\?xml|html|head|body|table|div|meta)", re.IGNORECASE)
_TABLE_MARKUP = re.compile(r"<tr\b[^<>]*+>\s*+<t[dh]\b", re.IGNORECASE)


def scrape(source: Source) -> Scraped:
    grids, notes = _read(source)
    allowance = Allowance(source.location)
    tidied = tuple(filter(lambda grid: grid.rows, (_tidied(grid, allowance) for grid in grids)))
    if not tidied:
        raise InputError(source.location, "", "is empty: it holds no rows of deeds.")
    return Scraped(source.location, tidied, tuple(notes))


def _read(source: Source) -> tuple[list[Grid], list[str]]:
    for signature, what in _OTHER_FORMATS.items():
        if source.content.startswith(signature):
            cause = f"is {what}. Save the deeds as CSV, xlsx, JSON or HTML."
            raise InputError(source.location, "", cause)
    # openpyxl and lxml are slow to import, so only the files that need them pay for them.
    if source.content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from monopoly_odds.deeds.formats.xlsx_rows import xlsx_grids

        return xlsx_grids(source)
    text, notes = decode(source)
    text = _FENCE.sub("", text)
    if _JSON_START.match(text[:10_000]):
        return json_grids(source.location, text), notes
    if _PAGE_START.match(text) or _TABLE_MARKUP.search(text):
        from monopoly_odds.deeds.formats.html_rows import html_grids

        return html_grids(source.location, text), notes
    return csv_grids(source.location, text), notes


def _tidied(grid: Grid, allowance: Allowance) -> Grid:
    rows = []
    for row in grid.rows:
        allowance.spend(characters=sum(map(len, row.cells)))
        cells = tuple(map(tidy, row.cells))
        if any(cells):
            rows.append(Row(tidy(row.place), cells))
    return Grid(tidy(grid.name), tuple(rows))
