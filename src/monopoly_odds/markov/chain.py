"""The Markov chain of one token, solved exactly.

A turn is one roll, or several after doubles, so the chain is first built for single rolls. Let A
hold the chances of those rolls that leave the turn unfinished. Then (I - A)^-1 counts the rolls
made from each state before the turn ends (Kemeny and Snell's fundamental matrix), and every figure
per turn follows from it.
"""

from dataclasses import dataclass, field

import numpy as np

from monopoly_odds.markov.builder import RollBuilder
from monopoly_odds.markov.rolls import Floats, Ints, Rolls, UnsolvableError, reachable
from monopoly_odds.model.movement import TO_JAIL, Movement


@dataclass(frozen=True)
class Chain:
    """Vectors run over `places`: each square, then each turn in jail. Square 0 is Go."""

    movement: Movement
    strategy: int
    places: list[tuple[int, int]]
    rolls: Rolls
    cards: list[tuple[int, int]]  # what Rolls.card points at: (deck, position in it)
    place_of: Ints  # [state]
    rolls_left: Floats  # [state, state]: rolls made from the second until this turn ends
    finish: Floats  # [state, place]: where this turn ends
    visits: Floats  # [place, place]: visits during a turn that starts on the first
    lands: Floats  # [place, place]: the chance of at least one such visit
    fined: Floats  # [place]: the chance of paying to leave jail in a turn that starts there
    end_of_turn: Floats  # the long run
    _powers: dict[int, Floats] = field(default_factory=dict, repr=False)

    @property
    def transitions(self) -> Floats:
        """[place, place]: from the start of a turn to its end."""
        return self.finish[: len(self.places)]

    @property
    def visits_per_turn(self) -> Floats:
        return self.end_of_turn @ self.visits

    @property
    def rolls_per_turn(self) -> float:
        return float(self.roll_rates()[self.rolls.is_last].sum())

    @property
    def per_roll(self) -> Floats:
        rates = self.roll_rates() * self.rolls.is_last
        rests = np.bincount(self.place_of[self.rolls.end], rates, len(self.places))
        return rests / self.rolls_per_turn

    def after_turns(self, turns: int) -> Floats:
        """[place, place]: the transition matrix to that power."""
        if turns not in self._powers:
            self._powers[turns] = np.linalg.matrix_power(self.transitions, turns)
        return self._powers[turns]

    def roll_rates(self) -> Floats:
        """How often each of `rolls` happens per turn, in the long run."""
        from_state = self.end_of_turn @ self.rolls_left[: len(self.places)]
        rates: Floats = from_state[self.rolls.start] * self.rolls.chance
        return rates


def solve(movement: Movement, strategy: int) -> Chain:
    """The chain of a token that leaves jail by turn `strategy`. Raises UnsolvableError."""
    builder = RollBuilder(movement, strategy)
    rolls = builder.build()
    places, size = movement.places(strategy), movement.size
    count = len(places)
    one_roll = np.zeros((builder.states, builder.states))
    np.add.at(one_roll, (rolls.start, rolls.end), rolls.chance)
    rolls_left = _rolls_left(one_roll, count)
    finish = rolls_left @ one_roll[:, :count]
    arrivals = np.tensordot(rolls_left, builder.lands_on @ builder.landings.visits, axes=1)
    visits = np.hstack([arrivals[:count].sum(axis=1), finish[:count, size:]])
    lands = np.hstack([_first_arrivals(builder, arrivals), finish[:count, size:]])
    return Chain(
        movement=movement,
        strategy=strategy,
        places=places,
        rolls=rolls,
        cards=builder.landings.cards,
        place_of=np.array(builder.place_of),
        rolls_left=rolls_left,
        finish=finish,
        visits=visits,
        lands=lands,
        fined=builder.fined,
        end_of_turn=_long_run(finish[:count], places),
    )


def _rolls_left(one_roll: Floats, places: int) -> Floats:
    """(I - A)^-1, as the series I + A + A^2 + ... summed by repeated squaring.

    Unlike a matrix inversion this never subtracts, so impossible moves stay at exactly 0.
    """
    power = one_roll[places:, places:]
    mid_turn = np.eye(len(power))
    while power.any():
        mid_turn = mid_turn + mid_turn @ power
        power = power @ power
        power[power < 1e-150] = 0  # or subnormal numbers would slow the last products
    rolls_left = np.eye(len(one_roll))
    rolls_left[:, places:] += one_roll[:, places:] @ mid_turn
    return rolls_left


def _first_arrivals(builder: RollBuilder, arrivals: Floats) -> Floats:
    """[place, square]: the chance of arriving at least once in a turn.

    `arrivals` [state, sequel, square] counts them all. Each is a first arrival or follows
    one, so arrivals = first @ again, where `again` counts from an arrival on, itself included.
    """
    chances = np.zeros((builder.places, builder.movement.size))
    for square, rests in enumerate(builder.landings.rests):
        again = np.eye(builder.sequels) * builder.landings.visits[square, square]
        for sequel in range(1, builder.sequels):
            for rest, _, share in rests:
                if rest != TO_JAIL:
                    again[sequel] += share * arrivals[builder.state(rest, sequel), :, square]
        chances[:, square] = arrivals[: builder.places, :, square] @ np.linalg.inv(again).sum(
            axis=1
        )
    return chances


def _long_run(transitions: Floats, places: list[tuple[int, int]]) -> Floats:
    """The stationary distribution. It is unique if all recurrent places reach each other."""
    reach = reachable(transitions > 0)
    recurrent = np.flatnonzero((reach <= reach.T).all(axis=1))
    apart = recurrent[~reach[recurrent[0], recurrent]]
    if len(apart):
        first, second = places[recurrent[0]][0], places[apart[0]][0]
        raise UnsolvableError(
            f"the long run depends on the start: a token that ends a turn on square {first} never "
            f"ends one on square {second}, nor the reverse. Change a card or the dice to join them."
        )
    balance = transitions[np.ix_(recurrent, recurrent)].T - np.eye(len(recurrent))
    balance[-1] = 1  # one equation is redundant, so it becomes "the shares sum to 1"
    shares = np.zeros(len(places))
    shares[recurrent] = np.linalg.solve(balance, np.eye(len(recurrent))[-1]).clip(min=0)
    return shares


def square_visits(chain: Chain) -> Floats:
    """Visits per turn to each square by a token that is not in jail: what earns rent."""
    return chain.visits_per_turn[: chain.movement.size]


def advances_in_a_turn(chain: Chain) -> Floats:
    """[place, square]: those of `chain.visits` that Mr. Monopoly brings about."""
    rolls = chain.rolls
    by_him = np.isin(rolls.start, rolls.end[~rolls.is_last])
    leads_to = np.zeros((len(chain.place_of), chain.movement.size))
    leads_to[rolls.start[by_him], chain.place_of[rolls.end[by_him]]] = 1
    return chain.rolls_left[: len(chain.places)] @ leads_to
