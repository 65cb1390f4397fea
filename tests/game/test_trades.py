"""Trades: what changes hands, and that the price is the same for every policy."""

import pytest

from monopoly_odds import Player, Trade
from monopoly_odds.game.play import play
from monopoly_odds.game.position import Seat
from monopoly_odds.model.policy import Policy
from tests.game.table import (
    ELECTRIC,
    IDLE,
    ILLINOIS,
    INDIANA,
    JAIL,
    KENTUCKY,
    NEW_YORK,
    ORANGE,
    RED,
    ST_JAMES,
    TENNESSEE,
    WATER,
    Table,
    owns,
    spender,
    standard_setup,
)

TO_NOWHERE = (4, 6)
SHARED = owns(0, ST_JAMES, TENNESSEE) + owns(1, NEW_YORK)


def trader(**changes):
    return spender(**{"trades": True, "max_level": 0} | changes)


def income(square, rent):
    """Over the horizon: 8 laps of 40 squares, at 7 a throw."""
    return 8 * 40 / 7 * standard_setup().visits[square] * rent


def test_the_price_gives_both_sides_the_same_gain():
    """A utility earns 4 times an average throw of 7, or 10 times with the other."""
    buyer = 150 + income(ELECTRIC, 70 - 28) + income(WATER, 70)
    seller = 150 + income(WATER, 28)
    price = int((buyer + seller) / 2)
    table = Table([900, 0], owns(0, ELECTRIC) + owns(1, WATER), [trader()] * 2).turn(TO_NOWHERE)
    assert (table.cash, table.holdings) == ([900 - price, price], set(owns(0, ELECTRIC, WATER)))


def test_a_rich_buyer_shares_the_profit_of_its_hotels():
    hotels = income(ST_JAMES, 950 - 14) + income(TENNESSEE, 950 - 14) + income(NEW_YORK, 1000)
    price = int((200 + hotels - 1500 + 200 + income(NEW_YORK, 16)) / 2)
    assert Table([9000, 0], SHARED, [trader()] * 2).turn(TO_NOWHERE).cash == [9000 - price, price]


def test_a_swap_completes_a_set_for_each_and_both_may_build_at_once():
    holdings = SHARED + owns(1, KENTUCKY, INDIANA) + owns(0, ILLINOIS)
    table = Table([2000, 2000], holdings, [trader(max_level=1)] * 2).turn(TO_NOWHERE)
    assert table.holdings == {*owns(0, *ORANGE, level=1), *owns(1, *RED, level=1)}
    assert (table.count("TRADE"), sum(table.cash)) == (1, 4000 - 300 - 450)


def test_a_traded_mortgage_costs_its_interest_and_is_lifted_in_the_open():
    holdings = owns(0, ST_JAMES, TENNESSEE) + owns(1, NEW_YORK, mortgaged=True)
    table = Table([9000, 0], holdings, [trader()] * 2).turn(TO_NOWHERE)
    paid = [(e.kind.name, e.amount) for e in table.log if e.kind.name in ("INTEREST", "LIFT")]
    assert (paid, sum(table.cash)) == ([("INTEREST", 10), ("LIFT", 100)], 9000 - 110)


@pytest.mark.parametrize(
    "policies",
    [
        [trader(trades=False), trader()],
        [trader(), trader(trades=False)],
        [trader(), trader(trade_margin=5000)],
        [trader(sets={"orange": 0}), trader()],
        [trader(), trader(sets={"orange": 50})],
        [trader(reserve=8900), trader()],
        [trader(trade_reserve=8900), trader()],
    ],
)
def test_either_side_can_refuse(policies):
    assert Table([9000, 0], SHARED, policies).turn(TO_NOWHERE).holdings == set(SHARED)


@pytest.mark.parametrize("keen", [{"sets": {"orange": 2}}, {"trade_margin": 100}, {"reserve": 50}])
@pytest.mark.parametrize("seat", [0, 1])
def test_no_policy_moves_the_price(keen, seat):
    policies = [trader(**keen) if other == seat else trader() for other in range(2)]
    usual = Table([3000, 0], SHARED, [trader()] * 2).turn(TO_NOWHERE)
    assert usual.count("TRADE") == 1
    assert Table([3000, 0], SHARED, policies).turn(TO_NOWHERE).cash == usual.cash


