"""What the exact tables say about a scenario before any chain is solved."""

from collections.abc import Iterable, Sequence
from typing import Any

from monopoly_odds.deeds.result import Note
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import Deed, square_names
from monopoly_odds.model.scenario import Scenario


def scenario_row(scenario: Scenario) -> dict[str, Any]:
    """Its row of schema.SCENARIOS, without its name."""
    return {
        "edition": scenario.edition,
        "board": scenario.board.name,
        "currency": scenario.board.currency,
        "changes": scenario.changes,
        **{rule: None if value == "unlimited" else value for rule, value in scenario.rules},
    }


def square_rows(board: Board, deeds: Sequence[Deed]) -> list[dict[str, Any]]:
    """The rows of schema.SQUARES."""
    return [
        {
            "square": place,
            "name": name,
            "kind": square.kind,
            "group": square.group,
            "group_name": square.group and board.group_name(square.group),
            "color": board.sets[square.group].color if square.group in board.sets else None,
        }
        for place, (square, name) in enumerate(
            zip(board.squares, square_names(board, deeds), strict=True)
        )
    ]


def note_rows(
    scenario: Scenario, about_deeds: Iterable[Note], skipped: Iterable[int]
) -> list[dict[str, Any]]:
    """The rows of schema.NOTES. `skipped` are the jail strategies that the rules forbid."""
    limit = scenario.rules.max_jail_turns
    notes = [
        *about_deeds,
        *(
            Note("note", f"Jail strategy {k} is skipped: max_jail_turns is {limit}.")
            for k in skipped
        ),
    ]
    return [
        {"number": number, "level": note.level, "text": note.text}
        for number, note in enumerate(notes, start=1)
    ]
