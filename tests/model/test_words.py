"""Lists, counts and money in words."""

import pytest

from monopoly_odds.model.position_file import Goods
from monopoly_odds.model.words import exact_money, joined, listed, money


@pytest.mark.parametrize(
    ("value", "digits", "text"),
    [
        (1275, 0, "$1,275"),
        (99_999, 0, "$99,999"),
        (3.456, 2, "$3.46"),
        (34_567.89, 2, "$34,568"),
        (-0.001, 2, "$0.00"),
        (600_000, 0, "$600K"),
        (999_990, 0, "$1M"),
        (1_400_000, 2, "$1.4M"),
        (-12_750_000, 0, "−$12.75M"),
        (2_000_000_000, 0, "$2B"),
    ],
)
def test_small_amounts_are_exact_and_large_ones_have_a_unit(value, digits, text):
    assert money("$", value, digits) == text


def test_an_amount_to_pay_is_written_in_full_and_can_be_typed_back():
    assert exact_money("£", 1_234_567) == "£1,234,567"
    assert Goods(cash=exact_money("£", 1_234_567)).cash == 1_234_567
    assert exact_money("kr", -1500.2) == "-kr\u00a01,500"


def test_only_a_list_with_a_limit_leaves_names_out():
    assert [joined(names) for names in ("", "a", "aba")] == ["", "a", "a and b"]
    assert joined("abcdef", "or") == "a, b, c, d, e or f"
    assert listed("abcd") == "a, b, c and d"
    assert listed("abcde") == "a, b, c and 2 others"
