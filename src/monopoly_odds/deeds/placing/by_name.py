"""Placing rows without positions by their names."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from monopoly_odds.deeds.listing import Listing
from monopoly_odds.deeds.placing.by_order import place_by_order
from monopoly_odds.deeds.placing.by_position import claim
from monopoly_odds.deeds.placing.evidence import Evidence
from monopoly_odds.deeds.placing.names import NameIndex
from monopoly_odds.deeds.remarks import Remarks
from monopoly_odds.model.errors import InputError
from monopoly_odds.model.words import listed


def refuse_repeats(deeds: Sequence[Listing], remarks: Remarks) -> None:
    seen: dict[str, Listing] = {}
    for deed in deeds:
        if deed.name and (first := seen.setdefault(deed.name.casefold(), deed)) is not deed:
            cause = f"two rows have the same name, {deed.label}: this one and {first.place}."
            raise remarks.error(deed.place, f"{cause} If both are meant, add a column 'square'.")


def place_by_name(
    deeds: Sequence[Listing], names: NameIndex, evidence: Evidence, remarks: Remarks
) -> dict[int, Listing]:
    streets_show = any(map(evidence.has_street_rents, deeds))

    def fitting(listing: Listing, places: Iterable[int]) -> set[int]:
        allowed = {place for place in places if evidence.allows(listing, place)}
        likely = evidence.likely_kinds(listing, streets_show)
        return {place for place in allowed if evidence.kind_of(place) in likely} or allowed

    options = {listing: fitting(listing, names.loosely(listing.name)) for listing in deeds}
    for listing in deeds:
        if not options[listing] and (named := names.exactly(listing.name)):
            raise remarks.error(
                listing.place,
                f"{listing.label} has the row of a {evidence.sure_kind(listing)}, "
                f"but the board has a {evidence.kind_of(min(named))} of that name.",
            )
    placed: dict[int, Listing] = {}
    # The surest first, so that `Pennsylvania` gets what `Pennsylvania RR` leaves.
    for listing in sorted(deeds, key=lambda listing: len(options[listing])):
        own = options[listing] - placed.keys() or options[listing]
        if len(own) == 1:
            claim(placed, min(own), listing, remarks)
    rest = [listing for listing in deeds if listing not in placed.values()]
    if not rest:
        return placed
    # Rows with other names take the squares left, if their kinds or their order show how.
    free = [place for place in evidence.deed_squares if place not in placed]
    taken = {min(own): each for each in rest if len(own := fitting(each, free)) == 1}
    with suppress(InputError):
        ordered = place_by_order(deeds, evidence, Remarks(remarks.source))
        if placed.items() <= ordered.items():
            taken = {place: listing for place, listing in ordered.items() if place in free}
    if rest := [listing for listing in rest if listing not in taken.values()]:
        refuse_repeats([each for each in deeds if each.name == rest[0].name], remarks)
        left = listed(map(evidence.board.square_name, free)) or "none"
        cause = f"{rest[0].label} has no position, and its name does not show its square."
        raise remarks.error(rest[0].place, f"{cause} Deeds without a row so far: {left}.")
    shown = listed(f"{listing.where} on {place}" for place, listing in taken.items())
    remarks.warn(f"Names that the board lacks took the squares left over: {shown}.")
    return placed | taken
