"""Parsed YAML that remembers where each value stood, so that errors can name the line."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from monopoly_odds.model.errors import InputError, suggestion
from monopoly_odds.model.values import InvalidError, KeyPath, Value, shown

V = TypeVar("V", bound=Value)


@dataclass(frozen=True)
class Document:
    source: str
    data: dict[str, Any]
    lines: Mapping[KeyPath, tuple[str, int]] = field(default_factory=dict)

    def error(self, path: KeyPath, cause: str) -> InputError:
        """An error at `path`, placed on the nearest line that is known."""
        keys = ".".join(map(str, path))
        for length in range(len(path), 0, -1):
            if path[:length] in self.lines:
                source, line = self.lines[path[:length]]
                return InputError(source, f"line {line} ({keys})" if line else keys, cause)
        return InputError(self.source, keys, cause)

    def validate(self, kind: type[V]) -> V:
        return self.validate_at((), kind, self.data)

    def validate_at(self, path: KeyPath, kind: type[V], data: Any) -> V:
        """Validate `data`, and blame its faults on what the document says at `path`."""
        try:
            return kind.model_validate(data)
        except ValidationError as error:
            below, cause = _explain(error.errors()[0])
            raise self.error(path + below, cause) from None

    def refuse_misspelt_nulls(self, validated: Value) -> None:
        """Refuse `crads: null`, which validation cannot see because the merge drops nulls."""
        for path in filter(None, self.lines):
            parent: Any = validated
            for step in path[:-1]:
                parent = vars(parent) if isinstance(parent, Value) else parent
                parent = parent.get(step) if isinstance(parent, dict) else None
            if isinstance(parent, Value) and path[-1] not in vars(parent):
                for near in get_close_matches(str(path[-1]).lower(), vars(parent), 1, 0.75):
                    raise self.error(path, f"unknown key. Did you mean '{near}'?")

    def merged(self, later: "Document") -> "Document":
        # A list is replaced whole, so the lines of its old items no longer apply.
        lines = {
            path: line
            for path, line in self.lines.items()
            if not any(isinstance(s, int) and path[:n] in later.lines for n, s in enumerate(path))
        }
        return Document(later.source, merge(self.data, later.data), {**lines, **later.lines})


def given(source: str, data: Mapping[str, Any]) -> Document:
    """A document for values that came from no file, such as a function's arguments."""

    def paths(value: Any, path: KeyPath) -> list[KeyPath]:
        items = value.items() if isinstance(value, Mapping) else ()
        return [path, *(below for key, item in items for below in paths(item, (*path, str(key))))]

    return Document(
        source, merge({}, data, keep_null=True), dict.fromkeys(paths(data, ()), (source, 0))
    )


def merge(
    base: Mapping[str, Any], changes: Mapping[Any, Any], keep_null: bool = False
) -> dict[str, Any]:
    """Maps merge deeply, null removes a key, and anything else replaces what was there."""
    merged = dict(base)
    for key, value in ((str(key), value) for key, value in changes.items()):
        if value is None and not keep_null:
            merged.pop(key, None)
        elif isinstance(value, Mapping):
            inherited = merged.get(key)
            merged[key] = merge(inherited if isinstance(inherited, dict) else {}, value, keep_null)
        else:
            merged[key] = value
    return merged


_EXPECTED = {
    "dict_type": "keys and values",
    "model_type": "keys and values",
    "tuple_type": "a list",
    "list_type": "a list",
    "string_type": "text",
    "bool_type": "true or false",
    "bool_parsing": "true or false",
    "float_type": "a number",
    "float_parsing": "a number",
}


def _advice(kind: str, value: Any) -> str:
    """What to type instead, for the slips that are easy to tell."""
    text = value if isinstance(value, str) and len(value) <= 60 else ""
    if kind == "float_parsing" and re.fullmatch(r"\d+,\d+", text):
        return f" Write a fraction with a dot: {text.replace(',', '.')}."
    if kind in ("dict_type", "model_type") and re.search("[:=]", text):
        return " Put a colon and a space after each key, as in `key: value`."
    if kind == "tuple_type" and text:
        return f" Put it in brackets: [{text}]."
    return ""


def _explain(error: ErrorDetails) -> tuple[KeyPath, str]:
    """Pydantic's first complaint, as a path and a sentence."""
    path = tuple(step for step in error["loc"] if step != "[key]")
    context, kind, value = error.get("ctx", {}), error["type"], error["input"]
    if isinstance(fault := context.get("error"), InvalidError):
        return path + fault.path, str(fault)
    if kind == "missing":
        return path, "this key is required."
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return path, f"{shown(value)} is not an option. {suggestion(str(value), choices)}"
    if kind in _EXPECTED:
        return path, f"expected {_EXPECTED[kind]}, not {shown(value)}.{_advice(kind, value)}"
    if kind == "too_short":
        return path, f"needs at least {context['min_length']} values."
    if kind == "too_long":
        return path, f"has more than the limit of {context['max_length']:,} values."
    message = error["msg"].replace("Input should", "must").replace("String should", "must")
    return path, f"{message}, not {shown(value)}."
