"""Buying, auctions, rent, mortgages and building. Balances are worked by hand."""

import pytest

from monopoly_odds.game.position import Seat
from tests.game.table import (
    B_AND_O,
    BALTIC,
    BOARDWALK,
    BROWN,
    DARK_BLUE,
    ELECTRIC,
    IDLE,
    JAIL,
    LIGHT_BLUE,
    MEDITERRANEAN,
    NEW_YORK,
    ORANGE,
    PENNSYLVANIA_RR,
    READING,
    RED,
    SHORT_LINE,
    ST_JAMES,
    TENNESSEE,
    WATER,
    Table,
    owns,
    spender,
)

TO_NOWHERE = (4, 6)  # from Go to Just Visiting


def test_buying_at_the_printed_price():
    table = Table([500, 500], policies=[spender()]).turn((2, 3))
    assert (table.cash, table.holdings) == ([300, 500], set(owns(0, READING)))


def test_mortgaging_to_buy():
    table = Table([150, 0], owns(0, ELECTRIC), [spender(mortgage_to_buy=True)]).turn((2, 3))
    assert table.cash == [25, 0]
    assert table.holdings == {*owns(0, READING), *owns(0, ELECTRIC, mortgaged=True)}


@pytest.mark.parametrize(
    ("cash", "bids", "winner", "price"),
    [
        ([0, 500, 500], (1, 0.5, 1), 2, 101),  # one more than the second limit
        ([150, 500, 500], (1, 0.5, 0), 0, 101),  # whoever declined may bid
        ([0, 500, 500], (1, 1, 1), 1, 200),  # a tie goes to the next in turn
        ([0, 0, 500], (1, 1, 1), 2, 1),
    ],
)
def test_a_declined_deed_is_auctioned(cash, bids, winner, price):
    table = Table(cash, policies=[spender(bid=bid) for bid in bids]).turn((2, 3))
    assert table.holdings == set(owns(winner, READING))
    assert table.cash == [amount - price * (seat == winner) for seat, amount in enumerate(cash)]


def test_the_key_bid_is_for_a_deed_that_completes_a_set():
    policies = [IDLE, spender(key_bid=2, max_level=0), spender(key_bid=3)]
    table = Table([0, 500, 500], owns(1, MEDITERRANEAN), policies).turn((1, 2))
    assert table.cash == [0, 500, 379]


@pytest.mark.parametrize(("rival", "left"), [(120, 379), (200, 300)])
def test_a_bargain_hunter_declines_when_no_rival_has_the_price(rival, left):
    table = Table([500, rival], policies=[spender(bargains=True), spender()]).turn((2, 3))
    assert table.cash == [left, rival]


@pytest.mark.parametrize(("rival", "rules"), [(IDLE, {}), (spender(), {"auctions": False})])
def test_a_deed_stays_with_the_bank_without_bids_or_auctions(rival, rules):
    table = Table([500, 500], policies=[spender(sets={"railroads": 0}), rival], rules=rules)
    assert table.turn((2, 3)).holdings == set()


@pytest.mark.parametrize(
    ("holdings", "square", "rent"),
    [
        (owns(1, NEW_YORK), NEW_YORK, 16),
        (owns(1, *ORANGE), NEW_YORK, 32),
        (owns(1, NEW_YORK, TENNESSEE) + owns(1, ST_JAMES, mortgaged=True), NEW_YORK, 32),
        (owns(1, NEW_YORK, mortgaged=True), NEW_YORK, 0),
        (owns(0, NEW_YORK), NEW_YORK, 0),
        (owns(1, *ORANGE, level=(1, 0, 0)), NEW_YORK, 32),
        (owns(1, *ORANGE, level=1), NEW_YORK, 80),
        (owns(1, *ORANGE, level=4), NEW_YORK, 800),
        (owns(1, *ORANGE, level=5), NEW_YORK, 1000),
        (owns(1, B_AND_O) + owns(0, READING), B_AND_O, 25),
        (owns(1, B_AND_O, READING) + owns(1, SHORT_LINE, mortgaged=True), B_AND_O, 100),
        (owns(1, B_AND_O, READING, PENNSYLVANIA_RR, SHORT_LINE), B_AND_O, 200),
        (owns(1, WATER), WATER, 4 * 5),
        (owns(1, WATER, ELECTRIC), WATER, 10 * 5),
        (owns(1, WATER, mortgaged=True), WATER, 0),
    ],
)
def test_rent(holdings, square, rent):
    assert Table([Seat(2000, square - 5), 0], holdings).turn((2, 3)).cash == [2000 - rent, rent]


