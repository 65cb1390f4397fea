import json

import pytest
from lxml import html

from monopoly_odds.files.project import Project
from monopoly_odds.report.figures import LANDING_FIGURES, MONEY_FIGURES, scenario_svgs
from monopoly_odds.report.opening import sentences
from monopoly_odds.report.page import render_page
from monopoly_odds.report.provenance import Provenance, config_text
from tests.boards import KINDS
from tests.report.exact import exact_frames, tables_of

HEADER = "square,name,price,house cost,rent,1 house,2 houses,3 houses,4 houses,hotel\n"


def standard_tables(config):
    return tables_of(
        exact_frames(Project(overrides=config | {"sweep": {"scenarios": ["standard"]}}))
    )


def exact_page(tables):
    views = tables.views("standard")
    pictures = scenario_svgs(LANDING_FIGURES, views) + scenario_svgs(MONEY_FIGURES, views)
    return render_page(tables, ["standard"], pictures, Provenance(1, {}, ""), exact_only=True)


def answers(**deeds):
    tables = standard_tables({"scenarios": {"standard": {"deeds": deeds}}})
    return " ".join(sentences.answers(tables.views("standard")[0]))


def test_a_changed_rent_changes_the_opening_sentences():
    before, after = answers(), answers(Boardwalk={"rent_5": 5000})
    assert "Orange with hotels pays back fastest: $2,060" in before
    assert "the most rent comes from green" in before
    assert "Dark blue with hotels pays back fastest: $2,750" in after
    assert "the most rent comes from dark blue" in after
    assert "orange" not in after.lower()


def own_board(folder, layout, rent):
    squares = [KINDS[letter] for letter in layout]
    (folder / "board.yaml").write_text(json.dumps({"squares": squares, "currency": "kr"}))
    streets = [n for n, letter in enumerate(layout) if letter in "ab"]
    rows = "".join(f"{n},Street {n},100,50,1,2,3,4,5,99\n" for n in streets)
    (folder / "deeds.csv").write_text(HEADER + rows)
    edition = {"board": str(folder / "board.yaml"), "deeds": str(folder / "deeds.csv")}
    flat = {} if rent is None else {f"rent_{level}": rent for level in range(6)}
    return {
        "editions": {"us": edition},
        "scenarios": {"standard": {"deeds": dict.fromkeys(streets, flat)}},
    }


@pytest.mark.parametrize(
    ("layout", "rent", "expected"),
    [
        ("Gab", None, "No deed is landed on more than another"),
        ("Gab", None, "A with hotels and b with hotels tie for the fastest payback"),
        ("GaJ.bX.", 0, "No set ever pays back"),
        ("GaJ.bX.", 1, "nothing has paid back yet, even against 5 opponents"),
        ("G.", None, "This board has no deeds"),
    ],
)
def test_odd_boards_get_a_true_page(tmp_path, layout, rent, expected):
    tables = standard_tables(own_board(tmp_path, layout, rent))
    page = exact_page(tables)
    text = " ".join(html.fromstring(page).xpath("//main")[0].itertext())
    assert expected in text
    assert not {"nan", "None", "inf"} & set(text.replace(".", " ").split())


def test_a_board_without_buildings_is_not_told_of_hotels(tmp_path):
    config = own_board(tmp_path, "GaaJb", None)
    (tmp_path / "deeds.csv").write_text("square,name,price,rent\n1,A,4,1\n2,B,4,2\n4,C,9,1\n")
    tables = standard_tables(config)
    page = exact_page(tables)
    assert set(tables.get("payback")["level"]) == {0}
    assert tables.get("house_payback").empty
    text = " ".join(html.fromstring(page).xpath("//section[@id='payback' or @id='sets']//text()"))
    assert "Nothing can be built" in text and "hotel" not in text.lower()


def test_a_urls_secrets_stay_off_the_page():
    config = Project(
        overrides={"editions": {"us": {"deeds": "http://me:word@127.0.0.1/d.csv?key=1"}}}
    ).config
    assert "deeds: 'http://127.0.0.1/d.csv'" in config_text(config)
