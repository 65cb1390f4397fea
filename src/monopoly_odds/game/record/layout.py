"""Writes the policies and a position into the kernel's record, and reads a position back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.game.evaluator.layout import lay_judge
from monopoly_odds.game.position import Holding, Position, Seat, check
from monopoly_odds.game.record.board_layout import fields_of, fill, lay_board
from monopoly_odds.game.record.codes import Question
from monopoly_odds.game.record.state import (
    BANK,
    FULL_GAME,
    GAME,
    JACKPOT,
    NEVER,
    NONE,
    POLICY,
    Game,
)
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.limits import MAX_PLAIN_DEEDS, MAX_PLAYERS
from monopoly_odds.model.policy import Decision, Policy
from monopoly_odds.model.rules import Rules

_CACHE_LINE = 64  # bytes
_JAIL_RENTS = {"wait": 0, "pay": NEVER}
_QUESTIONS: dict[Decision, int] = {
    "buying": Question.BUY | Question.BID,
    "building": Question.MANAGE | Question.BUILDINGS_WANTED | Question.BID_FOR_BUILDING,
    "raising_cash": Question.RAISE_CASH | Question.LIFT_ON_RECEIPT,
    "jail": Question.LEAVE_JAIL,
    "moving": Question.CHOOSE_SQUARE,
    "trading": Question.OFFERS | Question.ACCEPT,
}


def lay_out(
    setup: Setup,
    policies: Sequence[Policy],
    position: Position,
    seed: int,
    max_rounds: int,
    rotate: bool,
    is_full: bool = False,
) -> NDArray[np.void]:
    """An array of one game, for `engine.advance`. An impossible position raises InvalidError."""
    if len(policies) != len(position.seats):
        raise ValueError(f"{len(position.seats)} seats need as many policies, not {len(policies)}.")
    check(setup, position)
    has_experts = any(policy.by_evaluator for policy in policies)
    is_large = len(setup.deeds) > MAX_PLAIN_DEEDS
    table = _aligned(FULL_GAME if is_full or has_experts or is_large else GAME)
    game = table[0]
    key = np.random.SeedSequence([seed, len(policies)]).generate_state(3, np.uint64)
    fill(game, seats=len(policies), max_rounds=max_rounds, rotate=rotate, key=key)
    sets = lay_board(game, setup)
    _lay_policies(game, setup, policies, sets)
    if has_experts or (is_full and setup.evaluator):
        lay_judge(game, setup, sets)
    lay_position(game, setup, position)
    return table


def _aligned(record: np.dtype[np.void]) -> NDArray[np.void]:
    """One record that starts on a cache line, where vector instructions read fastest."""
    memory = np.zeros(record.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % _CACHE_LINE
    return memory[start : start + record.itemsize].view(record)


def _lay_policies(game: Game, setup: Setup, policies: Sequence[Policy], sets: list[str]) -> None:
    for number, policy in enumerate(policies):
        lay_policy(game["lineup"][number], policy, setup.board.rules)
        game["lineup"][number]["number"] = number
        game["groups"]["worth"][: len(sets), number] = [policy.sets.get(name, 1) for name in sets]


def lay_policy(record: Any, policy: Policy, rules: Rules) -> None:
    """All but its taste in sets."""
    fields = fields_of(policy.with_cash(rules.starting_cash), POLICY)
    fields["jail_rent"] = _JAIL_RENTS.get(policy.jail, fields["jail_rent"])
    fields["max_level"] = rules.buildings_at(policy.max_level)
    fields["watches_rents"] = bool(policy.rent_reserve or policy.danger_reserve)
    fields["holds_back"] = policy.hoard or policy.starve
    learned = set(policy.by_evaluator) - (set() if policy.trades else {"trading"})
    fields["by_evaluator"] = sum(_QUESTIONS[decision] for decision in learned)
    fields["delegated"] = fields["by_evaluator"]
    fill(record, **fields)


def lay_position(game: Game, setup: Setup, position: Position) -> None:
    """Make this the position from which games start. It must be a possible one."""
    rules, deeds = setup.board.rules, game["squares"]["deed"]
    ends_after = rules.ends_at_bankruptcy or MAX_PLAYERS + position.bankruptcies
    fill(
        game["rules"],
        survivors=max(len(position.seats) + position.bankruptcies - ends_after, 1),
        deeds_dealt=rules.deeds_dealt if position.deal else 0,
    )
    game["last_round"] = min(position.round - 1 + game["max_rounds"], game["rules"]["round_limit"])
    fill(
        game["start"],
        turn=position.turn,
        round=position.round,
        jackpot=position.jackpot,
        leave_jail=NONE if position.leave_jail is None else position.leave_jail,
        auction=NONE if position.auction is None else deeds[position.auction],
        may_build=position.may_build,
        have_built=sum(1 << seat for seat in position.have_built),
        out=0,
        holding_count=len(position.holdings),
    )
    if "judge" in game.dtype.names:  # those about the ending are written only if it is in sight
        game["judge"]["now"]["inputs"] = 0
    game["estranged"] = sum(1 << seat for seat in position.estranged)
    game["trades_from"] = position.round + position.truce if position.truce else 0
    game["players"]["seat"] = range(JACKPOT + 1)
    seats = [tuple(vars(seat).values()) for seat in position.seats]  # astuple is 30 times slower
    game["players"]["start"][: len(seats)] = seats
    game["holdings"][: len(position.holdings)] = [
        (deeds[held.square], held.owner, rules.buildings_at(held.level), held.mortgaged)
        for held in position.holdings
    ]


def read_position(game: Game) -> Position:
    """As things stand. A bankrupt player keeps its seat here, with nothing."""
    players = game["players"][: game["seats"]][["cash", "square", "jailed", "jail_cards", "laps"]]
    deeds = game["deeds"][: game["deed_count"]][["square", "owner", "level", "mortgaged"]]
    hotel = game["rules"]["hotel"]
    return Position(
        seats=tuple(replace(Seat(*row[:4]), has_passed_go=row[4] > 0) for row in players.tolist()),
        holdings=tuple(
            Holding(square, owner, HOTEL if level == hotel else level, mortgaged)
            for square, owner, level, mortgaged in sorted(deeds.tolist())
            if owner != BANK
        ),
        turn=int(game["turn"]),
        jackpot=int(game["players"][JACKPOT]["cash"]),
        round=int(game["round"]),
    )
