"""A record as a text file, with one JSON value on each line. docs/records.md is its manual."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictBool, StrictInt

from monopoly_odds.coach.grammar import LINES, RANGES, Words, board_words, party_words
from monopoly_odds.coach.record import PERSON, Entry, Record, played
from monopoly_odds.coach.wording import FAULTS, NEEDS
from monopoly_odds.files.atomic import write_text
from monopoly_odds.files.charsets import decode
from monopoly_odds.files.sources import read_source
from monopoly_odds.game.evaluator.weights import Weights
from monopoly_odds.game.legal import Fault
from monopoly_odds.game.position import Holding, Position, Seat, check
from monopoly_odds.game.record.codes import Act, Need
from monopoly_odds.game.record.state import MAX_ENTRIES, NONE
from monopoly_odds.inputs.deeds import scenario_deeds
from monopoly_odds.inputs.evaluators import beyond_limits, fitting_weights
from monopoly_odds.inputs.fingerprint import fingerprint
from monopoly_odds.inputs.foresight import with_evaluator
from monopoly_odds.inputs.games import game_setup
from monopoly_odds.inputs.project import Project
from monopoly_odds.model.document import given
from monopoly_odds.model.errors import InputError, suggestion
from monopoly_odds.model.limits import MAX_MONEY, MAX_PLAYERS
from monopoly_odds.model.rules import Rules
from monopoly_odds.model.scenario import Scenario, movement_of, with_rules
from monopoly_odds.model.values import InvalidError, Name, Value, shown

FORMAT = 1
_Count = Annotated[StrictInt, Field(ge=0, le=MAX_MONEY)]
_ACTS = {line.verb: act for act, line in LINES.items()}


class _Player(Value):
    name: Name
    plays: Name = PERSON
    cash: _Count
    square: _Count
    jailed: _Count
    jail_cards: _Count
    passed_go: StrictBool


class _Heading(Value):
    record: int
    scenario: Name
    board: str
    rules: dict[str, Any]
    turn: _Count
    round: Annotated[_Count, Field(ge=1)]
    jackpot: _Count
    bankruptcies: _Count
    players: Annotated[list[_Player], Field(min_length=2, max_length=MAX_PLAYERS)]
    deeds: list[tuple[_Count, _Count, _Count, StrictBool]]  # as a Holding has them


def record_text(record: Record) -> str:
    """For a game under its scenario's own rules."""
    start, setup, words = record.start, record.setup, _words(record)
    limit = setup.board.rules.round_limit
    heading = {
        "record": FORMAT,
        "scenario": record.scenario,
        "board": fingerprint(setup.board, setup.deeds),
        "rules": {"round_limit": limit} if limit else {},  # which a fingerprint leaves out
        **{key: getattr(start, key) for key in ("turn", "round", "jackpot", "bankruptcies")},
        "players": [
            dict(zip(_Player.model_fields, (name, plays, *vars(seat).values()), strict=True))
            for name, plays, seat in zip(record.names, record.plays, start.seats, strict=True)
        ],
        "deeds": [list(vars(holding).values()) for holding in start.holdings],
    }
    lines = [heading, *(_line_of(entry, words) for entry in record.entries)]
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def save_replay(record: Record, path: Path) -> None:
    """It replaces only another replay, which can be made again."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            heading = file.readline(100_000)
        if not heading.startswith(b'{"record": ') or f'"{PERSON}"'.encode() in heading:
            raise InvalidError("this file is not a saved replay, so it was left alone.")
    write_text(path, record_text(record))


def _words(record: Record) -> dict[str, Words]:
    has_jackpot = record.setup.board.rules.free_parking == "jackpot"
    return board_words(record.setup) | party_words(record.names, has_jackpot)


def _line_of(entry: Entry, words: Mapping[str, Words]) -> list[str | int]:
    line = LINES[Act(entry.act)]
    said = [words[line.who][entry.seat], line.verb]
    for name, kind in line.fields.items():
        if (number := getattr(entry, name)) or kind != "optional":
            said.append(number if kind in RANGES else words[kind][number])
    return said


def read_record(project: Project, location: str) -> Record:
    """A record that has been played through without a fault."""
    text, _ = decode(read_source(location, kept_copies=None))
    lines = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if len(lines) > MAX_ENTRIES + 1:
        cause = f"a record holds {MAX_ENTRIES:,} lines of play at most."
        raise InputError(location, f"line {lines[MAX_ENTRIES + 1][0]}", cause)
    (first, heading), *rest = lines or [(1, "")]
    with _at_line(location, first):
        record = _opened(project, _heading_in(heading))
    words, entries = _words(record), []
    for number, line in rest:
        with _at_line(location, number):
            entries.append(_entry_in(line, words))
    record = replace(record, entries=entries)
    game, _ = played(record)
    if game["fault"] or game["tape"]["next"] < len(entries):
        place = rest[min(game["tape"]["next"], len(rest) - 1)][0]
        raise InputError(location, f"line {place}", _fault_in(game, record))
    return record


@contextmanager
def _at_line(location: str, number: int) -> Iterator[None]:
    try:
        yield
    except InvalidError as error:
        place = ", ".join(filter(None, [f"line {number}", ".".join(map(str, error.path))]))
        raise InputError(location, place, str(error)) from None
    except InputError as error:
        if error.source:  # the config's own fault
            raise
        raise InputError(location, f"line {number}, {error.place}", error.cause) from None


def _value_in(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _heading_in(line: str) -> _Heading:
    heading = _value_in(line)
    if not (isinstance(heading, dict) and isinstance(heading.get("record"), int)):
        raise InvalidError("this is not the first line of a game's record, or it is damaged.")
    if heading["record"] > FORMAT:
        raise InvalidError("this record comes from a newer version of monopoly-odds.")
    return given("", heading).validate(_Heading)


def _opened(project: Project, heading: _Heading) -> Record:
    """With no entries yet."""
    scenario, names = _scenario(project, heading), [player.name for player in heading.players]
    if len(set(names)) < len(names):
        raise InvalidError("two players have the same name.", "players")
    plain = game_setup(project, scenario)
    if not (weights := fitting_weights(project, plain.board, plain.deeds)):
        raise InvalidError(f"no review is possible. {beyond_limits(scenario)}")
    setup = with_evaluator(plain, Weights.read(weights))
    start = Position(
        tuple(Seat(*list(dict(player).values())[2:]) for player in heading.players),
        tuple(Holding(*deed) for deed in heading.deeds),
        **heading.model_dump(include={"turn", "round", "jackpot", "bankruptcies"}),
    )
    try:
        check(setup, start)
    except InvalidError as error:
        raise InvalidError(f"the game cannot start there: {error}") from None
    return Record(heading.scenario, setup, names, [p.plays for p in heading.players], start, [])


def _scenario(project: Project, heading: _Heading) -> Scenario:
    """Under the record's house rules."""
    advice = "Give the config that it was played with."
    try:
        scenario = project.scenario(heading.scenario)
    except InputError as error:
        if error.place != "scenarios":
            raise
        raise InvalidError(f"the config lacks '{heading.scenario}'. {advice}", "scenario") from None
    if fingerprint(scenario.board, scenario_deeds(project, scenario).deeds) != heading.board:
        cause = f"it was made for another board or other rules than '{scenario.name}' now has."
        raise InvalidError(f"{cause} {advice}", "board")
    changes = given("", {"rules": heading.rules})
    own = scenario.rules.model_dump(exclude_unset=True)
    rules = changes.validate_at(("rules",), Rules, own | heading.rules)
    board = with_rules(scenario.board, rules)
    return replace(scenario, board=board, movement=movement_of(board))


