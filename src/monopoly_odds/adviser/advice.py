"""The adviser from end to end."""

from collections.abc import Iterator, Mapping
from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from monopoly_odds.adviser.questions import questions
from monopoly_odds.adviser.situation import Situation
from monopoly_odds.files.project import Project
from monopoly_odds.files.sources import read_source
from monopoly_odds.files.yaml_file import parse_yaml
from monopoly_odds.model.document import given

if TYPE_CHECKING:
    import pandas as pd

    from monopoly_odds.adviser.answers import Answer

PositionSource = str | PathLike[str] | Mapping[str, Any]


def read_situation(project: Project, position: PositionSource) -> Situation:
    if isinstance(position, Mapping):
        return Situation(project, given("position", position))
    # A position changes with every turn, so no copy of a URL is kept.
    return Situation(project, parse_yaml(read_source(fspath(position), kept_copies=None)))


def answers(project: Project, situation: Situation) -> Iterator[list["Answer"]]:
    """The chances, and then each question's answers as they are ready. Bad questions raise now."""
    asked = questions(situation)

    # Only now, so that a mistake does not wait for the compiler to load.
    from monopoly_odds.adviser.answers import Adviser
    from monopoly_odds.adviser.playouts import Playouts

    seed, cap = project.config.seed, project.config.games.max_rounds
    playouts = Playouts(situation.setup, situation.policies, situation.file.games, seed, cap)
    adviser = Adviser(situation, playouts)
    return (adviser.answer(each) if each else adviser.chances() for each in (None, *asked))


def advise(project: Project, position: PositionSource) -> "pd.DataFrame":
    """Advice on a position file, or on a mapping with its keys. docs/adviser.md has the columns."""
    import pandas as pd  # the command does without it, and starts sooner

    situation = read_situation(project, position)
    players, policies = dict(enumerate(situation.players)), dict(enumerate(situation.policy_names))
    rows = [
        {
            "question": answer.question,
            "option": answer.option,
            "player": players.get(answer.seat),
            "policy": policies.get(answer.seat),
            **answer.chance.columns("chance"),
            **answer.change.columns("change"),
            **answer.cash.columns("cash"),
            "note": answer.note,
        }
        for group in answers(project, situation)
        for answer in group
    ]
    return pd.DataFrame(rows)
