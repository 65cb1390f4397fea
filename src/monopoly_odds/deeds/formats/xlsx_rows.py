"""Rows of a workbook's sheets, with merged cells expanded."""

import io
import re
import warnings
import zipfile
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import coordinate_to_tuple

from monopoly_odds.deeds.formats.grid import Grid, Row, number_text
from monopoly_odds.deeds.limits import MAX_TAGS, Allowance, beyond
from monopoly_odds.deeds.remarks import quoted
from monopoly_odds.files.sources import Source
from monopoly_odds.model.errors import InputError
from monopoly_odds.model.limits import MAX_SOURCE_BYTES
from monopoly_odds.model.words import listed

# Empty cells cost little, and one stray format can put a million of them before it.
_MAX_EMPTY_CELLS = 3_000_000
_MAX_MEMBERS = 2_000
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}\d{1,7}):([A-Z]{1,3}\d{1,7})"')
_HIDDEN_ROW = re.compile(rb'<row(?=[^<>]* hidden="(?:1|true)")[^<>]* r="(\d{1,9})"')
# What openpyxl would misread is rewritten first, as (pattern, replacement).
_SPELT_OUT = (
    # A raised footnote mark, which would turn 60 into 601.
    (rb'("superscript" ?/>(?:<[^<>]*/>){0,9}</rPr><t[^<>]*>)(\d{1,3})(</t>)', rb"\1[\2]\3"),
    # Struck-out text beside its correction, which would turn 400 into 350400.
    (rb'(<strike(?: val="(?:1|true)")? ?/>(?:<[^<>]*/>){0,9}</rPr><t[^<>]*>)[^<]*', rb"\1"),
    # A format with digits is a number's, though openpyxl sees a day and a month in `0 DM`.
    (rb'formatCode="(?:\[[^]"]*+\]|[^"[0#G])*+(?<!s\.)(?:[0#]|General)[^"]*"', b'formatCode="0"'),
)
# A formula that no spreadsheet has calculated has no result. Some programs store 0 in its place,
# and mark the workbook to be calculated when it is opened.
_FORMULA = rb'(<c r="\w+")(?![^<>]*t="str")[^<>]*><f(?:[^<>]*/>|[^<>]*>([^<]*)</f>)(?:%s)?</c>'
_NO_RESULT = rb"<v ?/>|<v></v>"
_AS_TEXT = rb'\1 t="inlineStr"><is><t>=\2</t></is></c>'
_TO_BE_CALCULATED = re.compile(rb'fullCalcOnLoad="(?:1|true)"')

Cells = dict[tuple[int, int], str]  # by row and column, from 1
Workbook = tuple[list[Grid], list[str], list[str]]  # the visible sheets, notes and warnings


def xlsx_grids(source: Source) -> Workbook:
    try:
        with zipfile.ZipFile(io.BytesIO(source.content)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about features that have no bearing on values
            _check_archive(source.location, archive)
            return _sheets(source.location, archive)
    except InputError:
        raise
    except Exception:  # zipfile and openpyxl raise nearly anything at a damaged file
        cause = "the workbook is damaged or protected. Save it again, as xlsx or CSV."
        raise InputError(source.location, "", cause) from None


def _check_archive(location: str, archive: zipfile.ZipFile) -> None:
    members = archive.infolist()
    if not any(member.filename.endswith("workbook.xml") for member in members):
        cause = "is an archive, or a kind of workbook that we cannot read. Save it as xlsx or CSV."
        raise InputError(location, "", cause)
    if len(members) > _MAX_MEMBERS:
        raise beyond(location, _MAX_MEMBERS, "files")
    # zipfile never unpacks more than a member's stated size.
    if sum(member.file_size for member in members) > MAX_SOURCE_BYTES:
        cause = f"unpacks to more than the limit of {MAX_SOURCE_BYTES // 10**6} MB."
        raise InputError(location, "", cause)
    if sum(archive.read(member).count(b"<") for member in members) > MAX_TAGS:
        raise beyond(location, MAX_TAGS, "tags")


def _spelt_out(archive: zipfile.ZipFile) -> io.BytesIO:
    book = next(name for name in archive.namelist() if name.endswith("workbook.xml"))
    no_result = _NO_RESULT + (b"|<v>0</v>" if _TO_BE_CALCULATED.search(archive.read(book)) else b"")
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as copy:
        for member in archive.infolist():
            content = archive.read(member)
            for pattern, replacement in (*_SPELT_OUT, (_FORMULA % no_result, _AS_TEXT)):
                content = re.sub(pattern, replacement, content)
            copy.writestr(member.filename, content)
    return file


def _sheets(location: str, archive: zipfile.ZipFile) -> Workbook:
    # Read-only, because the other mode makes an object of every cell in a merged range.
    book: Any = load_workbook(_spelt_out(archive), read_only=True, data_only=True, keep_links=False)
    allowance = Allowance(location)
    grids, hidden, unseen, room = [], [], [], _MAX_EMPTY_CELLS
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            hidden.append(quoted(sheet.title))
            continue
        cells, room = _cells(sheet, allowance, room)
        xml = archive.read(sheet._worksheet_path)  # this mode tells of no merged or hidden cells
        name = f"sheet {quoted(sheet.title)}"
        grids.append(_grid(name, cells, _MERGED.findall(xml), allowance))
        if rows := {row for row, _ in cells}.intersection(map(int, _HIDDEN_ROW.findall(xml))):
            unseen.append(f"Hidden rows of {name} were read too: {listed(map(str, sorted(rows)))}.")
    return grids, [f"Hidden sheets were not read: {listed(hidden)}."] if hidden else [], unseen


def _cells(sheet: Any, allowance: Allowance, room: int) -> tuple[Cells, int]:
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    cells: Cells = {}
    for row, values in enumerate(sheet.iter_rows(values_only=True), 1):
        room -= len(values) or 1
        if room < 0:
            raise beyond(allowance.location, _MAX_EMPTY_CELLS, "cells, counting empty ones")
        if values.count(None) < len(values):
            allowance.spend(rows=1, cells=len(values) - values.count(None))
            for column, value in enumerate(values, 1):
                if value is not None:
                    cells[row, column] = number_text(value) if type(value) is float else str(value)
    return cells, room


def _grid(name: str, cells: Cells, merged: list[tuple[bytes, bytes]], allowance: Allowance) -> Grid:
    rows = sorted({row for row, _ in cells})
    width = max((column for _, column in cells), default=0)
    allowance.spend(cells=len(rows) * width - len(cells))
    for first, last in merged:
        (top, left), (bottom, right) = (coordinate_to_tuple(end.decode()) for end in (first, last))
        if (top, left) in cells:
            down, across = range(top, min(bottom, rows[-1]) + 1), range(left, min(right, width) + 1)
            allowance.spend(cells=len(down) * len(across))
            cells.update({(row, column): cells[top, left] for row in down for column in across})
    columns = range(1, width + 1)
    texts = {row: tuple(cells.get((row, column), "") for column in columns) for row in rows}
    return Grid(name, tuple(Row(f"{name}, row {row}", texts[row], row) for row in rows))
