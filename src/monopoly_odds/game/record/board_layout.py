"""Writes a board, its rules, deeds and cards into the record that the kernel plays on."""

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np

from monopoly_odds.game.players.policy.pricing import FINE, HORIZON_LAPS
from monopoly_odds.game.record.codes import CardAction, SquareKind
from monopoly_odds.game.record.state import BANK, JACKPOT, NEVER, NONE, RULES, UNLIMITED, Game
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.board import Board
from monopoly_odds.model.deed import HOTEL, Deed, by_set
from monopoly_odds.model.policy import Policy
from monopoly_odds.model.rules import Rules
from monopoly_odds.stats.sums import float_sum


def lay_board(game: Game, setup: Setup) -> list[str]:
    """Returns the sets' names, in the order in which the record numbers them."""
    sets = sets_by_profit(setup)
    _lay_rules(game, setup.board)
    _lay_squares(game, setup.board)
    _lay_sets(game, setup, sets)
    _lay_cards(game, setup.board, list(sets))
    return list(sets)


def fill(record: Any, **values: Any) -> None:
    for field, value in values.items():
        record[field] = value


def fields_of(value: Rules | Policy, record: np.dtype[np.void]) -> dict[str, Any]:
    return {field: setting for field, setting in value if field in (record.names or ())}


def _horizon(board: Board) -> float:
    return HORIZON_LAPS * board.size / board.rules.mean_throw


def _lay_rules(game: Game, board: Board) -> None:
    rules = board.rules
    fields = fields_of(rules, RULES)
    fields |= {piece: UNLIMITED for piece in ("houses", "hotels") if fields[piece] == "unlimited"}
    fields["fines_to"] = JACKPOT if rules.free_parking == "jackpot" else BANK
    fields["all_ones"] = rules.dice_count
    fields["hotel"] = rules.houses_per_hotel + 1
    fields["round_limit"] = rules.round_limit or NEVER
    fields["richest_by_cash"] = rules.richest_by == "cash"
    if board.jail is None:
        fields["doubles_limit"] = 0
    fill(game["rules"], **fields)
    faces = np.indices((rules.dice_sides,) * rules.dice_count).reshape(rules.dice_count, -1) + 1
    has_doubles = rules.doubles and rules.dice_count > 1
    throws = game["throws"][: faces.shape[1]]
    is_double = (faces == faces[0]).all(axis=0) & has_doubles
    fill(throws, total=faces.sum(axis=0), first=faces[0], is_double=is_double)
    fill(game, throw_count=len(throws), horizon=_horizon(board))
    chances = np.bincount(throws["total"] % board.size) / len(throws)
    game["chances"][: len(chances)], game["longest_move"] = chances, len(chances) - 1


def _lay_squares(game: Game, board: Board) -> None:
    fill(game, size=board.size, jail=board.jail or 0)
    decks = {deck: number for number, deck in enumerate(board.decks) if board.rules.cards}
    for record, square in zip(game["squares"], board.squares, strict=False):
        kind = SquareKind.__members__.get(square.kind.upper(), NONE)
        deck = decks.get(square.deck or "", NONE)
        tax = NEVER if square.amount is None and square.percent else square.amount or 0
        fill(record, kind=kind, deed=NONE, deck=deck, tax=tax, percent=square.percent or 0)


def _pips(setup: Setup, deed: Deed) -> float:
    return setup.board.rules.mean_throw if deed.kind == "utility" else 1


def _takings(setup: Setup, deed: Deed) -> float:
    return setup.visits[deed.square] * _pips(setup, deed)


def _street_rents(setup: Setup, deed: Deed) -> list[int]:
    """By the record's levels: bare, each number of houses, and a hotel."""
    if deed.house_cost is None:
        return list(deed.rents[:1])
    return [*deed.rents[: setup.board.rules.houses_per_hotel + 1], deed.rents[HOTEL]]


def _incomes(setup: Setup, members: Sequence[Deed]) -> list[float]:
    """A full set's rent per opponent's turn, at each level. Only streets have more than one."""
    if members[0].kind != "street":
        return [0.0]
    by_level = zip(*(_street_rents(setup, deed) for deed in members), strict=False)
    takings = [_takings(setup, deed) for deed in members]
    incomes = [
        float_sum(t * rent for t, rent in zip(takings, rents, strict=True)) for rents in by_level
    ]
    return [2 * incomes[0], *incomes[1:]]


