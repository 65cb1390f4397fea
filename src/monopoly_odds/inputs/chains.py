"""A scenario's solved chains."""

from collections.abc import Iterable

from monopoly_odds.markov.chain import Chain, solve, square_visits
from monopoly_odds.markov.rolls import Floats, UnsolvableError
from monopoly_odds.model.errors import InputError
from monopoly_odds.model.movement import Movement

PAY_AT_ONCE = 1


def solve_strategies(
    movement: Movement, strategies: Iterable[int], origin: tuple[str, str]
) -> dict[int, Chain]:
    """The chains for `strategies`, and for paying at once, which the others are compared with.

    `origin` is the file and place to blame if the board has no single long run.
    """
    return {k: solved(movement, k, origin) for k in sorted({PAY_AT_ONCE, *strategies})}


def solved(movement: Movement, strategy: int, origin: tuple[str, str]) -> Chain:
    try:
        return solve(movement, strategy)
    except UnsolvableError as error:
        raise InputError(*origin, str(error)) from None


def valuation_visits(movement: Movement, origin: tuple[str, str]) -> Floats:
    """The visits by which the policies of whole games weigh rents."""
    return square_visits(solved(movement, PAY_AT_ONCE, origin))
