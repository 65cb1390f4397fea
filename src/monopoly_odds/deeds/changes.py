"""An edition's deeds as one scenario plays them."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from monopoly_odds.deeds.assemble import (
    AMOUNTS,
    BUILDING_AMOUNTS,
    STREET_ONLY,
    assemble,
    required_amounts,
)
from monopoly_odds.deeds.checks.suspects import suspect_values
from monopoly_odds.deeds.result import CleanDeeds, Note
from monopoly_odds.deeds.schema import amounts_of
from monopoly_odds.model.board import DEED_KINDS, find_square
from monopoly_odds.model.config import DeedChange
from monopoly_odds.model.deed import Deed, lack_buildings, square_names
from monopoly_odds.model.limits import MAX_MONEY
from monopoly_odds.model.scenario import Scenario
from monopoly_odds.model.values import InvalidError
from monopoly_odds.model.words import listed


def apply_changes(cleaned: CleanDeeds, scenario: Scenario) -> CleanDeeds:
    """Fit the edition's deeds to the scenario's board, and make the scenario's own changes."""
    board = scenario.board
    kept = {
        deed.square: deed for deed in cleaned.deeds if board.squares[deed.square].kind == deed.kind
    }
    changes = _changes_by_square(scenario, kept, cleaned)
    # A deed's name hides its square's, unless the scenario has just named that square.
    for place, (square, was) in enumerate(zip(board.squares, cleaned.board_names, strict=False)):
        if square.is_deed and square.name not in (None, was):
            changes.setdefault(place, {}).setdefault("name", square.name)
    # Streets without buildings stay so, unless the scenario brings houses or their amounts.
    builds = not lack_buildings(cleaned.deeds) or any(
        change.keys() & BUILDING_AMOUNTS for change in changes.values()
    )
    builds |= "houses" in board.rules.model_fields_set and board.rules.houses != 0
    deeds = tuple(
        _changed(scenario, place, kept.get(place), changes.get(place, {}), builds)
        for place in board.squares_of(*DEED_KINDS)
    )
    moved = [
        f"{deed.name} ({deed.mortgage})"
        for deed in deeds
        if "mortgage" not in changes.get(deed.square, {})
        and (deed.square not in kept or kept[deed.square].price != deed.price)
    ]
    # Warnings about the edition's values give way to warnings about the scenario's.
    stale = suspect_values(cleaned.deeds)
    notes = [note for note in cleaned.notes if note not in stale]
    if moved:
        notes.append(Note("note", f"The mortgage is half the new price for {listed(moved)}."))
    deeds = tuple(_scaled(scenario, deed, changes.get(deed.square, {})) for deed in deeds)
    return CleanDeeds(deeds, (*notes, *suspect_values(deeds)))


def _changes_by_square(
    scenario: Scenario, kept: Mapping[int, Deed], cleaned: CleanDeeds
) -> dict[int, dict[str, Any]]:
    board = scenario.board
    namings = [
        square_names(board, list(kept.values())),
        square_names(board, ()),
        square_names(board, cleaned.deeds),  # a replaced deed's square, by the name it had
    ]
    squares = {name.casefold() for names in namings for name in names}
    sets = {name: group for group in board.groups() for name in (board.group_name(group), group)}
    by_folded = {name.casefold(): group for name, group in sets.items()}
    changes: dict[int, dict[str, Any]] = {}
    of_sets: dict[int, dict[str, Any]] = {}
    for reference, change in scenario.deed_changes.items():
        # A set and a square may share a name. The square is meant, as it was before sets could be.
        is_square = reference.isdecimal() or reference.casefold() in squares
        if is_set := not is_square and reference.casefold() in by_folded:
            places = board.groups()[by_folded[reference.casefold()]]
        else:
            places = [_find(scenario, reference, [*namings, list(sets)])]
        values = _checked(scenario, reference, change, places[0], is_set)
        for place in places:
            earlier = (of_sets if is_set else changes).setdefault(place, {})
            for key, value in values.items():
                # A name may come twice: from the renamed square, and then from the deed.
                if key != "name" and earlier.get(key, value) != value:
                    cause = f"deeds: '{reference}' gives square {place} a second {key}."
                    raise scenario.error(cause)
            earlier.update(values)
    # A deed's own value stands above its set's.
    return {place: of_sets.get(place, {}) | changes.get(place, {}) for place in of_sets | changes}


def _checked(
    scenario: Scenario, reference: str, change: DeedChange, place: int, is_set: bool
) -> dict[str, Any]:
    square, values = scenario.board.squares[place], change.model_dump(exclude_none=True)
    if not square.is_deed:
        cause = f"deeds: '{reference}' is a square of kind '{square.kind}', not a deed."
        raise scenario.error(cause)
    if is_set and "name" in values:
        raise scenario.error(
            f"deeds: '{reference}' is a set, so its name is under sets: "
            f"{{{square.group}: {{name: ...}}}}."
        )
    lacking = (*STREET_ONLY, "house_cost_scale", *([] if is_set else ["rent_scale"]))
    for key in values:
        if square.kind != "street" and key in lacking:
            raise scenario.error(
                f"deeds: '{reference}' is a {square.kind}, which has no {key} of its own. "
                f"Its rents are under sets: {{{square.group}: {{rents: [...]}}}}."
            )
    return values


def _find(scenario: Scenario, reference: str, namings: list[list[str]]) -> int:
    knowing = (names for names in namings if reference.casefold() in map(str.casefold, names))
    everything = [name for names in namings for name in names]
    try:
        # With no such name, the search fails and suggests the nearest of them all.
        return find_square(
            reference, namings[0] if reference.isdecimal() else next(knowing, everything)
        )
    except InvalidError as error:
        raise scenario.error(f"deeds: {error}") from None


def _scaled(scenario: Scenario, deed: Deed, change: Mapping[str, Any]) -> Deed:
    """The deed times its own scales and the scenario's, to the nearest whole amount."""

    def times(amount: int, scale: str) -> int:
        exact = Decimal(amount)
        for factor in (change.get(scale), getattr(scenario.scales, scale)):
            exact *= 1 if factor is None else Decimal(str(factor))
        if exact > MAX_MONEY:
            cause = f"{scale} takes an amount of {deed.name} above the limit of {MAX_MONEY:,}."
            raise scenario.error(cause)
        return int(exact.to_integral_value(ROUND_HALF_UP))

    return replace(
        deed,
        price=times(deed.price, "price_scale"),
        mortgage=times(deed.mortgage, "price_scale"),
        house_cost=deed.house_cost and times(deed.house_cost, "house_cost_scale"),
        rents=tuple(times(rent, "rent_scale") for rent in deed.rents),
    )


def _changed(
    scenario: Scenario, place: int, old: Deed | None, change: dict[str, Any], builds: bool
) -> Deed:
    board = scenario.board
    amounts = amounts_of(old) if old else {}
    if old and change.get("price", old.price) != old.price:
        del amounts["mortgage"]
    amounts |= {key: value for key, value in change.items() if key in AMOUNTS}
    kind = board.squares[place].kind
    if missing := [key for key in required_amounts(kind, builds) if key not in amounts]:
        now = "can now be built on" if old else f"becomes a {kind}"
        raise scenario.error(
            f"square {place} {now}, so it needs {listed(missing, 9)} "
            f"under deeds: {{{place}: {{...}}}}."
        )
    name = change.get("name") or (old.name if old else board.square_name(place))
    return assemble(board, place, name, amounts, builds)
