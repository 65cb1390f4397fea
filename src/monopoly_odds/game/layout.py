"""Writes a setup, the policies and a position into the record that the kernel plays on."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.game.players.pricing import HORIZON_LAPS
from monopoly_odds.game.position import Position, check
from monopoly_odds.game.setup import Setup
from monopoly_odds.game.state import (
    BANK,
    GAME,
    JACKPOT,
    NEVER,
    NONE,
    POLICY,
    RULES,
    UNLIMITED,
    CardAction,
    Game,
    SquareKind,
)
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import HOTEL, Deed, by_set
from monopoly_odds.model.policy import Policy
from monopoly_odds.model.rules import Rules

_JAIL_RENTS = {"wait": 0, "pay": NEVER}


def lay_out(
    setup: Setup,
    policies: Sequence[Policy],
    position: Position,
    seed: int,
    max_rounds: int,
    rotate: bool,
    record: np.dtype[np.void] = GAME,
) -> NDArray[np.void]:
    """An array of one game, ready for `engine.run`."""
    check(setup, position)
    if len(policies) != len(position.seats):
        raise ValueError(f"{len(position.seats)} seats need as many policies, not {len(policies)}.")
    table = np.zeros(1, record)
    game = table[0]
    key = np.random.SeedSequence([seed, len(policies)]).generate_state(3, np.uint64)
    _fill(game, seats=len(policies), max_rounds=max_rounds, rotate=rotate, key=key)
    sets = _sets_by_payoff(setup)
    _lay_rules(game, setup.board)
    _lay_squares(game, setup.board)
    _lay_sets(game, setup, sets)
    _lay_cards(game, setup.board, list(sets))
    _lay_policies(game, policies, list(sets))
    _lay_position(game, position)
    return table


def _fill(record: Any, **values: Any) -> None:
    for field, value in values.items():
        record[field] = value


def _fields_of(value: Rules | Policy, record: np.dtype[np.void]) -> dict[str, Any]:
    return {field: setting for field, setting in value if field in (record.names or ())}


def _mean_throw(rules: Rules) -> float:
    return rules.dice_count * (rules.dice_sides + 1) / 2


def _lay_rules(game: Game, board: Board) -> None:
    rules = board.rules
    fields = _fields_of(rules, RULES)
    fields |= {piece: UNLIMITED for piece in ("houses", "hotels") if fields[piece] == "unlimited"}
    fields["fines_to"] = JACKPOT if rules.free_parking == "jackpot" else BANK
    if board.jail is None:
        fields["doubles_limit"] = 0
    _fill(game["rules"], **fields)
    faces = np.indices((rules.dice_sides,) * rules.dice_count).reshape(rules.dice_count, -1) + 1
    has_doubles = rules.doubles and rules.dice_count > 1
    throws = game["throws"][: faces.shape[1]]
    _fill(throws, total=faces.sum(axis=0), is_double=(faces == faces[0]).all(axis=0) & has_doubles)
    _fill(game, throw_count=len(throws), horizon=HORIZON_LAPS * board.size / _mean_throw(rules))
    chances = np.bincount(throws["total"] % board.size) / len(throws)
    game["chances"][: len(chances)], game["longest_move"] = chances, len(chances) - 1


def _lay_squares(game: Game, board: Board) -> None:
    _fill(game, size=board.size, jail=board.jail or 0)
    decks = {deck: number for number, deck in enumerate(board.decks) if board.rules.cards}
    for record, square in zip(game["squares"], board.squares, strict=False):
        kind = SquareKind.__members__.get(square.kind.upper(), NONE)
        deck = decks.get(square.deck or "", NONE)
        _fill(record, kind=kind, deed=NONE, deck=deck, tax=square.amount or 0)


def _pips(setup: Setup, deed: Deed) -> float:
    return _mean_throw(setup.board.rules) if deed.kind == "utility" else 1


def _takings(setup: Setup, deed: Deed) -> float:
    return setup.visits[deed.square] * _pips(setup, deed)


def _income(setup: Setup, members: Sequence[Deed], level: int) -> float:
    """A full set's rent per opponent's turn."""
    if members[0].kind != "street":
        return sum(_takings(setup, deed) * deed.rents[len(members) - 1] for deed in members)
    level = min(level, len(members[0].rents) - 1)  # some boards have no buildings
    return sum(_takings(setup, deed) * deed.rents[level] for deed in members) * (1 if level else 2)


def _payoff(setup: Setup, members: Sequence[Deed], low: int, high: int) -> float:
    """The income that each unit of money adds, in building from one level to another."""
    cost = (high - low) * sum(deed.house_cost or 0 for deed in members)
    return (_income(setup, members, high) - _income(setup, members, low)) / max(cost, 1)


def _sets_by_payoff(setup: Setup) -> dict[str, list[Deed]]:
    """The order in which players would sooner keep the sets unmortgaged."""
    sets = by_set(setup.deeds)

    def rank(name: str) -> tuple[bool, float]:
        return sets[name][0].kind == "street", -_payoff(setup, sets[name], 0, HOTEL)

    return {name: sets[name] for name in sorted(sets, key=rank)}


def _lay_sets(game: Game, setup: Setup, sets: dict[str, list[Deed]]) -> None:
    first = 0
    for index, members in enumerate(sets.values()):
        group, stop = game["groups"][index], first + len(members)
        _fill(group, number=index, first=first, stop=stop, size=len(members))
        group["per_deed"] = ceil(2**32 / len(members))
        _describe_set(group, setup, members)
        if not group["is_street"]:
            game["scales"][first:stop] = members[0].rents[: len(members)]
        for number, deed in enumerate(members, start=first):
            game["squares"][deed.square]["deed"] = number
            _fill(game["deeds"][number], number=number, group=index)
            _describe_deed(game["deeds"][number], setup, deed)
        first = stop
    _fill(game, group_count=len(sets), deed_count=first)
    game["board_order"][:first] = np.argsort(game["deeds"]["square"][:first])


def _describe_set(group: Any, setup: Setup, members: Sequence[Deed]) -> None:
    _fill(
        group,
        is_street=members[0].kind == "street",
        house_cost=max(deed.house_cost or 0 for deed in members),
        income=_income(setup, members, 0),
        full_payoff=_payoff(setup, members, 0, HOTEL),
    )
    for low in range(HOTEL):
        payoffs = [_payoff(setup, members, low, high) for high in range(low + 1, HOTEL + 1)]
        group["step_payoff"][low] = _as_rank(payoffs[0])
        group["payoff"][low] = _as_rank(max(payoffs))


def _as_rank(payoff: float) -> int:
    """A whole number in the same order, since those are quicker to compare."""
    return int(np.float64(max(payoff, 0)).view(np.int64))


def _describe_deed(record: Any, setup: Setup, deed: Deed) -> None:
    _fill(
        record,
        square=deed.square,
        is_utility=deed.kind == "utility",
        price=deed.price,
        mortgage=deed.mortgage,
        interest=setup.board.rules.interest_on(deed.mortgage),
        house_cost=deed.house_cost or 0,
        rents=deed.rents if deed.kind == "street" else 0,
        pips=round(_pips(setup, deed)),
        takings=_takings(setup, deed),
    )


def _lay_cards(game: Game, board: Board, sets: list[str]) -> None:
    first = 0
    for index, deck in enumerate(board.decks):
        cards = [card for _, card in board.cards(deck)]
        _fill(game["decks"][index], first=first, size=len(cards))
        for number, card in enumerate(cards, start=first):
            target = sets.index(card.group) if card.group else card.steps
            _fill(
                game["cards"][number],
                action=CardAction[card.action.upper()],
                target=board.find(card.to) if card.to else target,
                amount=card.amount or card.per_house,
                per_hotel=card.per_hotel,
                rent_multiplier=card.rent_multiplier,
                dice_multiplier=card.dice_multiplier,
                deck=index,
            )
        first += len(cards)
    _fill(game, deck_count=len(board.decks), card_count=first)


def _lay_policies(game: Game, policies: Sequence[Policy], sets: list[str]) -> None:
    for number, policy in enumerate(policies):
        fields = _fields_of(policy, POLICY)
        fields["jail_rent"] = _JAIL_RENTS.get(policy.jail, policy.jail_rent)
        fields["watches_rents"] = bool(policy.rent_reserve or policy.danger_reserve)
        _fill(game["lineup"][number], number=number, **fields)
        game["groups"]["worth"][: len(sets), number] = [policy.sets.get(name, 1) for name in sets]


def _lay_position(game: Game, position: Position) -> None:
    leave_jail = NONE if position.leave_jail is None else position.leave_jail
    _fill(game["start"], turn=position.turn, jackpot=position.jackpot, leave_jail=leave_jail)
    if not position.deal:
        game["rules"]["deeds_dealt"] = 0
    game["players"]["seat"] = range(JACKPOT + 1)
    game["players"]["order"] = (np.arange(JACKPOT + 1) - position.turn) % len(position.seats)
    for record, seat in zip(game["players"]["start"], position.seats, strict=False):
        _fill(record, **vars(seat))
    game["start"]["holding_count"] = len(position.holdings)
    for record, held in zip(game["holdings"], position.holdings, strict=False):
        deed = game["squares"][held.square]["deed"]
        _fill(record, deed=deed, owner=held.owner, level=held.level, mortgaged=held.mortgaged)
