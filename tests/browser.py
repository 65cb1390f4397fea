"""Chromium and axe-core, for the tests of the pages."""

import os

import pytest

from monopoly_odds.files.home import HOME
from tools.photograph import CHROMIUM, QUIET

AXE = HOME / "node_modules/axe-core/axe.min.js"

needs_chromium = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium"
)
needs_axe = pytest.mark.skipif(
    not AXE.exists() and not os.environ.get("CI"), reason="needs `npm install`"
)


def launch(playwright):
    return playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


def axe_findings(page):
    """Of any severity, for what the page shows now."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [(each["impact"], each["id"], each["nodes"][0]["html"]) for each in found]
