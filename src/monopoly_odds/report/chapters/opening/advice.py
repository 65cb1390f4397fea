"""What the opening tells the reader to do: only what the run's whole games bear out."""

from monopoly_odds.model.words import counted, joined, listed
from monopoly_odds.report.chapters.games.view import HABITS, Findings, Row, is_clear
from monopoly_odds.report.chapters.jail.sentences import jail_rule
from monopoly_odds.report.chapters.opening.sentences import favourites
from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import capital


def advice(found: Findings) -> list[str]:
    habits = sorted(found.advice("habit"), key=lambda row: -abs(row[found.lead]))
    said = (_sets(found), *(_habit(found, row) for row in habits), jail_rule(found))
    return [sentence for sentence in said if sentence]


def grounds(found: Findings) -> str:
    tables = joined(f"among {who}" for who in found.who.values())
    return f"This advice comes from whole games of {found.players} computer players, {tables}."


def _wins(points: float) -> str:
    return f"wins about {counted(round(abs(points)), 'more game')} in 100"


def _sets(found: Findings) -> str | None:
    if not (best := found.advice("mid_game")):
        return None
    names = joined((row["name"] for row in best), "or")
    return (
        f"Aim for the {names} set.{' These are too close to call.' * (len(best) > 1)} Completing "
        f"{best[0]['name']} in the middle of a game {_wins(best[0][found.lead])}."
    )


def _habit(found: Findings, row: Row) -> str:
    among = next(among for among in found.who if is_clear(row, among))
    better, worse = HABITS[row["option"]][:: 1 if row[among] > 0 else -1]
    that = "That" if among == found.lead else f"Among {found.who[among]}, that"
    return f"{better.advice} {that} {_wins(row[among])} than {worse.name}."


def against_money(found: Findings) -> list[str]:
    """For each set that the money favours, and that clearly wins less than another."""
    rows, merits, said = found.answers("mid_game"), favourites(found.view), []
    for best in found.advice("mid_game")[:1]:
        for row in records(rows[rows["option"].isin(merits)]):
            if better := list(
                rows.loc[rows[f"{found.lead}_low"] > row[f"{found.lead}_high"], "name"]
            ):
                said.append(
                    f"{capital(row['name'])} {listed(merits[row['option']])}, but {listed(better)} "
                    f"clearly win{'s' * (len(better) == 1)} more games. "
                    + _why(found.view, row["option"], best["option"])
                )
    return said


def _why(view: View, rich: str, winner: str) -> str:
    built = {row["group"]: row for row in records(view.top_level("set_payback"))}
    own, other, name = built[rich], built[winner], view.sets[winner].name
    if own["investment"] > other["investment"]:
        return (
            "The money figures suppose that a set is already paid for and built. In a game you "
            f"must first raise its {view.money(own['investment'])}, against "
            f"{view.money(other['investment'])} for {name}, and players start with "
            f"{view.money(view.row('scenarios')['starting_cash'])}."
        )
    if own["rent_per_turn"] < other["rent_per_turn"]:
        return (
            "Getting your money back does not bankrupt a rival. At its best it takes "
            f"{view.money(own['rent_per_turn'], 2)} per opponent turn, where {name} takes "
            f"{view.money(other['rent_per_turn'], 2)}."
        )
    return "The money figures leave out what it takes to collect the set, and when its rents come."
