"""The chain over a finite number of turns, and the variance of the counts in a long run."""

import numpy as np

from monopoly_odds.markov.chain import Chain
from monopoly_odds.markov.rolls import Floats

STARTS = ("go", "random")
SETTLED = 0.01  # total variation distance from the long run
_LONGEST_SETTLING = 20_000


def starting(chain: Chain, start: str) -> Floats:
    """A token on Go, or on a square chosen at random from those that do not send it to jail."""
    shares = np.zeros(len(chain.places))
    shares[: 1 if start == "go" else chain.movement.size] = 1
    shares[list(chain.movement.go_to_jail)] = 0
    return shares / float(shares.sum())


def by_turn(chain: Chain, start: str, turns: int) -> Floats:
    """[turn, measure, place]: where each of the first turns ends, and its visits."""
    shares = [starting(chain, start)]
    for _ in range(turns):
        shares.append(shares[-1] @ chain.transitions)
    path = np.array(shares)
    return np.stack([path[1:], path[:-1] @ chain.visits], axis=1)


def distance(chain: Chain, shares: Floats) -> float:
    """The total variation distance between `shares` and the long run.

    It is the most by which the two differ about the chance of any group of places.
    """
    return float(np.abs(shares - chain.end_of_turn).sum() / 2)


def turns_to_settle(chain: Chain, start: str) -> int | None:
    """The first turn that ends within SETTLED of the long run. None on a board that cycles."""
    shares = starting(chain, start)
    for turn in range(1, _LONGEST_SETTLING):
        shares = shares @ chain.transitions
        if distance(chain, shares) <= SETTLED:
            return turn
    return None


def first_turn_by_rolls(chain: Chain, most: int) -> Floats:
    """[rolls - 1, place]: the chance that a turn from Go ends there after that many rolls.

    The last row stands for `most` rolls or more.
    """
    rolls, places = chain.rolls, len(chain.places)
    waiting, ends = np.eye(len(chain.finish))[0], []
    for _ in range(most - 1):
        rates = waiting[rolls.start] * rolls.chance
        advancing = np.bincount(rolls.end, rates * ~rolls.is_last, len(waiting))
        rates = rates * rolls.is_last + advancing[rolls.start] * rolls.chance
        waiting = np.bincount(rolls.end, rates, len(waiting))
        ends.append(waiting[:places].copy())
        waiting[:places] = 0
    return np.array([*ends, waiting @ chain.finish])


def variance_per_turn(chain: Chain) -> Floats:
    """[place]: the variance of the number of turns that end there, over n turns, divided by n.

    This is the chain's central limit theorem: with Z = (I - T + 1 pi)^-1, it is
    pi (2 Z_jj - 1 - pi).
    """
    shares = chain.end_of_turn
    fundamental = np.linalg.inv(np.eye(len(shares)) - chain.transitions + shares)
    return np.asarray(shares * (2 * np.diag(fundamental) - 1 - shares))
