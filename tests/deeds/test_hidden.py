"""A page is read as a browser shows it."""

import pytest

from monopoly_odds.model.errors import InputError
from tests.deeds.files import as_html, read, said, shipped, table

US = shipped("us")
PAGE = as_html(table(US))
PRICE = "<td>dark_blue</td><td>400</td>"
LAST_ROW = "<tr><td>39</td>"


@pytest.mark.parametrize(
    ("sheet", "cells"),
    [
        ("", '<td><span style="text-decoration: line-through">4</span>400</td>'),
        ("", '<td><b style="TEXT-DECORATION-LINE:underline line-through;color:red">4</b>400</td>'),
        ("", '<td><i style="opacity: 0">4</i><i style="opacity: 0.5">400</i></td>'),
        ("", '<td style="display: none">350</td><td>400</td>'),
        ("", "<td hidden>350</td><td>400</td>"),
        ("p, td > .old { text-decoration: line-through }", '<td><b class="a old">4</b>400</td>'),
        ("@import 'a'; @media screen { #x { display: none } }", "<td id=x>4</td><td>400</td>"),
        ("@media print { .x { display: none } } /* td {display: none} */", "<td class=x>400</td>"),
        ("td.x { display: table-cell } .x { display: none }", "<td class=x>400</td>"),
        (".x { display: none !important }", '<td><b class=x style="display:inline">4</b>400</td>'),
        ("td:hover, td::after { display: none } td:odd!{ display: none }", "<td>400</td>"),
        ("s { text-decoration: none }", "<td><s>400</s><del>1</del></td>"),
    ],
)
def test_hidden_and_struck_out_text_and_cells(sheet, cells):
    page = PAGE.replace(PRICE, f"<td>dark_blue</td>{cells}")
    assert read(f"<html><style>{sheet}</style>{page}").deeds == US


@pytest.mark.parametrize("style", ["visibility: hidden", "text-decoration: line-through"])
def test_an_unseen_cell_keeps_its_place(style):
    assert read(PAGE.replace("<td>dark_blue", f'<td style="{style}"><b>9</b>9')).notes == ()


@pytest.mark.parametrize("how", ["hidden", "class=old", 'style="text-decoration: line-through"'])
def test_hidden_rows_and_tables(how):
    old = f"<tr {how}><td>39<td>Boardwalk<td><td>350</tr>"
    page = "<html><style>.old { display: none }</style>" + PAGE.replace(LAST_ROW, old + LAST_ROW)
    cleaned = read(f"{page}<div {how}>{PAGE.replace('400', '350')}</div>")
    assert cleaned.deeds == US
    assert "Left out 30 rows" in said(cleaned)


def test_a_long_page_with_many_styles():
    sheet = "".join(f".c{n} {{ display: none }}" for n in range(4000))
    prose = "".join(f"<p class=c{n}>Words" for n in range(4000))
    assert read(f"<html><style>{sheet}</style><div>{prose}</div>{PAGE}").deeds == US


def test_a_page_that_a_script_reveals():
    assert read(f'<html><body style="opacity: 0">{PAGE}').deeds == US


def test_an_error_says_that_rows_were_hidden():
    with pytest.raises(InputError, match=r"no row for Boardwalk.*Left out 1 row"):
        read(PAGE.replace(LAST_ROW, "<tr hidden><td>39</td>"))