def _level_cost(members: Sequence[Deed]) -> int:
    return sum(deed.house_cost or 0 for deed in members)


def _profit(setup: Setup, members: Sequence[Deed]) -> float:
    """What hotels add over the horizon, less their cost, for each unit of money tied up in them
    and in keeping the set unmortgaged."""
    incomes = _incomes(setup, members)
    cost = (len(incomes) - 1) * _level_cost(members)
    profit = _horizon(setup.board) * (incomes[-1] - incomes[0]) - cost
    return profit / max(cost + sum(deed.mortgage for deed in members), 1)


def sets_by_profit(setup: Setup) -> dict[str, list[Deed]]:
    """The order in which players would sooner keep the sets unmortgaged."""
    sets = by_set(setup.deeds)

    def rank(name: str) -> tuple[bool, float]:
        return sets[name][0].kind == "street", -_profit(setup, sets[name])

    return {name: sets[name] for name in sorted(sets, key=rank)}


def _lay_sets(game: Game, setup: Setup, sets: dict[str, list[Deed]]) -> None:
    first = 0
    for index, members in enumerate(sets.values()):
        group, stop = game["groups"][index], first + len(members)
        fill(group, number=index, first=first, stop=stop, size=len(members))
        group["per_deed"] = ceil(2**32 / len(members))
        _describe_set(group, setup, members)
        doubled = [*[1] * (len(members) - 1), 2]
        game["scales"][first:stop] = (
            doubled if group["is_street"] else members[0].rents[: len(members)]
        )
        for number, deed in enumerate(members, start=first):
            game["squares"][deed.square]["deed"] = number
            fill(game["deeds"][number], number=number, group=index, goes_to=NONE)
            _describe_deed(game["deeds"][number], setup, deed)
        first = stop
    fill(game, group_count=len(sets), deed_count=first)
    game["board_order"][:first] = np.argsort(game["deeds"]["square"][:first])


def _describe_set(group: Any, setup: Setup, members: Sequence[Deed]) -> None:
    incomes, cost = _incomes(setup, members), _level_cost(members)
    fill(
        group,
        is_street=members[0].kind == "street",
        top=len(incomes) - 1,
        house_cost=max(deed.house_cost or 0 for deed in members),
        mortgage=sum(deed.mortgage for deed in members),
        profit=max(_profit(setup, members), 0),
    )
    group["incomes"][: len(incomes)] = incomes
    group["cash_per_gain"] = 1 / (1 + group["profit"])
    for low, now in enumerate(incomes[:-1]):
        payoffs = [(then - now) / max(n * cost, 1) for n, then in enumerate(incomes[low + 1 :], 1)]
        group["step_payoff"][low] = _as_rank(payoffs[0])
        group["payoff"][low] = _as_rank(max(payoffs))


def _as_rank(payoff: float) -> int:
    """A whole number below 2**61 in the same order, since those are quicker to compare."""
    return int(np.float64(max(payoff, 0)).view(np.int64)) >> 2


def _describe_deed(record: Any, setup: Setup, deed: Deed) -> None:
    fill(
        record,
        square=deed.square,
        is_utility=deed.kind == "utility",
        price=deed.price,
        mortgage=deed.mortgage,
        interest=setup.board.rules.interest_on(deed.mortgage),
        house_cost=deed.house_cost or 0,
        pips=round(_pips(setup, deed)),
        takings=_takings(setup, deed),
    )
    rents = _street_rents(setup, deed) if deed.kind == "street" else [1]
    record["rents"][: len(rents)] = rents
    record["earnings"] = round(FINE * _horizon(setup.board) * _takings(setup, deed) * rents[0])


def _lay_cards(game: Game, board: Board, sets: list[str]) -> None:
    first = 0
    for index, deck in enumerate(board.decks):
        names = [name for name, _ in board.cards(deck)]
        cards = [board.decks[deck][name] for name in names]
        fill(game["decks"][index], first=first, size=len(cards))
        for number, card in enumerate(cards, start=first):
            target = sets.index(card.group) if card.group else card.steps
            fill(
                game["cards"][number],
                action=CardAction[card.action.upper()],
                target=board.find(card.to) if card.to else target,
                amount=card.amount or card.per_house,
                per_hotel=card.per_hotel,
                rent_multiplier=card.rent_multiplier,
                dice_multiplier=card.dice_multiplier,
                deck=index,
                first_copy=first + names.index(names[number - first]),
            )
        first += len(cards)
    fill(game, deck_count=len(board.decks), card_count=first)
