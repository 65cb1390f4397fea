"""The rules that can be switched on the page. None of them moves a token or changes a deed."""

from functools import partial
from typing import Any, NamedTuple

from monopoly_odds.model.board import Board
from monopoly_odds.model.limits import MAX_MONEY
from monopoly_odds.model.scenario import with_rules
from monopoly_odds.model.words import exact_money

Changes = dict[str, Any]  # by the names of model/rules.py


class Switch(NamedTuple):
    """Rules whose effects on the evaluator's facts do not simply add up must share a switch."""

    label: str
    options: list[tuple[str, Changes]]  # one of them is the scenario's own


def switches(board: Board) -> list[Switch]:
    rules, kinds = board.rules, {square.kind for square in board.squares}
    money = partial(exact_money, board.currency)

    def amounts(own: int, *salaries: float) -> list[int]:
        return sorted({0, own, *(min(round(n * rules.go_salary), MAX_MONEY) for n in salaries)})

    def either(label: str, rule: str, no: str = "No", yes: str = "Yes") -> Switch:
        return Switch(label, [(no, {rule: False}), (yes, {rule: True})])

    def one_of(label: str, rule: str, options: dict[int, str]) -> Switch:
        return Switch(label, [(options[value], {rule: value}) for value in sorted(options)])

    pots = [("Nothing", {"free_parking": "none", "jackpot_seed": 0})] + [
        (
            "Taxes and fines" + f", and {money(seed)}" * bool(seed),
            {"free_parking": "jackpot", "jackpot_seed": seed},
        )
        for seed in amounts(rules.jackpot_seed, 0.25, 0.5, 1, 2.5)
    ]
    bonuses = {
        n: money(n) if n else "Nothing" for n in amounts(rules.double_ones_bonus, 0.5, 2.5, 5)
    }
    box = {"houses": rules.houses, "hotels": rules.hotels}
    endless = dict.fromkeys(box, "unlimited")
    rounds = {n: f"{n} rounds" if n else "None" for n in (0, 20, 30, 50, rules.round_limit)}
    ends = {n: f"Number {n}" for n in (2, rules.ends_at_bankruptcy)}
    offered = [
        "free_parking" in kinds and Switch("Free Parking pays", pots),
        either("Landing on Go pays", "double_salary_on_go", "The salary", "Twice the salary"),
        either("Auctions", "auctions"),
        board.jail is not None and either("Rent while in jail", "rent_in_jail"),
        either("A lap before buying", "buy_after_lap"),
        rules.dice_count > 1 and one_of("A double of ones pays", "double_ones_bonus", bonuses),
        box not in (endless, dict.fromkeys(box, 0))
        and Switch("Houses and hotels", [("Those in the box", box), ("Never run out", endless)]),
        one_of("Time limit", "round_limit", rounds),
        one_of("Ends at bankruptcy", "ends_at_bankruptcy", ends | {0: "The last", 1: "The first"}),
    ]
    return [switch for switch in offered if isinstance(switch, Switch)]


def with_house_rules(board: Board, changes: Changes) -> Board:
    return with_rules(board, board.rules.model_copy(update=changes))
