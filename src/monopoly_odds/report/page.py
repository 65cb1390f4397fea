"""The report as one HTML file that needs nothing else."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from monopoly_odds.report.chain import listings as chain_listings
from monopoly_odds.report.chain import sentences as chain_sentences
from monopoly_odds.report.changes import listings as changes_listings
from monopoly_odds.report.claims import listings as claims_listings
from monopoly_odds.report.games import chapter as games_chapter
from monopoly_odds.report.jail import listings as jail_listings
from monopoly_odds.report.jail import sentences as jail_sentences
from monopoly_odds.report.landing import listings as landing_listings
from monopoly_odds.report.landing import sentences as landing_sentences
from monopoly_odds.report.opening import sentences as opening_sentences
from monopoly_odds.report.payback import listings as payback_listings
from monopoly_odds.report.payback import sentences as payback_sentences
from monopoly_odds.report.pictures import Picture
from monopoly_odds.report.provenance import Provenance
from monopoly_odds.report.sets import listings as sets_listings
from monopoly_odds.report.tables import Tables, records
from monopoly_odds.report.trust import listings as trust_listings
from monopoly_odds.report.trust import sentences as trust_sentences
from monopoly_odds.report.words import strategy_name

_UNSAFE = re.compile(r"""[^\w <>/=:;,'"()+.~-]+""", re.ASCII)  # in a data URL
# What the template of each chapter, chapter.html in its folder, knows besides the page's globals.
_CHAPTERS: dict[str, dict[str, object]] = {
    "opening": {"say": opening_sentences},
    "landing": {"say": landing_sentences, "listings": landing_listings},
    "payback": {"say": payback_sentences, "listings": payback_listings},
    "sets": {"listings": sets_listings},
    "jail": {"say": jail_sentences, "listings": jail_listings},
    "games": {},
    "changes": {"listings": changes_listings},
    "claims": {"listings": claims_listings},
    "chain": {"say": chain_sentences, "listings": chain_listings},
    "trust": {"say": trust_sentences, "listings": trust_listings},
}


def render_page(
    tables: Tables,
    shown: Sequence[str],
    pictures: Sequence[Picture],
    provenance: Provenance,
    exact_only: bool = False,
) -> str:
    """`shown` are the scenarios that the reader can switch between. With `exact_only`, the
    chapters that need simulations or games are left out, and their tables are not read."""
    environment = Environment(
        loader=PackageLoader("monopoly_odds", "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )

    def chapter(name: str) -> Markup:
        return Markup(environment.get_template(f"{name}/chapter.html").render(_CHAPTERS[name]))

    views = {scenario: tables.views(scenario) for scenario in shown}
    # Globals, so that the macros see them too.
    environment.globals.update(
        tables=tables,
        shown=list(shown),
        views=views,
        images={(p.name, p.scenario, p.strategy): _data_url(p.svg) for p in pictures if p.svg},
        exact_only=exact_only,
        chapter=chapter,
        records=records,
        strategy_name=strategy_name,
        provenance=provenance,
        strategies=sorted({view.strategy for each in views.values() for view in each}),
        game_answers={s: [] if exact_only else games_chapter.answers(tables, s) for s in shown},
        games={} if exact_only else games_chapter.context(tables, shown),
    )
    return environment.get_template("templates/page.html").render()


def _data_url(svg: str) -> str:
    """As an image, a figure's ids cannot clash with another's, and nothing in it can run."""
    return "data:image/svg+xml," + _UNSAFE.sub(_escaped, svg.replace("\n", " "))


def _escaped(found: re.Match[str]) -> str:
    return quote(found[0])
