"""What a review keeps as it goes through a game's tape, turn by turn.

The review is written once, in parts: the phone runs them compiled, and Python runs them as they
are. A span is (first, count) of the tape's entries. The record's own come first, and those of the
options that are tried follow them.
"""

from typing import Any, TypeAlias

from monopoly_odds.compiled.structs import FLAG, FLOAT, INT, record
from monopoly_odds.game.record.state import RESULT
from monopoly_odds.model.limits import MAX_PLAYERS

Book: TypeAlias = Any
Span: TypeAlias = tuple[int, int]

EVERYONE = (1 << MAX_PLAYERS) - 1
BATCH = 32  # games
# The least that a mistake surely costs. Less than this may be the evaluator's own error.
MISTAKE = 0.01
TURNING_POINT = 0.05  # the least that one turn must add to someone's chance
MOST_SHOWN = 3  # of each player's mistakes, and of the turning points

DECISION = record(
    **dict.fromkeys(("round", "seat", "need"), INT),
    at=INT,  # the entries before this one lead up to it
    **dict.fromkeys(("offer", "chosen", "best"), (INT, 2)),  # spans. `offer` is what was answered
    **dict.fromkeys(("loss", "low", "high"), FLOAT),  # 0, unless the best was clearly better
    is_mistake=FLAG,
)
BOOK = record(
    count=INT,  # of the record's entries
    graded=INT,  # a bit for each seat whose decisions are graded
    since=INT,  # those that end before this entry are not
    reminded_until=(INT, MAX_PLAYERS),  # the round before which no missed trade counts again
    # The turn in hand, which the game starts with.
    **dict.fromkeys(("first", "stop", "after_move", "round", "mover"), INT),
    # Each seat's chance after it, and the changes so far that make that up.
    **dict.fromkeys(("chances", "luck", "play"), (FLOAT, MAX_PLAYERS)),
    hint=(INT, 2),
    decision_count=INT,
    free=INT,  # the first entry that no span holds
    trial=record(upto=INT, truce=INT, finished=INT, resting=INT),  # see trials.frame
    decisions=(DECISION, 256),
    results=(RESULT, (2, BATCH)),
)