@pytest.mark.parametrize(("sales", "buyer_trades"), [(True, True), (False, True), (True, False)])
def test_a_seller_can_make_the_offer_at_the_same_price(sales, buyer_trades):
    bought = Table([3000, 0], SHARED, [trader()] * 2).turn(TO_NOWHERE)
    policies = [trader(trades=buyer_trades), trader(sales=sales)]
    sold = Table([3000, 0], SHARED, policies, turn=1).turn(TO_NOWHERE)
    assert sold.cash == (bought.cash if sales and buyer_trades else [3000, 0])


SPLIT = owns(0, ST_JAMES) + owns(1, TENNESSEE) + owns(2, NEW_YORK)


def test_a_package_gives_each_of_three_a_third_of_the_gain():
    hotels = income(ST_JAMES, 950) + income(TENNESSEE, 950) + income(NEW_YORK, 1000)
    rents = [income(ST_JAMES, 14), income(TENNESSEE, 14), income(NEW_YORK, 16)]
    third = (hotels - 1500 - sum(rents)) / 3
    table = Table([9000, 0, 0], SPLIT, [trader(packages=True), trader(), trader()]).turn(TO_NOWHERE)
    assert (table.holdings, sum(table.cash)) == (set(owns(0, *ORANGE)), 9000)
    assert table.cash[1:] == pytest.approx([180 + rents[1] + third, 200 + rents[2] + third], abs=2)


@pytest.mark.parametrize(
    ("buyer", "last"),
    [
        ({}, {}),
        ({"packages": True}, {"trades": False}),
        ({"packages": True}, {"trade_margin": 5000}),
    ],
)
def test_a_package_needs_an_offer_and_every_seller(buyer, last):
    table = Table([9000, 0, 0], SPLIT, [trader(**buyer), trader(), trader(**last)])
    assert table.turn(TO_NOWHERE).holdings == set(SPLIT)


def test_a_jail_card_is_bought_for_less_than_the_fine():
    seats = [Seat(100, JAIL, 1), Seat(0, jail_cards=1)]
    table = Table(seats, policies=[trader(jail="pay"), trader()]).turn(TO_NOWHERE)
    assert table.game.position().seats == (Seat(63, 20), Seat(37))


def test_trading_helps_those_who_accept():
    """If offers hurt those who took them, refusing them all would win at least a fair share."""
    policies = [Policy(trades=False), Policy(), Policy(), Policy()]
    results = play(standard_setup(), policies, range(4000), seed=1, max_rounds=1000)
    assert (results.winning_policy == 0).mean() < 0.2


SWAP = SHARED + owns(1, KENTUCKY, INDIANA) + owns(0, ILLINOIS)


@pytest.mark.parametrize(("holdings", "trades"), [(SHARED, 0), (SWAP, 1)])
def test_a_rivals_set_can_be_refused_for_cash_alone(holdings, trades):
    table = Table([2000, 2000], holdings, [trader(), trader(sets_for_cash=False)])
    assert table.turn(TO_NOWHERE).count("TRADE") == trades


@pytest.mark.parametrize(("thirds_cash", "trades"), [(0, 0), (20_000, 1)])
def test_the_leader_can_be_refused(thirds_cash, trades):
    table = Table([9000, 0, thirds_cash], SHARED, [trader(), trader(helps_leader=False)])
    assert table.turn(TO_NOWHERE).count("TRADE") == trades


@pytest.mark.parametrize(("share", "is_accepted"), [(0, True), (0.5, False)])
def test_a_policy_judges_an_offer_at_any_price(share, is_accepted):
    """At 400 the seller gains about 175 and the buyer about 2,700."""

    class Bargainer(Player):
        def offers(self, game):
            if len(game.me.deeds) == 2:
                yield Trade("Hat", get=["New York Avenue"], pay=400)

    table = Table([9000, 0], SHARED, [IDLE, trader(trade_share=share)], players={0: Bargainer()})
    assert table.turn(TO_NOWHERE).cash == ([8600, 400] if is_accepted else [9000, 0])