def _entry_in(text: str, words: Mapping[str, Words]) -> Entry:
    said = _value_in(text)
    if not (isinstance(said, list) and len(said) > 1 and isinstance(said[1], str)):
        raise InvalidError('this line is damaged. Each is a list, such as ["Dog", "throws", 7].')
    who, verb, *rest = said
    if verb not in _ACTS:
        raise InvalidError(f"nobody {shown(verb)} in a record. {suggestion(verb, _ACTS)}")
    line = LINES[_ACTS[verb]]
    kinds = list(line.fields.values())
    rest += [0] * (kinds[len(rest) :] == ["optional"])
    if len(rest) != len(kinds):
        raise InvalidError(f"this line has too {'many' if rest[len(kinds) :] else 'few'} items.")
    numbers = (_number(word, kind, words) for word, kind in zip(rest, kinds, strict=True))
    fields = dict(zip(line.fields, numbers, strict=True))
    return Entry(_ACTS[verb], _number(who, line.who, words), **fields)


def _number(word: Any, kind: str, words: Mapping[str, Words]) -> int:
    if kind in RANGES:
        least, most = RANGES[kind]
        if type(word) is not int or not least <= word <= most:
            cause = f"expected a whole number from {least} to {most:,}, not {shown(word)}."
            raise InvalidError(cause)
        return word
    for number, own in words[kind].items():
        if word in (own, number) and type(word) in (str, int):
            return number
    near = suggestion(str(word), map(str, words[kind].values()))
    raise InvalidError(f"{shown(word)} is no {kind} of this game. {near}")


def _fault_in(game: Any, record: Record) -> str:
    waiting, fault = game["tape"]["waiting"], Fault(game["fault"])
    if fault != Fault.OUT_OF_PLACE:
        return f"{FAULTS[fault]}."
    who = "" if waiting["seat"] == NONE else record.names[waiting["seat"]]
    return (
        f"{FAULTS[fault]}. The game is waiting for {NEEDS[Need(waiting['need'])].format(who=who)}."
    )
