"""Rows from JSON or YAML. Each list or map of records is a grid, with its keys as headings."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from monopoly_odds.deeds.columns.headings import meaning
from monopoly_odds.deeds.formats.grid import Grid, Row
from monopoly_odds.deeds.limits import MAX_CELLS, MAX_JSON_DEPTH, Allowance, beyond
from monopoly_odds.deeds.phrases import quoted
from monopoly_odds.model.errors import InputError

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_KEY_HEADING = "key"
_HEADING_KEYS = ("columns", "header", "headers", "headings", "fields")

Record = dict[str, str]


def json_grids(location: str, text: str) -> list[Grid]:
    if sum(map(text.count, ',[{"/')) > 6 * MAX_CELLS:
        raise beyond(location, MAX_CELLS, "values")
    return nested_grids(location, _parse(location, text))


def nested_grids(location: str, data: Any) -> list[Grid]:
    """The grids in lists and maps of text, as read from JSON or YAML."""
    _check_size(location, data)
    return list(_grids(data, "", {}, Allowance(location)))


def _parse(location: str, text: str) -> Any:
    """JSON as people type it, with comments and last commas, or one value to a line."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        seen: dict[str, Any] = {}
        for name, value in pairs:
            if seen.setdefault(name, value) is not value and seen[name] != value:
                raise InputError(location, f"key {quoted(name)}", "stands twice in one object.")
        return seen

    for pattern in (_COMMENT, _LAST_COMMA):
        text = pattern.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    # Numbers stay as they were written: they are read later, like those of any other format.
    decoder = json.JSONDecoder(
        object_pairs_hook=without_repeats,
        parse_int=str,
        parse_float=str,
        parse_constant=str,
        strict=False,
    )
    values, at = [], 0
    try:
        while (gap := _BETWEEN_VALUES.match(text, at)) and gap.end() < len(text):
            value, at = decoder.raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        cause = f"not valid JSON at character {error.colno}: {error.msg.lower()}."
        raise InputError(location, f"line {error.lineno}", cause) from None
    except RecursionError:
        raise beyond(location, MAX_JSON_DEPTH, "levels of nesting") from None
    return values[0] if len(values) == 1 else values


def _check_size(location: str, data: Any) -> None:
    level, count = [data], 0
    for _ in range(MAX_JSON_DEPTH + 1):
        level = [child for node in level for child in _children(node)]
        count += len(level)
        if count > MAX_CELLS:
            raise beyond(location, MAX_CELLS, "values")
    if level:
        raise beyond(location, MAX_JSON_DEPTH, "levels of nesting")


def _children(node: Any) -> list[Any]:
    return list(node.values()) if isinstance(node, dict) else node if isinstance(node, list) else []


def _is_plain(node: Any) -> bool:
    return not isinstance(node, dict | list)


def _is_collection(node: Any) -> bool:
    children = _children(node)
    if isinstance(node, list):
        return not all(map(_is_plain, children))
    return sum(isinstance(child, dict) for child in children) > len(children) / 2


def _is_record(node: Any) -> bool:
    """Whether this is an object that describes one square, and not a container of several."""
    if not isinstance(node, dict):
        return False
    if not any(map(_is_collection, [node, *node.values()])):
        return True
    return _has_key(node, "price", "rent_0")


def _has_key(node: dict[str, Any], *columns: str) -> bool:
    return any(meaning(name, spell=False).is_sure(*columns) for name in node)


def _is_row(node: Any) -> bool:
    """Whether this is a list of plain values, one of which may be a list of rents."""
    if not isinstance(node, list) or not any(map(_is_plain, node)):
        return False
    return not any(isinstance(child, dict) or _is_collection(child) for child in node)


def _grids(node: Any, path: str, inherited: Record, allowance: Allowance) -> Iterator[Grid]:
    """The records or rows that `node` holds, and then those of anything deeper."""
    is_map = isinstance(node, dict)
    node = _with_headings(node) if is_map else node
    items: Iterable[Any] = node.items() if is_map else enumerate(_children(node), 1)
    if is_map and path:
        inherited = inherited | _shared_values(node)
    records, rows, deeper = {}, [], []
    for name, child in items:
        place = ", ".join(filter(None, [path, quoted(name) if is_map else f"item {name}"]))
        if _is_record(child):
            own = dict(_flattened(child, "", allowance))
            records[place] = ({_KEY_HEADING: name} if is_map else {}) | inherited | own
            allowance.spend(rows=1, cells=len(inherited))
        elif _is_row(child):
            rows.append(Row(place, (*([name] if is_map else []), *map(_text, child))))
            allowance.spend(rows=1)
        elif not _is_plain(child):
            deeper.append((child, place))
    if records:
        yield _grid(path or "the list", records, allowance)
    if rows:
        yield Grid(path or "the list", tuple(rows))
    for child, place in deeper:
        yield from _grids(child, place, inherited, allowance)


def _with_headings(node: dict[str, Any]) -> dict[str, Any]:
    """Where rows have their headings beside them, as in `columns` and `data`, put them on top."""
    headings = next((node[name] for name in _HEADING_KEYS if _is_row(node.get(name))), None)
    headed = {
        name: [headings, *rows]
        for name, rows in node.items()
        if headings and isinstance(rows, list) and rows and all(map(_is_row, rows))
    }
    return headed or node


def _shared_values(group: dict[str, Any]) -> Record:
    """What an object says of all the deeds inside it, such as their colour or house cost."""
    return {
        name: _text(value)
        for name, value in group.items()
        if _is_plain(value) and meaning(name, spell=False).is_sure("group", "kind", "house_cost")
    }


def _flattened(node: Any, path: str, allowance: Allowance) -> Iterator[tuple[str, str]]:
    if _is_collection(node) and isinstance(node, list):
        node = _by_key(node)
    if not isinstance(node, dict):
        allowance.spend(characters=len(path))
        yield path, _text(node)
        return
    for name, child in node.items():
        # In `detail: {name, price}` the outer key says nothing.
        is_wrapper = isinstance(child, dict) and not meaning(name, spell=False).column
        if is_wrapper and _has_key(child, "price") and node.keys().isdisjoint(child):
            yield from _flattened(child, path, allowance)
        else:
            yield from _flattened(child, f"{path}.{name}" if path else name, allowance)


def _by_key(items: list[Any]) -> dict[str, Any]:
    """`[{houses: 0, rent: 2}, {houses: 1, rent: 10}]` as `{rent: [2, 10]}`. Others by number."""
    if not all(isinstance(item, dict) and item.keys() == items[0].keys() for item in items):
        return {f"item {at}": item for at, item in enumerate(items, 1)}
    lists = {name: [item[name] for item in items] for name in items[0]}
    counts = [[str(n) for n in range(first, first + len(items))] for first in (0, 1)]
    return {name: values for name, values in lists.items() if values not in counts}


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    return "" if value is None else str(value)


def _grid(name: str, records: dict[str, Record], allowance: Allowance) -> Grid:
    headings = tuple(dict.fromkeys(heading for record in records.values() for heading in record))
    allowance.spend(cells=len(headings) * len(records))
    rows = (
        Row(place, tuple(record.get(heading, "") for heading in headings))
        for place, record in records.items()
    )
    return Grid(name, (Row(name, headings), *rows))
