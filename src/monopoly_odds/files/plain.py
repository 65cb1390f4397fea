"""Our values as plain lists, maps and arrays, and back again by their type annotations.

This is how results pass from job to job without a pickle. It follows the fields of any dataclass
or named tuple, so a new field needs no code here.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints


def to_plain(value: Any) -> Any:
    """A record becomes a map of its fields, and a map becomes a list of [key, value] pairs."""
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}
    if hasattr(value, "_asdict"):
        return {name: to_plain(held) for name, held in value._asdict().items()}
    if isinstance(value, Mapping):
        return [[to_plain(key), to_plain(held)] for key, held in value.items()]
    if isinstance(value, list | tuple):
        return [to_plain(held) for held in value]
    return value


def from_plain(kind: Any, plain: Any, variables: Mapping[Any, Any] | None = None) -> Any:
    """The value of type `kind`. `variables` has the types that a generic record was given."""
    if isinstance(kind, TypeVar) and variables:
        kind = variables[kind]
    origin, arguments = get_origin(kind) or kind, get_args(kind)

    def held(own_kind: Any, own: Any) -> Any:
        return from_plain(own_kind, own, variables)

    if not isinstance(plain, list | dict):
        return plain
    if origin in (Union, UnionType):
        (present,) = set(arguments) - {NoneType}
        return held(present, plain)
    if isinstance(plain, dict):
        given = dict(zip(getattr(origin, "__parameters__", ()), arguments, strict=False))
        return origin(**{k: from_plain(_hints(origin)[k], v, given) for k, v in plain.items()})
    if origin is Counter:
        return Counter({held(arguments[0], key): count for key, count in plain})
    if issubclass(origin, Mapping):
        return {held(arguments[0], key): held(arguments[1], own) for key, own in plain}
    if origin is tuple and ... not in arguments:
        return tuple(held(*pair) for pair in zip(arguments, plain, strict=True))
    return (list if origin is list else tuple)(held(arguments[0], own) for own in plain)


_hints = cache(get_type_hints)
