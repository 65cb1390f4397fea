"""The chapter's findings in words, computed from the tables."""

from statistics import NormalDist

from monopoly_odds.report.tables import Tables, View, records
from monopoly_odds.report.words import counted
from monopoly_odds.stats.intervals import Z


def agreement(tables: Tables) -> str:
    z = tables.get("simulation").query("model == 'ideal'")["z"].dropna()
    if z.empty:
        return "No simulated figure varies, so there are no z-scores to check."
    largest, bound = z.abs().max(), NormalDist().inv_cdf(1 - 0.0005 / len(z))
    verdict = (
        "The two agree" if largest <= bound else "The two DISAGREE, or the simulation is too short"
    )
    return (
        f"{verdict}: over {len(z):,} figures the z-scores have a spread of {z.std():.2f}, where "
        "chance gives 1. "
        f"The largest is {largest:.2f}; chance exceeds {bound:.2f} in under one run in a thousand."
    )


def deck_effects(view: View) -> list[str]:
    causes = {
        "held_cards": "Holding the jail cards",
        "deck_order": "Cycling the decks",
        "players": "The number of players",
    }
    sentences = []
    for effect, cause in causes.items():
        rows = view["deck_effects"].query(
            f"effect == '{effect}' and measure == 'visits_per_turn' and stderr > 0"
        )
        if rows.empty:
            continue
        # Among so many squares, a few pass a plain 95% test by chance.
        clear = rows[
            rows["change"].abs() > NormalDist().inv_cdf(1 - 0.025 / len(rows)) * rows["stderr"]
        ]
        if clear.empty:
            noise = Z * rows["stderr"].median()
            sentences.append(
                f"{cause} moves no square by more than the noise, which is about ±{noise:.2%}."
            )
            continue
        most = records(clear.assign(size=clear["change"].abs()).nlargest(1, "size"))[0]
        where = "time in jail" if most["jailed"] else view.names[most["square"]]
        sentences.append(
            f"{cause} clearly moves "
            f"{counted(len(clear.drop_duplicates(['square', 'jailed'])), 'square')}, "
            f"led by {where}: {most['change']:+.2%} ± {Z * most['stderr']:.2%}."
        )
    return sentences