@pytest.mark.parametrize(("collects", "rent"), [(True, 25), (False, 0)])
def test_rent_while_in_jail(collects, rent):
    table = Table([100, Seat(0, JAIL, 1)], owns(1, READING), rules={"rent_in_jail": collects})
    assert table.turn((2, 3)).cash == [100 - rent, rent]


@pytest.mark.parametrize(("square", "mortgage"), [(READING, 100), (WATER, 75), (NEW_YORK, 100)])
def test_every_kind_of_deed_can_be_mortgaged(square, mortgage):
    table = Table([150, 0], owns(0, square)).turn((1, 3))
    assert table.cash == [mortgage - 50, 0]
    assert table.holdings == set(owns(0, square, mortgaged=True))


@pytest.mark.parametrize(("cash", "rate", "left"), [(100, 10, 17), (82, 10, 82), (100, 20, 10)])
def test_lifting_a_mortgage_costs_interest_rounded_up(cash, rate, left):
    holdings, rules = owns(0, WATER, mortgaged=True), {"mortgage_interest": rate}
    table = Table([cash, 0], holdings, [spender()], rules).turn(TO_NOWHERE)
    assert (table.cash, table.holdings) == ([left, 0], set(owns(0, WATER, mortgaged=left == cash)))


def test_building_is_even_and_stops_at_the_reserve():
    table = Table([650, 0], owns(0, *ORANGE), [spender(reserve=200)]).turn(TO_NOWHERE)
    assert (table.levels(ORANGE), table.cash, table.supply) == ([1, 1, 2], [250, 0], (28, 12))


def test_the_reserve_can_follow_the_highest_rent():
    holdings = owns(0, *ORANGE) + owns(1, *DARK_BLUE, level=2)  # Boardwalk charges 600
    table = Table([850, 0], holdings, [spender(rent_reserve=1)]).turn(TO_NOWHERE)
    assert table.cash == [650, 0]


def test_the_reserve_can_follow_the_danger_ahead():
    """From Just Visiting, a throw of 9 has 4 chances in 36 and costs 1,000; 6 and 8 have 5 each
    and cost 950. That is 375 on average."""
    holdings = owns(0, *BROWN) + owns(1, *ORANGE, level=5)
    table = Table([860, 0], holdings, [spender(danger_reserve=2)]).turn(TO_NOWHERE)
    assert table.cash == [760, 0]


def test_a_hotel_returns_four_houses():
    table = Table([50, 0], owns(0, *BROWN, level=4), [spender()]).turn(TO_NOWHERE)
    assert (table.levels(BROWN), table.cash, table.supply) == ([4, 5], [0, 0], (28, 11))


def test_building_stops_at_the_policys_level():
    table = Table([2000, 0], owns(0, *ORANGE), [spender(max_level=3)]).turn(TO_NOWHERE)
    assert (table.levels(ORANGE), table.cash) == ([3, 3, 3], [1100, 0])


@pytest.mark.parametrize(("rivals", "level"), [(owns(1, *RED), 4), (owns(1, BOARDWALK), 5)])
def test_a_hoarder_keeps_houses_that_a_rival_could_use(rivals, level):
    table = Table([2000, 0], owns(0, *ORANGE) + rivals, [spender(hoard=True)]).turn(TO_NOWHERE)
    assert table.levels(ORANGE) == [level] * 3


def test_mortgaging_to_build():
    holdings = owns(0, *BROWN, READING)
    table = Table([20, 0], holdings, [spender(mortgage_to_build=True)]).turn(TO_NOWHERE)
    assert table.cash == [20, 0]
    assert table.holdings == {*owns(0, *BROWN, level=1), *owns(0, READING, mortgaged=True)}


def test_nothing_is_built_on_railroads_utilities_or_part_of_a_set():
    holdings = owns(0, READING, PENNSYLVANIA_RR, B_AND_O, SHORT_LINE, WATER, ELECTRIC, BALTIC)
    assert Table([5000, 0], holdings, [spender()]).turn(TO_NOWHERE).holdings == set(holdings)


