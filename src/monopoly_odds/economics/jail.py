"""What each jail strategy costs a player per turn, as the opponents buy and build.

Waiting pays less rent and fewer fines, but passes Go less often. A player who waits may
also lose an unsold deed to a rival. That is left out here, and measured by whole games.
"""

from collections.abc import Iterator

import pandas as pd

from monopoly_odds.economics.rent import Market, Portfolio, rent_in_full_set
from monopoly_odds.model.board import Board
from monopoly_odds.model.cards import Card
from monopoly_odds.model.deed import HOTEL
from monopoly_odds.model.words import counted


def opponents_portfolios(market: Market) -> Iterator[tuple[str, Portfolio]]:
    """What the opponents own at each step of a growing game, with a description of it.

    They buy the deeds in order from Go, and then build one level on each set in turn.
    """
    spent, rents = 0, dict[int, int]()
    yield "nothing", Portfolio(spent, rents)
    for deed in market.deeds:
        members = market.sets[deed.group]
        owned = [member for member in members if member.square <= deed.square]
        if deed.kind != "street":
            changed = {member.square: member.rents[len(owned) - 1] for member in owned}
        elif owned == members:
            changed = {member.square: rent_in_full_set(member, 0) for member in owned}
        else:
            changed = {deed.square: deed.rents[0]}
        spent, rents = spent + deed.price, rents | changed
        yield f"every deed up to {deed.name}", Portfolio(spent, rents)
    for level in (*range(1, market.board.rules.houses_per_hotel + 1), HOTEL):
        built = "hotels" if level == HOTEL else f"{counted(level, 'house')} a street"
        for group, deeds in market.sets.items():
            if deeds[0].house_cost is not None:
                spent += sum(deed.house_cost or 0 for deed in deeds)
                rents = rents | market.full_set(deeds, level).rents
                reach = market.board.group_name(group)
                yield f"every deed, with {built} up to {reach}", Portfolio(spent, rents)


def card_laps(board: Board, card: Card, square: int) -> int:
    """How often a card drawn on `square` takes the token forward past or onto Go."""
    if card.action == "move":
        return max(square + card.steps, 0) // board.size
    destination = board.destination(card, square)
    return int(card.action != "go_back_to" and destination is not None and destination <= square)


def bank_flows(market: Market) -> dict[str, float]:
    """Per turn: salary, fines, taxes less what cards with a fixed sum bring from the bank, and
    what the house rules bring from it."""
    board, chain, visits = market.board, market.chain, market.chain.visits_per_turn
    laps = float(chain.roll_rates() @ chain.rolls.laps)
    laps += visits[0] if board.rules.double_salary_on_go else 0
    other = sum(visits[place] * (square.amount or 0) for place, square in enumerate(board.squares))
    for drawn in chain.movement.card_squares:
        cards = [card for _, card in board.cards(str(board.squares[drawn.square].deck))]
        rate = visits[drawn.square] / len(cards)
        laps += rate * sum(card_laps(board, card, drawn.square) for card in cards)
        other += rate * sum({"pay": 1, "collect": -1}.get(c.action, 0) * c.amount for c in cards)
    fines = float(chain.end_of_turn @ chain.fined) * board.rules.jail_fine
    return {
        "salary": laps * board.rules.go_salary,
        "fines": fines,
        "taxes_and_cards": other,
        "bonuses": _bonuses(market),
    }


def _bonuses(market: Market) -> float:
    """Every win on Free Parking includes one seed. Every roll may be a double of ones, even one
    that is made in jail or leads there."""
    rules, chain = market.board.rules, market.chain
    wins = chain.visits_per_turn[market.board.squares_of("free_parking")].sum()
    double_ones = chain.rolls_per_turn / rules.dice_sides**rules.dice_count
    return float(wins * rules.jackpot_seed + double_ones * rules.double_ones_bonus)


def _to_bank(flows: dict[str, float]) -> float:
    return flows["fines"] + flows["taxes_and_cards"] - flows["salary"] - flows["bonuses"]


def _with_fixed_rents(market: Market) -> list[int]:
    """The squares of the deeds whose rent a player can read off, without throwing dice."""
    return [deed.square for deed in market.deeds if deed.kind != "utility"]


def _costs(market: Market) -> pd.DataFrame:
    flows, fixed = bank_flows(market), _with_fixed_rents(market)
    costs = pd.DataFrame(
        {
            "step": step,
            "holdings": described,
            "invested": portfolio.investment,
            "rent": market.rent_per_turn(portfolio.rents),
            "total_rents": sum(portfolio.rents.get(square, 0) for square in fixed),
            **flows,
        }
        for step, (described, portfolio) in enumerate(opponents_portfolios(market))
    )
    return costs.assign(cost_per_turn=costs["rent"] + _to_bank(flows))


def jail_cost(market: Market, paying_at_once: Market) -> pd.DataFrame:
    costs = _costs(market)
    return costs.assign(saving=_costs(paying_at_once)["cost_per_turn"] - costs["cost_per_turn"])


def waiting_wins_from(costs: pd.DataFrame) -> int | None:
    """The step from which this strategy is cheaper than paying at once, and stays so."""
    dearer = costs.loc[costs["saving"] <= 1e-12, "step"]
    step = int(dearer.max()) + 1 if len(dearer) else 0
    return step if step < len(costs) else None


def wait_above_rents(market: Market, paying_at_once: Market) -> float | None:
    """The total of the opponents' rents at which waiting saves as much rent as it loses to the
    bank, if that total is spread evenly over the streets and railroads."""
    squares = _with_fixed_rents(market)
    at_once, waiting = (
        each.rent_per_turn(dict.fromkeys(squares, 1))
        - each.rent_per_turn(dict.fromkeys(squares, 0))
        for each in (paying_at_once, market)
    )
    if at_once - waiting <= 1e-12:
        return None
    lost = _to_bank(bank_flows(market)) - _to_bank(bank_flows(paying_at_once))
    return max(lost, 0) * len(squares) / (at_once - waiting)
