"""Each face of the Speed Die. A throw is the two white dice, and then that face."""

import pytest

from monopoly_odds import Player
from monopoly_odds.game.position import Seat, opening
from monopoly_odds.model.movement import BUS, MR_MONOPOLY
from tests.game.table import (
    BALTIC,
    BOARDWALK,
    ELECTRIC,
    FREE_PARKING,
    JAIL,
    ORIENTAL,
    Table,
    owns,
    setup_with,
    spender,
    standard_setup,
)

RULES = {"speed_die": True, "auctions": False}
EVERY_DEED = [deed.square for deed in standard_setup().deeds]


def table(seat=None, holdings=(), **options):
    return Table([seat or 500, 500], holdings, rules=RULES, **options)


class Choosing(Player):
    def __init__(self, square):
        self.square, self.offered = square, None

    def choose_square(self, game, squares):
        self.offered = set(squares)
        return self.square


def test_everyone_starts_with_a_thousand_more():
    assert opening(setup_with(**RULES), 2).seats[0].cash == 2500


def test_it_is_thrown_only_after_go_has_been_reached():
    game = table(Seat(500, 35, has_passed_go=False)).turn((2, 4, 3))
    assert (game.seat(0).square, game.count("SPEED_DIE")) == (1, 0)
    assert game.turn((4, 5, 1)).turn((2, 4, 3)).seat(0).square == JAIL


@pytest.mark.parametrize("face", [1, 2, 3])
def test_a_number_adds_to_the_move(face):
    assert table().turn((3, 5, face)).seat(0).square == 8 + face


@pytest.mark.parametrize("square", [1, 5, 6])
def test_the_bus_moves_by_either_die_or_by_both(square):
    player = Choosing(square)
    assert table(players={0: player}).turn((1, 5, BUS)).seat(0).square == square
    assert player.offered == {1, 5, 6}


def test_a_policy_takes_the_bus_to_a_deed_on_sale_and_not_to_rent_or_tax():
    game = table(holdings=owns(1, 1), policies=[spender()]).turn((1, 3, BUS))
    assert (game.seat(0).square, game.cash) == (BALTIC, [440, 500])


def test_mr_monopoly_deals_with_the_square_and_then_advances_to_the_banks_next_deed():
    game = table(holdings=owns(1, BALTIC, 5), policies=[spender()]).turn((1, 2, MR_MONOPOLY))
    assert (game.seat(0).square, game.cash) == (ORIENTAL, [500 - 4 - 100, 504])


def test_with_every_deed_sold_he_advances_to_the_next_that_charges_rent():
    mine = [square for square in EVERY_DEED if square not in (BOARDWALK, 1)]
    holdings = owns(0, *mine) + owns(1, BOARDWALK, mortgaged=True) + owns(1, 1)
    game = table(holdings=holdings).turn((4, 6, MR_MONOPOLY))
    assert (game.seat(0).square, game.cash) == (1, [500 + 200 - 2, 502])


def test_with_no_rent_to_pay_he_stays():
    assert table(holdings=owns(0, *EVERY_DEED)).turn((4, 6, MR_MONOPOLY)).seat(0).square == JAIL


def test_going_to_jail_cancels_the_advance():
    assert table(Seat(500, FREE_PARKING)).turn((4, 6, MR_MONOPOLY)).seat(0) == Seat(500, JAIL, 1)


def test_only_the_white_dice_make_a_double():
    assert table().turn((2, 4, 2)).count("ROLL") == 1
    assert table().turn((4, 4, 2), (3, 4, 3)).seat(0).square == FREE_PARKING


def test_three_alike_go_anywhere_end_the_turn_and_are_never_a_third_double():
    player = Choosing(1)
    game = table(players={0: player}).turn((4, 4, 2), (4, 4, 2), (3, 3, 3))
    assert (game.seat(0), player.offered) == (Seat(700, 1), set(range(40)))


def test_throws_in_jail_use_the_white_dice_alone():
    assert table(Seat(500, JAIL, 1)).turn((5, 5, 3)).seat(0) == Seat(500, FREE_PARKING)
    assert table(Seat(500, JAIL, 3)).turn((4, 6, 3)).seat(0) == Seat(450, FREE_PARKING)


def test_a_player_who_pays_first_throws_all_three():
    game = table(Seat(500, JAIL, 1), policies=[spender(jail="pay")]).turn((3, 4, 3))
    assert game.seat(0) == Seat(450, FREE_PARKING)


@pytest.mark.parametrize(
    ("start", "throw", "pips"),
    [(0, (4, 5, 3), 12), (8, (4, 6, BUS), 10), (0, (5, 6, MR_MONOPOLY), 11)],
)
def test_a_utilitys_rent_counts_all_three_dice(start, throw, pips):
    mine = [square for square in EVERY_DEED if square != ELECTRIC]
    holdings = owns(0, *mine) + owns(1, ELECTRIC)
    game = table(Seat(500, start), holdings, players={0: Choosing(ELECTRIC)}).turn(throw)
    assert game.cash == [500 - 4 * pips, 500 + 4 * pips]
