"""Placing rows by the positions that they give."""

from collections.abc import Sequence

from monopoly_odds.deeds.amounts import position
from monopoly_odds.deeds.listing import Listing
from monopoly_odds.deeds.placing.evidence import Evidence
from monopoly_odds.deeds.remarks import Remarks, quoted
from monopoly_odds.model.words import listed


def place_by_position(
    listings: Sequence[Listing], evidence: Evidence, remarks: Remarks
) -> dict[int, Listing]:
    deeds = [listing for listing in listings if evidence.is_deed(listing)]
    first = _number_of_go(deeds, evidence, remarks)
    placed: dict[int, Listing] = {}
    strays, unnumbered = [], []
    for listing in deeds:
        number = position(listing.square)
        if not listing.square:
            unnumbered.append(listing)
        elif number is None:
            cause = (
                f"{listing.label} has the position {quoted(listing.square)}, which is no number."
            )
            raise remarks.error(listing.place, cause)
        elif _fits(listing, number - first, evidence):
            claim(placed, number - first, listing, remarks)
        else:
            strays.append((listing, number))
    _place_unnumbered(unnumbered, placed, evidence, remarks)
    for listing in listings:
        number = position(listing.square)
        if number is not None and _is_spare_deed(listing, number - first, evidence):
            placed.setdefault(number - first, listing)
    _skip_strays(strays, first, len(placed) == len(evidence.deed_squares), evidence, remarks)
    if first:
        remarks.note("Positions count from Go = 1.")
    return placed


def claim(placed: dict[int, Listing], place: int, listing: Listing, remarks: Remarks) -> None:
    if placed.setdefault(place, listing) is not listing:
        cause = f"{listing.label} is a second deed for square {place}, after {placed[place].where}."
        raise remarks.error(listing.place, cause)


def _fits(listing: Listing, place: int, evidence: Evidence) -> bool:
    return 0 <= place < evidence.board.size and evidence.allows(listing, place)


def _skip_strays(
    strays: Sequence[tuple[Listing, int]],
    first: int,
    is_complete: bool,
    evidence: Evidence,
    remarks: Remarks,
) -> None:
    """Skip rows with amounts on squares that are no deeds, such as taxes, if no deed is missing."""
    doubtful = []
    for listing, number in strays:
        is_deed = listing.amounts.get("mortgage") or evidence.sure_kind(listing)
        is_deed = is_deed or bool(evidence.deed_names.exactly(listing.name))
        if is_deed or not is_complete or not 0 <= number - first < evidence.board.size:
            raise remarks.error(listing.place, _misfit(listing, number, first, evidence))
        if evidence.kind_of(number - first) not in ("tax", "go"):
            doubtful.append(listing.where)
    if doubtful:
        remarks.warn(f"The board has no deed where these rows have amounts: {listed(doubtful)}.")


def _is_spare_deed(listing: Listing, place: int, evidence: Evidence) -> bool:
    """Whether a row that does not look like a deed may still take this square, if it is free."""
    if not listing.is_priced:  # its amounts are missing, or are not amounts
        return _fits(listing, place, evidence)
    # A railroad may be called Tax Office.
    return not evidence.is_deed(listing) and not listing.kind and place in evidence.deed_squares


def _number_of_go(deeds: Sequence[Listing], evidence: Evidence, remarks: Remarks) -> int:
    """0 or 1: whichever puts more rows on squares of their own kind, and then of their own name."""
    numbered = [(listing, n) for listing in deeds if (n := position(listing.square)) is not None]

    def agreement(first: int) -> tuple[int, int]:
        return (
            sum(_fits(listing, number - first, evidence) for listing, number in numbered),
            sum(n - first in evidence.deed_names.loosely(listing.name) for listing, n in numbered),
        )

    from_zero, from_one = agreement(0), agreement(1)
    if from_zero == from_one and from_zero[0] == len(numbered):
        raise remarks.error(
            numbered[0][0].place,
            "the positions fit the board counted from Go = 0 and from Go = 1 alike. "
            "List every deed.",
        )
    return int(from_one > from_zero)


def _misfit(listing: Listing, number: int, first: int, evidence: Evidence) -> str:
    board, place = evidence.board, number - first
    said = f"{listing.label} is at position {number}, counting from Go = {first}"
    if not 0 <= place < board.size:
        return f"{said}, but the board ends at {board.size - 1 + first}."
    row_is = evidence.sure_kind(listing) or "deed"
    return (
        f"{said}. The row is a {row_is}'s, but the board has a square of kind "
        f"'{evidence.kind_of(place)}' there ({board.square_name(place)})."
    )


def _place_unnumbered(
    listings: Sequence[Listing], placed: dict[int, Listing], evidence: Evidence, remarks: Remarks
) -> None:
    for listing in listings:
        named = {
            p for p in evidence.deed_names.loosely(listing.name) if evidence.allows(listing, p)
        }
        free = named - placed.keys() or named
        if len(free) != 1:
            cause = f"{listing.label} has no position, and its name does not show its square."
            raise remarks.error(listing.place, cause)
        claim(placed, free.pop(), listing, remarks)
    if listings:
        remarks.note(
            f"Placed by name, for want of a position: {listed(e.where for e in listings)}."
        )
