import csv
import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.workflow.running import ODD_NAMES, ODD_SCENARIO

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
OPEN_ALL = "document.querySelectorAll('details').forEach(each => each.open = true)"


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


@pytest.fixture
def page(browser, finished, tmp_path):
    """The report alone in a folder, on a phone. Any error, dialog or request fails the test."""
    address = shutil.copy(finished / "reports/index.html", tmp_path / "alone.html").as_uri()
    page, trouble = browser.new_page(viewport={"width": 390, "height": 800}), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, trouble.append)
    page.on(
        "request",
        lambda sent: sent.url.startswith((address, "data:", "blob:")) or trouble.append(sent),
    )
    page.goto(address)
    yield page
    assert trouble == []


def test_switching_scenario_and_strategy(page):
    answers = page.locator(".answers:visible")
    assert "Illinois Avenue is the deed landed on most, with 3.78" in answers.inner_text()
    page.select_option("#strategy", "3")
    assert "with 3.49" in answers.inner_text()
    page.select_option("#scenario", "1")
    assert page.input_value("#strategy") == "1"  # the only one that this scenario allows
    assert "=SUM(A1) is the deed landed on most" in answers.inner_text()


def test_sorting_and_downloading_a_table(page):
    page.select_option("#scenario", "1")
    page.evaluate(OPEN_ALL)
    listing = page.locator("[data-source=landing]:visible")
    for _ in ("ascending", "descending"):
        listing.get_by_role("button", name="Visits per 100 turns").click()
    names = listing.locator("tbody th").all_inner_texts()
    assert names[:2] == ["In jail, turn 1", "=SUM(A1)"]
    assert names[-1] == "Mediterranean Avenue"
    assert set(names) > set(ODD_NAMES.values())
    with page.expect_download() as download:
        listing.get_by_role("button", name="Download").click()
    rows = list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert rows[2][:5] == [ODD_SCENARIO, "pay at once", "24", "'=SUM(A1)", "3.78031"]


@pytest.mark.parametrize("scenario", ["0", "1"])
def test_nothing_scrolls_sideways_and_every_figure_shows(page, scenario):
    page.select_option("#scenario", scenario)
    page.evaluate(OPEN_ALL)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    assert page.locator("img:visible").count() >= 12


def test_with_scripts_off(browser, finished):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto((finished / "reports/index.html").as_uri())
    assert "Orange with hotels pays back fastest" in page.locator(".answers:visible").inner_text()
    assert page.locator("#answers img:visible").count() == 1
    assert not page.locator("select").first.is_visible()
