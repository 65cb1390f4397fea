"""Values that are legal, but more likely slips than design."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from statistics import median

from monopoly_odds.deeds.result import Note
from monopoly_odds.deeds.schema import amounts_of
from monopoly_odds.model.deed import Deed, by_set
from monopoly_odds.model.words import listed

# A slipped digit makes a value ten times its neighbours'. Designers stay well within five.
_FAR = 5


def suspect_values(deeds: Sequence[Deed]) -> list[Note]:
    """One warning for each kind of slip."""
    sets = by_set(deeds)
    found: dict[str, list[str]] = {}
    has_mortgages = any(deed.mortgage for deed in deeds)
    alone = (_alone(deed, has_mortgages) for deed in deeds)
    slips = chain(*alone, *map(_in_set, sets.values()), _shared_names(deeds))
    for slip, deed, detail in slips:
        found.setdefault(slip, []).append(f"{deed.name} (square {deed.square}{detail})")
    return [Note("warning", f"{slip}: {listed(where)}.") for slip, where in found.items()]


def _alone(deed: Deed, has_mortgages: bool) -> Iterator[tuple[str, Deed, str]]:
    amounts = amounts_of(deed)
    if deed.price == 1 or not has_mortgages:  # then 0 is no slip
        del amounts["mortgage"]
    if zeros := [column for column, amount in amounts.items() if amount == 0]:
        yield "An amount is 0", deed, f", {listed(zeros)}"
    if deed.mortgage > deed.price:
        yield "The mortgage is above the price", deed, f", {deed.mortgage} against {deed.price}"
    if deed.kind != "street":
        return
    if deed.rents[0] > deed.price > 0:
        yield "The bare rent is above the price", deed, f", {deed.rents[0]} against {deed.price}"
    for before, after in pairwise(deed.rents):
        if after <= before:
            yield "The rent falls or stays level with a house", deed, f", {before} then {after}"
            break


def _in_set(members: Sequence[Deed]) -> Iterator[tuple[str, Deed, str]]:
    amounts = [amounts_of(deed) for deed in members]
    usual = {column: median(each[column] for each in amounts) for column in amounts[0]}
    house_costs = Counter(deed.house_cost for deed in members)
    usual_cost = house_costs.most_common(1)[0][0]
    for deed, own in zip(members, amounts, strict=True):
        if deed.house_cost != usual_cost:
            detail = f", {deed.house_cost} against {usual_cost}"
            yield "The house cost differs within a set", deed, detail
        for column, amount in own.items():
            if 0 < min(amount, usual[column]) * _FAR < max(amount, usual[column]):
                yield "An amount is far from the rest of its set", deed, f", {column} {amount}"
                break


def _shared_names(deeds: Sequence[Deed]) -> Iterator[tuple[str, Deed, str]]:
    names = Counter(deed.name.casefold() for deed in deeds)
    return (("Deeds share a name", deed, "") for deed in deeds if names[deed.name.casefold()] > 1)
