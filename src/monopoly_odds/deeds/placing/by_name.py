"""Placing rows without positions by their names."""

from collections.abc import Sequence

from monopoly_odds.deeds.listing import Listing
from monopoly_odds.deeds.phrases import listed
from monopoly_odds.deeds.placing.by_position import claim
from monopoly_odds.deeds.placing.evidence import Evidence
from monopoly_odds.deeds.placing.names import NameIndex
from monopoly_odds.deeds.remarks import Remarks


def knows_most(deeds: Sequence[Listing], names: NameIndex) -> bool:
    """Whether most names are known. A themed edition may keep a few, such as Water Works."""
    return sum(bool(names.loosely(listing.name)) for listing in deeds) > len(deeds) / 2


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
    options = {}
    for listing in deeds:
        named = names.loosely(listing.name)
        allowed = {place for place in named if evidence.allows(listing, place)}
        if not allowed and names.exactly(listing.name):
            raise remarks.error(
                listing.place,
                f"{listing.label} has the row of a {evidence.sure_kind(listing)}, "
                f"but the board has a {evidence.kind_of(min(named))} of that name.",
            )
        likely = evidence.likely_kinds(listing, streets_show)
        options[listing] = {p for p in allowed if evidence.kind_of(p) in likely} or allowed
    placed: dict[int, Listing] = {}
    # The surest first, so that `Pennsylvania` gets what `Pennsylvania RR` leaves.
    for listing in sorted(deeds, key=lambda listing: len(options[listing])):
        free = options[listing] - placed.keys() or options[listing]
        if len(free) == 1:
            claim(placed, min(free), listing, remarks)
    known = set(placed.values())
    rest = [listing for listing in deeds if listing not in known]
    return placed | _place_rest(rest, deeds, placed, evidence, remarks)


def _place_rest(
    rest: Sequence[Listing],
    deeds: Sequence[Listing],
    placed: dict[int, Listing],
    evidence: Evidence,
    remarks: Remarks,
) -> dict[int, Listing]:
    """Rows with other names take the squares left, if there is just one way for them to do so."""
    free = [place for place in evidence.deed_squares if place not in placed]
    streets_show = any(map(evidence.has_street_rents, deeds))
    taken: dict[int, Listing] = {}
    for listing in rest:
        likely = evidence.likely_kinds(listing, streets_show)
        fitting = [p for p in free if evidence.kind_of(p) in likely and p not in taken]
        if len(fitting) > 1:
            kinds = {evidence.kind_of(p) for p in fitting}
            alike = {p: e for p, e in (placed | taken).items() if evidence.kind_of(p) in kinds}
            # A row of unknown kind shows its square only in a file that is all in board order.
            others = alike if len(kinds) == 1 else placed | taken
            fitting = [p for p in fitting if _is_in_order(others | {p: listing}, deeds)]
            fitting = fitting[:1] if len(rest) == len(free) else fitting
        if len(fitting) != 1:
            refuse_repeats([each for each in deeds if each.name == listing.name], remarks)
            names = listed(evidence.board.square_name(p) for p in free if p not in taken)
            left = f"Without a row so far: {names}." if names else "Every deed has its row."
            raise remarks.error(
                listing.place,
                f"{listing.label} has no position, and its name does not show its square. {left}",
            )
        taken[fitting[0]] = listing
    if taken:
        shown = listed(f"{listing.where} on {place}" for place, listing in taken.items())
        remarks.warn(f"Names that the board lacks took the squares left over: {shown}.")
    return taken


def _is_in_order(placed: dict[int, Listing], deeds: Sequence[Listing]) -> bool:
    """Whether these rows stand in the file as their squares do on the board."""
    squares = {listing: place for place, listing in placed.items()}
    order = [squares[listing] for listing in deeds if listing in squares]
    return order == sorted(order)
