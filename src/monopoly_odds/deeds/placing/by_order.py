"""Placing rows by their order, when they give no positions and the board lacks their names."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from monopoly_odds.deeds.listing import Listing
from monopoly_odds.deeds.placing.evidence import NOT_STREETS, Evidence
from monopoly_odds.deeds.remarks import Remarks
from monopoly_odds.deeds.text import key, words
from monopoly_odds.deeds.vocabulary import KIND_WORDS
from monopoly_odds.model.board import DEED_KINDS
from monopoly_odds.model.words import counted, listed

_ADVICE = "Add a column 'square' with each deed's position."
_FEW_TO_BE_CHANCE = 5  # so many names in alphabetical order were sorted

Kinds = dict[Listing, frozenset[str]]


def place_by_order(
    listings: Sequence[Listing], evidence: Evidence, remarks: Remarks
) -> dict[int, Listing]:
    deeds = [listing for listing in listings if evidence.is_deed(listing)]
    is_bare = not any(each.from_price_list or each.kind or each.group for each in listings)
    if is_bare and len(listings) != evidence.board.size:
        return _names_alone(listings, evidence, remarks)
    if placed := _row_for_each_square(listings, evidence):
        remarks.note("There are no positions. Took the rows for the board's squares, in order.")
        return placed
    streets_show = any(evidence.has_street_rents(e) or e.amounts.get("house_cost") for e in deeds)
    kinds = {listing: evidence.likely_kinds(listing, streets_show) for listing in deeds}
    if placed := _row_for_each_deed(kinds, evidence):
        how = "the board's deeds, in order"
    else:
        placed, how = _kind_by_kind(kinds, evidence, remarks), "in board order within each kind"
    streets = {
        place: listing for place, listing in placed.items() if evidence.kind_of(place) == "street"
    }
    if regrouped := _by_set_names(streets, evidence):
        streets, how = regrouped, "in board order within each set"
    _check_order(streets, deeds, evidence, remarks, is_by_set=bool(regrouped))
    remarks.note(f"There are no positions. Took the rows to be {how}.")
    return placed | streets


def _names_alone(
    listings: Sequence[Listing], evidence: Evidence, remarks: Remarks
) -> dict[int, Listing]:
    """A name for each deed, or for each street. Only their number shows which."""
    board, streets = evidence.board, evidence.board.squares_of("street")
    squares = streets if len(listings) == len(streets) else evidence.deed_squares
    if len(listings) != len(squares):
        raise remarks.error(
            "",
            f"there are {counted(len(listings), 'name')} and no amounts. List the board's "
            f"{len(squares)} deeds or its {len(streets)} streets in order, under the heading Name.",
        )
    placed = dict(zip(squares, listings, strict=True))
    stations = {p for p in placed if "railroad" in map(KIND_WORDS.get, words(placed[p].name))}
    railroads = set(board.squares_of("railroad")) & placed.keys()
    if len(stations) == len(railroads) > 1 and len(stations - railroads) > len(stations) / 2:
        first = placed[min(stations - railroads)]
        cause = f"{first.label} would not be a railroad. List the names in the board's order."
        raise remarks.error(first.place, cause)
    what = "streets" if squares is streets else "deeds"
    remarks.note(f"Took the names for those of the board's {what}, in order.")
    return placed


def _row_for_each_square(listings: Sequence[Listing], evidence: Evidence) -> dict[int, Listing]:
    """The deeds' rows if the file lists every square from Go, or else nothing."""
    size = evidence.board.size
    if len(listings) < size or any(map(evidence.is_deed, listings[size:])):
        return {}
    for place, listing in enumerate(listings[:size]):
        if evidence.kind_of(place) in DEED_KINDS:
            if not (evidence.allows(listing, place) and evidence.is_deed(listing)):
                return {}
        elif evidence.sure_kind(listing) in DEED_KINDS:
            return {}
    return {place: listings[place] for place in evidence.deed_squares}


def _row_for_each_deed(kinds: Kinds, evidence: Evidence) -> dict[int, Listing]:
    if len(kinds) != len(evidence.deed_squares):
        return {}
    placed = dict(zip(evidence.deed_squares, kinds, strict=True))
    if any(evidence.kind_of(place) not in kinds[listing] for place, listing in placed.items()):
        return {}
    # Where the rows do not show their kinds, railroads at one price show that the order is right.
    for members in evidence.board.groups().values():
        if evidence.kind_of(members[0]) in NOT_STREETS:
            is_open = any("street" in kinds[placed[place]] for place in members)
            if is_open and len({placed[place].amounts.get("price") for place in members}) > 1:
                return {}
    return placed


