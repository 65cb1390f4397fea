"""The chapter's findings in words, computed from the tables."""

from monopoly_odds.report.chapters.games.sentences import effects
from monopoly_odds.report.chapters.games.view import Findings
from monopoly_odds.report.tables import View

_PLAIN_RULES = {
    "0": "In jail, always wait and try for a double.",
    "never": "In jail, always pay the fine at once.",
}


def jail_rule(found: Findings) -> str | None:
    for row in found.advice("jail_limit"):
        return _PLAIN_RULES.get(row["option"]) or (
            f"In jail, wait and try for a double if any rival now charges a rent of "
            f"{found.view.money(int(row['option']))} or more. Otherwise pay the fine at once."
        )
    return None


def worth_of_the_rule(found: Findings) -> str:
    for row in found.advice("jail_limit"):
        if row["option"] == "never":
            return "Every way of waiting that we tried wins clearly less, at one table or both."
        return (
            f"Compared with always paying, that {effects(found, row)}. No other limit does "
            f"noticeably better among {found.who['policies']}, who play the most games. Of the "
            "limits that do as well, we give the lowest."
        )
    return "These games bear out no one rule."


def in_money(view: View) -> str | None:
    """For the chosen jail strategy if it waits at all, and otherwise the sweep's longest wait."""
    costs = view.every_strategy("jail_cost")
    turn = view.strategy if view.strategy > 1 else costs["jail_strategy"].max()
    if turn == 1 or not view.row("summary")["in_jail"]:
        return None
    early, late = (
        f"{'saves' if saving > 0 else 'costs'} you {view.money(abs(saving), 2)}"
        for saving in costs.loc[costs["jail_strategy"] == turn, "saving"].iloc[[0, -1]]
    )
    unpaid = " That leaves out the rent that these rules deny you while you are in jail."
    unpaid *= not view.row("scenarios")["rent_in_jail"]
    return (
        f"A player who waits pays fewer fines and less rent, but passes {view.go} less often. "
        f"Always waiting until turn {turn} {early} per turn while nobody owns a deed. It {late} "
        f"per turn once your rivals own {'and have built on ' * view.has_buildings}everything."
    ) + unpaid


def time_in_jail(view: View) -> str:
    share = view.row("summary")["in_jail"]
    if not share:
        return "No token goes to jail in this scenario."
    name = str(view.square_called("jail"))
    called = "" if name.casefold() == "jail" else f" On this board the jail is called {name}."
    return f"With the jail strategy chosen above, {share:.1%} of turns end in jail.{called}"
