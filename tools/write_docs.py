"""Rewrite the generated pages, and the README's answers from the default run's tables."""

import re
import textwrap

from monopoly_odds.files.home import HOME
from monopoly_odds.report.headlines import exact_headlines, game_headlines
from monopoly_odds.report.tables import Tables
from tools.reference import PAGES

README_ANSWERS = re.compile(r"(?<=<!-- answers -->\n).*(?=<!-- /answers -->)", re.DOTALL)


def readme_answers(tables):
    answers = exact_headlines(tables, "standard") + game_headlines(tables, "standard")
    lines = (textwrap.fill(f"- {answer}", 100, subsequent_indent="  ") + "\n" for answer in answers)
    # GitHub would read the text between two dollar signs as a formula.
    return "".join(lines).replace("$", r"\$")


def main():
    for name, page in PAGES.items():
        (HOME / name).write_text(page(), encoding="utf-8")
    answers = readme_answers(Tables.in_files(HOME.glob("data/processed/*.parquet")))
    readme = HOME / "README.md"
    text = README_ANSWERS.sub(lambda _: answers, readme.read_text(encoding="utf-8"))
    readme.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
