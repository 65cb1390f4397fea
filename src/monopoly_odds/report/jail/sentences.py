"""The chapter's findings in words, computed from the tables."""

import pandas as pd

from monopoly_odds.report.tables import View, records
from monopoly_odds.report.words import strategy_name


def pay_or_wait(view: View) -> str | None:
    """About the longest wait of the sweep, or about the chosen one if that waits at all."""
    summaries = view.every_strategy("summary")
    strategy = view.strategy if view.strategy > 1 else int(summaries["jail_strategy"].max())
    if not view.row("summary")["in_jail"]:
        return None
    share = f"{view.row('summary')['in_jail']:.1%} of turns end in jail."
    if strategy == 1:
        return share
    waiting = View(view.tables, view.scenario, strategy)
    step, way = (
        waiting.row("summary")["waiting_wins_from"],
        f"Waiting there ({strategy_name(strategy)})",
    )
    if pd.isna(step):
        return (
            f"{share} {way} costs no less than paying at once, even when the opponents own "
            "everything."
        )
    if step == 0:
        return f"{share} {way} costs less than paying at once, whatever the opponents own."
    point = records(waiting["jail_cost"])[int(step)]
    return (
        f"{share} {way} costs less than paying at once when the opponents have invested "
        f"{view.money(point['invested'])} or more."
    )
