"""Draws docs/phone.png and docs/playing.png: three screens of table.html each. Needs Chromium."""

import io
import tempfile
from dataclasses import replace
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from monopoly_odds.adviser.advice import read_situation
from monopoly_odds.coach.record_file import record_text
from monopoly_odds.files.home import HOME
from monopoly_odds.inputs.project import Project
from tests.browser import launch
from tests.coach.records import game_of, player, text_of
from tests.phone.pages import PHONE, judged_setup, link, open_record, page_for, press, settled

GAP = 12  # pixels
GAMES = 2000  # the page stops there, so that the picture is the same every time
SCREENS = {"Board": [".players"], "Offers": [".answer"], "Look at it": [".answer", ".fair"]}


def advice(visit, project, setup):
    example = read_situation(project, HOME / "config/examples/position.yaml").position
    page = visit(link("standard", setup, example))
    for name, parts in SCREENS.items():
        press(page, name)
        for part in parts:
            settled(page, part, seconds=600)
        yield page.screenshot()


def playing(visit, project):
    record, _ = game_of(project, ["balanced"] * 4, 3, max_rounds=14)
    table = open_record(visit(""), record_text(replace(record, plays=["person"] * 4)))
    settled(table, ".players")
    yield table.screenshot()
    rivals = [player(name, 900, 10, plays="expert") for name in ("Hat", "Boot")]
    deeds = [(0, [5, 16, 18, 19]), (1, [6, 8, 21, 37]), (2, [11, 12, 25, 26, 31])]
    text = text_of([player("Dog", 1000, 14), *rivals], [["Dog", "throws", 6]], deeds, round=9)
    practice = open_record(visit(""), text)
    for name in ("Tutor", "End the turn"):
        press(practice, name)
    practice.wait_for_selector(".lesson")
    settled(practice, ".players")
    yield practice.screenshot()
    press(table, "Review")
    settled(table, ".review", seconds=600)
    yield table.screenshot()


def save(screenshots, name):
    shots = [Image.open(io.BytesIO(each)) for each in screenshots]
    width, height = (length + GAP for length in shots[0].size)
    picture = Image.new("RGB", (len(shots) * width + GAP, height + GAP), "#c5ccd2")
    for place, shot in enumerate(shots):
        picture.paste(shot, (GAP + place * width, GAP))
    picture.save(HOME / "docs" / name, optimize=True)


def main():
    project = Project()
    setup = judged_setup(project, "standard")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        file, browser = Path(folder, "table.html"), launch(playwright)
        file.write_text(page_for({"standard": setup}, games=GAMES), encoding="utf-8")

        def visit(code):
            page = browser.new_page(**PHONE)
            page.goto(f"{file.as_uri()}#{code}")
            page.wait_for_selector("nav")
            return page

        save(advice(visit, project, setup), "phone.png")
        save(playing(visit, project), "playing.png")


if __name__ == "__main__":
    main()