@pytest.mark.parametrize(("cash", "left", "houses"), [(109, 109, 0), (215, 5, 1)])
def test_a_sets_mortgage_is_lifted_before_any_house(cash, left, houses):
    holdings = owns(0, ST_JAMES, TENNESSEE) + owns(0, NEW_YORK, mortgaged=True)
    table = Table([cash, 0], holdings, [spender()]).turn(TO_NOWHERE)
    assert (table.cash, sum(table.levels(ORANGE))) == ([left, 0], houses)


@pytest.mark.parametrize(
    ("rules", "levels"),
    [
        ({"houses": 5}, [1, 2, 2]),
        ({"hotels": 1}, [4, 4, 5]),
        ({"houses": "unlimited", "hotels": "unlimited"}, [5, 5, 5]),
    ],
)
def test_a_lone_builder_pays_the_printed_cost_while_the_supply_lasts(rules, levels):
    table = Table([2000, 0], owns(0, *ORANGE), [spender()], rules).turn(TO_NOWHERE)
    assert (table.levels(ORANGE), table.cash) == (levels, [2000 - 100 * sum(levels), 0])


def test_a_scarce_house_is_auctioned():
    """Limits are 1.5 times the cost: 75 for brown, 225 for red. The printed cost is no floor."""
    holdings = owns(0, *BROWN) + owns(1, *RED)
    table = Table([500, 500], holdings, [spender(), spender()], {"houses": 1}).turn(TO_NOWHERE)
    assert (table.levels(BROWN + RED), table.cash) == ([0, 0, 0, 0, 1], [500, 500 - 76])


def test_a_scarce_hotel_goes_for_one_more_than_the_second_limit():
    holdings = owns(0, *BROWN, level=4) + owns(1, *LIGHT_BLUE, level=4)
    policies = [spender(key_bid=3), spender(key_bid=2)]
    table = Table([500, 500], holdings, policies, {"hotels": 1}).turn(TO_NOWHERE)
    assert (table.levels(BROWN + LIGHT_BLUE), table.cash) == ([4, 5, 4, 4, 4], [399, 500])


def test_there_is_no_auction_while_there_are_houses_for_all():
    holdings = owns(0, *BROWN) + owns(1, *RED)
    table = Table([100, 150], holdings, [spender(), spender()], {"houses": 3}).turn(TO_NOWHERE)
    assert (table.count("SHORTAGE"), table.cash) == (0, [0, 150])


def test_buildings_sell_evenly_at_half_price():
    table = Table([10, 0], owns(0, *ORANGE, level=(2, 2, 3))).turn((1, 3))
    assert (table.levels(ORANGE), table.cash, table.supply) == ([1, 1, 1], [10, 0], (29, 12))


def test_a_hotel_sells_down_to_four_houses():
    table = Table([150, 0], owns(0, *ORANGE, level=5)).turn((1, 3))
    assert (table.levels(ORANGE), table.cash, table.supply) == ([4, 5, 5], [0, 0], (28, 10))


def test_hotels_are_broken_down_when_houses_are_short():
    """Four houses on the set and one in the bank leave 5 of 14 levels: 9 are sold, at 50."""
    table = Table([150, 0], owns(0, *ORANGE, level=(4, 5, 5)), rules={"houses": 5}).turn((1, 3))
    assert (table.levels(ORANGE), table.cash, table.supply) == ([1, 2, 2], [400, 0], (0, 12))


def test_spare_deeds_are_mortgaged_before_houses_are_sold():
    table = Table([100, 0], owns(0, *BROWN, level=2) + owns(0, READING)).turn((1, 3))
    assert (table.levels(BROWN), table.cash) == ([2, 2], [0, 0])


@pytest.mark.parametrize(("dealt", "each"), [(2, 2), (100, 9)])
def test_deeds_are_dealt_equally_and_free(dealt, each):
    table = Table([500] * 3, rules={"deeds_dealt": dealt}, deal=True)
    assert sorted(held.owner for held in table.holdings) == [0] * each + [1] * each + [2] * each
    assert table.cash == [500] * 3