def _kind_by_kind(kinds: Kinds, evidence: Evidence, remarks: Remarks) -> dict[int, Listing]:
    squares = {kind: evidence.board.squares_of(kind) for kind in DEED_KINDS}
    rows: dict[str, list[Listing]] = {kind: [] for kind in DEED_KINDS}
    for listing, kind in _settled(kinds, squares, remarks).items():
        rows[kind].append(listing)
    placed: dict[int, Listing] = {}
    for kind, listings in rows.items():
        if listings and len(listings) != len(squares[kind]):
            raise remarks.error(
                f"{listings[0].place} to {listings[-1].place}",
                f"there are {counted(len(listings), f'{kind} row')} for the board's "
                f"{len(squares[kind])}, with no positions or known names to show which is missing "
                f"or extra. {_ADVICE}",
            )
        placed |= dict(zip(squares[kind], listings, strict=False))
    return placed


def _settled(kinds: Kinds, squares: dict[str, list[int]], remarks: Remarks) -> dict[Listing, str]:
    """Choose one kind for each row. Railroads and utilities are told by how many share a price."""
    on_board = {kind for kind, places in squares.items() if places}
    if len(kinds) == len(squares["street"]) and all("street" in each for each in kinds.values()):
        return dict.fromkeys(kinds, "street")
    kinds = {listing: each & on_board or each for listing, each in kinds.items()}
    others = [listing for listing, each in kinds.items() if each <= NOT_STREETS]
    at_price = Counter(listing.amounts.get("price") for listing in others)
    settled = {}
    for listing, options in kinds.items():
        if len(options) > 1 and options <= NOT_STREETS:
            alike = at_price[listing.amounts.get("price")]
            options = frozenset(kind for kind in options if len(squares[kind]) == alike)
        if len(options) != 1:
            cause = f"nothing shows where {listing.label} stands, or what kind of deed it is."
            raise remarks.error(listing.place, f"{cause} {_ADVICE}")
        settled[listing] = min(options)
    return settled


def _by_set_names(streets: dict[int, Listing], evidence: Evidence) -> dict[int, Listing]:
    """Place streets by the sets that they name, if those are the board's in another order."""
    rows: dict[str, list[Listing]] = {}
    for listing in streets.values():
        rows.setdefault(key(listing.group), []).append(listing)
    placed: dict[int, Listing] = {}
    for group, members in evidence.board.groups().items():
        named = rows.get(key(group)) or rows.get(key(evidence.board.group_name(group)), [])
        if members[0] in streets and len(named) == len(members):
            placed |= dict(zip(members, named, strict=True))
    is_new = len(placed) == len(streets) and placed != streets
    return dict(sorted(placed.items())) if is_new else {}


def _check_order(
    streets: dict[int, Listing],
    deeds: Sequence[Listing],
    evidence: Evidence,
    remarks: Remarks,
    is_by_set: bool,
) -> None:
    """Refuse an order that is plainly not the board's. Prices rise round a board, as a rule."""
    chosen = set(streets.values())
    names = [listing.name.casefold() for listing in deeds if listing in chosen]
    groups = {listing: evidence.board.squares[place].group for place, listing in streets.items()}
    priced = [listing for listing in streets.values() if "price" in listing.amounts]
    falls = [(a, b) for a, b in pairwise(priced) if b.amounts["price"] < a.amounts["price"]]
    is_sorted = len(names) >= _FEW_TO_BE_CHANCE and names[0] and names == sorted(names)
    labels = {(group, key(listing.group)) for listing, group in groups.items()}
    sets_agree = len(labels) == len(dict(labels)) == len({label for _, label in labels}) > 1
    # Where the file's sets are the board's, one set may well be cheaper than the one before.
    is_by_design = sets_agree and all(groups[a] != groups[b] for a, b in falls)
    if is_sorted and (falls or is_by_set):
        seems = "sorted by name"
    elif len(falls) > len(priced) / 5 and not is_by_design:
        seems = "out of board order, for the prices fall"
    else:
        if falls:
            shown = listed(listing.where for _, listing in falls)
            remarks.warn(f"The rows may not be in board order, for the price falls at {shown}.")
        return
    cause = f"there are no positions or known names, and the rows seem {seems}. {_ADVICE}"
    raise remarks.error(falls[0][1].place if falls else "", cause)
