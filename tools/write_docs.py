"""Rewrite the generated pages, and the README's answers from the default run's tables."""

import re
import textwrap

from monopoly_odds.files.home import HOME
from monopoly_odds.report.games import chapter as games_chapter
from monopoly_odds.report.opening import sentences
from monopoly_odds.report.tables import Tables
from tools.reference import PAGES

_EACH_KIND = 3  # the report has the rest


def main():
    for name, page in PAGES.items():
        (HOME / name).write_text(page(), encoding="utf-8")
    tables = Tables.in_files(HOME.glob("data/processed/*.parquet"))
    exact = sentences.answers(tables.views("standard")[0])
    answers = exact[:_EACH_KIND] + games_chapter.answers(tables, "standard")[:_EACH_KIND]
    # GitHub would read the text between two dollar signs as a formula.
    listed = "".join(
        textwrap.fill(f"- {answer}", 100, subsequent_indent="  ") + "\n" for answer in answers
    ).replace("$", r"\$")
    readme = HOME / "README.md"
    between = re.compile(r"(?<=<!-- answers -->\n).*(?=<!-- /answers -->)", re.DOTALL)
    readme.write_text(
        between.sub(lambda _: listed, readme.read_text(encoding="utf-8")), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
