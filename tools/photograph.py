"""Save a page's first screen on a phone as a picture: `python -m tools.photograph PAGE PNG`."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM = os.environ.get("CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE = {"width": 390, "height": 800}


def main(page, picture):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        screen = browser.new_page(viewport=PHONE, device_scale_factor=1.5)
        screen.goto(Path(page).resolve().as_uri())
        screen.screenshot(path=picture)


if __name__ == "__main__":
    main(*sys.argv[1:])
