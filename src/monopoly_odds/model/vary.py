"""What `vary` means: each parameter's place in a scenario, and the scenarios that it makes."""

from collections.abc import Collection
from functools import cache
from itertools import product
from math import prod
from typing import Any

from pydantic import create_model

from monopoly_odds.model.board import Group, Square
from monopoly_odds.model.cards import Card
from monopoly_odds.model.config import SCALES, Config, DeedChange
from monopoly_odds.model.document import Document
from monopoly_odds.model.errors import suggestion
from monopoly_odds.model.limits import MAX_SCENARIOS
from monopoly_odds.model.policy import Multiple, Policy
from monopoly_odds.model.rules import Rules
from monopoly_odds.model.values import InvalidError, Value

# For each first step of a path: what has its last step as a key, and an example.
_SECTIONS: dict[str, tuple[type[Value], str]] = {
    "rules": (Rules, "rules.go_salary"),
    "deeds": (DeedChange, "deeds.Boardwalk.rent_5"),
    "squares": (Square, "squares.Income Tax.amount"),
    "cards": (Card, "cards.chance.Dividend.copies"),
    "sets": (Group, "sets.railroads.rents"),
    "policies": (Policy, "policies.balanced.reserve"),
}


def variations(config: Config, document: Document, name: str) -> dict[str, dict[str, Any]]:
    """The scenarios that one entry of the config stands for: each one's name, and its value of
    each varied parameter."""
    vary, path = config.scenarios[name].vary, ("scenarios", name, "vary")
    if prod(map(len, vary.values())) > MAX_SCENARIOS:
        raise document.error(path, f"makes more than the limit of {MAX_SCENARIOS:,} scenarios.")
    checked, places = [], set()
    for parameter, values in vary.items():
        try:
            place = place_of(parameter, config.policies)
            kind = _checker(parameter, place)
        except InvalidError as error:
            raise document.error((*path, parameter), str(error)) from None
        if place in places:
            raise document.error((*path, parameter), "this is varied twice.")
        places.add(place)
        read = (document.validate_at(path, kind, {parameter: value}) for value in values)
        checked.append([getattr(each, parameter) for each in read])
    varied: dict[str, dict[str, Any]] = {}
    for values in product(*checked):
        label = "_".join([name, *(spelt(value, "_").lower() for value in values)])
        if label in varied:
            raise document.error(path, "lists a value twice.")
        varied[label] = dict(zip(vary, values, strict=True))
    return varied


def spelt(value: Any, between: str = ", ") -> str:
    """A setting as a config spells it."""
    if isinstance(value, list | tuple):
        return between.join(map(spelt, value)) or "none"
    if isinstance(value, dict):
        return between.join(f"{key} {spelt(held)}" for key, held in value.items()) or "none"
    if isinstance(value, float):
        return f"{value:.12g}"
    return value if isinstance(value, str) else str(value).lower()


def place_of(
    parameter: str, policies: Collection[str], decks: Collection[str] = ()
) -> tuple[str, ...]:
    """The keys that lead to a parameter within a scenario. Names may hold dots, so a path is cut
    after its first step, before its last, and after the name of a known policy or deck."""
    if parameter in SCALES:
        return (parameter,)
    section, _, rest = parameter.partition(".")
    if not rest:
        if parameter in _SECTIONS.keys() - Rules.model_fields.keys():
            raise InvalidError(f"needs a whole path, such as {_SECTIONS[parameter][1]}.")
        section, rest = "rules", parameter
    if section not in _SECTIONS:
        starts = ", ".join(_SECTIONS)
        raise InvalidError(f"a path starts with one of {starts}, as in {_SECTIONS['deeds'][1]}.")
    if section == "rules":
        return section, rest
    names, _, key = rest.rpartition(".")
    middle: tuple[str, ...] = (names,)
    if section == "cards":
        middle = _after(names, decks)
    elif section == "policies" and names and names not in policies:
        policy, below = _after(names, policies)
        if policy not in policies:
            raise InvalidError(f"there is no policy '{policy}'. {suggestion(policy, policies)}")
        *between, key = f"{below}.{key}".split(".", 1)
        middle = (policy, *between) if between == ["sets"] else ("",)
    if not all(step.strip() for step in middle):
        raise InvalidError(f"expected a path such as {_SECTIONS[section][1]}.")
    return section, *middle, key


def _after(path: str, known: Collection[str]) -> tuple[str, str]:
    """The known name with which a path starts, or else its first step; and the rest."""
    starts = [name for name in known if path.startswith(f"{name}.")]
    name = max(starts, key=len, default=path.partition(".")[0])
    return name, path[len(name) + 1 :]


@cache
def _checker(parameter: str, place: tuple[str, ...]) -> type[Value]:
    """A value with one key, the parameter, which is checked as the key that it stands for."""
    owner = _SECTIONS[place[0]][0] if place[0] in _SECTIONS else DeedChange
    fields, key = owner.model_fields, place[-1]
    if owner is Policy and len(place) == 4:
        own: Any = (Multiple, 1)
    elif key in fields:
        own = (fields[key].annotation, fields[key])
    else:
        choices = [*fields, *SCALES] if owner is Rules else fields
        what = "rule" if owner is Rules else "key"
        raise InvalidError(f"there is no {what} '{key}'. {suggestion(key, choices)}")
    return create_model("Varied", __base__=Value, **{parameter: own})
