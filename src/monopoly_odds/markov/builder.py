"""Applies the rules of doubles, jail and the Speed Die to every state and throw."""

from bisect import bisect_right
from itertools import product

import numpy as np

from monopoly_odds.markov.rolls import NO_CARD, Rolls, UnsolvableError, dice_throws, landings
from monopoly_odds.model.limits import MAX_ROLL_OUTCOMES, MAX_ROLL_STATES
from monopoly_odds.model.movement import MR_MONOPOLY, SPEED_FACES, TO_JAIL, Movement


class RollBuilder:
    """What is still to come after a landing is its *sequel*: the doubles so far if another roll is
    due, plus `counts` if Mr. Monopoly is to advance first. Sequel 0 ends the turn."""

    def __init__(self, movement: Movement, strategy: int) -> None:
        self.movement, self.strategy = movement, strategy
        self.landings = landings(movement)
        self.places = len(movement.places(strategy))
        # Without a limit the count of doubles does not matter, only that the turn goes on.
        self.counts = (movement.doubles_limit or 2) if movement.doubles else 1
        self.sequels = self.counts * (2 if movement.deeds else 1)
        # By state: the place at which the token stands.
        self.place_of = [*range(self.places), *[*range(movement.size)] * (self.counts - 1)]
        self._advances: dict[tuple[int, int, int], int] = {}  # states, by square, doubles and total
        if movement.deeds:
            self._add_advances()
        self.states = len(self.place_of)
        # [state, sequel, square]: where the dice alone put the token
        self.lands_on = np.zeros((self.states, self.sequels, movement.size))
        self.fined = np.zeros(self.places)  # the chance of paying to leave jail, by place
        self.rows: list[tuple[int, int, float, int, int, int, bool]] = []

    def _add_advances(self) -> None:
        """The total of the dice has to be remembered only on the way to a utility."""
        totals = sorted({total for total, _, _ in dice_throws(self.movement)})
        for square, doubles in product(range(self.movement.size), range(self.counts)):
            for total in totals if self._next_deed(square) in self.movement.utilities else [0]:
                self._advances[square, doubles, total] = len(self.place_of)
                self.place_of.append(square)
            if len(self.place_of) > MAX_ROLL_STATES:
                raise UnsolvableError(
                    f"with the Speed Die a roll has more than the limit of {MAX_ROLL_STATES:,} "
                    "states. Use fewer squares, utilities or sides of dice."
                )

    def _next_deed(self, square: int) -> int:
        deeds = self.movement.deeds
        return deeds[bisect_right(deeds, square) % len(deeds)]

    def build(self) -> Rolls:
        movement, throws = self.movement, dice_throws(self.movement)
        ways = len(throws) * (len(SPEED_FACES) if movement.speed_die else 1)
        if sum(map(len, self.landings.rests)) * self.counts * ways > MAX_ROLL_OUTCOMES:
            raise UnsolvableError(
                f"a roll can go in more than the limit of {MAX_ROLL_OUTCOMES:,} ways. "
                "Use fewer squares, moving cards or sides of dice."
            )
        for throw in throws:
            for doubles in range(self.counts):
                for square in range(movement.size):
                    self._free_roll(self.state(square, doubles), square, doubles, *throw)
            for turn in range(1, self.places - movement.size + 1):
                self._jail_roll(turn, *throw)
        for (square, doubles, total), state in self._advances.items():
            steps = (self._next_deed(square) - square - 1) % movement.size + 1
            self.move(state, square, steps, total, doubles, 1.0)
        return Rolls(*(np.array(column) for column in zip(*self.rows, strict=True)))

    def state(self, square: int, sequel: int, total: int = 2) -> int:
        if sequel >= self.counts:
            known = square, sequel - self.counts
            return self._advances.get((*known, 0)) or self._advances[(*known, total)]
        return self.places + (sequel - 1) * self.movement.size + square if sequel else square

    def _jailed(self, turn: int) -> int:
        return self.movement.size + turn - 1

    def _free_roll(
        self, start: int, square: int, doubles: int, total: int, is_double: bool, chance: float
    ) -> None:
        faces = SPEED_FACES if self.movement.speed_die else (0,)
        for face in faces:
            if is_double and 2 * face == total:  # three alike go to Go, and end the turn
                self.move(start, square, self.movement.size - square, total, 0, chance / len(faces))
            else:
                self._roll(start, square, doubles, total, is_double, chance / len(faces), face)

    def _roll(
        self,
        start: int,
        square: int,
        doubles: int,
        total: int,
        is_double: bool,
        chance: float,
        face: int,
    ) -> None:
        if is_double and doubles + 1 == self.movement.doubles_limit:
            self.rows.append((start, self._jailed(1), chance, total, NO_CARD, 0, True))
            return
        sequel = min(doubles + 1, self.counts - 1) if is_double else 0
        if face == MR_MONOPOLY and self.movement.deeds:
            sequel += self.counts
        total += max(face, 0)
        self.move(start, square, total, total, sequel, chance)

    def _jail_roll(self, turn: int, total: int, is_double: bool, chance: float) -> None:
        movement = self.movement
        start, jail = self._jailed(turn), movement.jail or 0
        throws_first = 1 < turn == movement.max_jail_turns or movement.throw_before_fine
        if turn == self.strategy and not throws_first:
            self.fined[start] += chance
            self._free_roll(start, jail, 0, total, is_double, chance)  # pay first: a normal turn
        elif is_double or turn == self.strategy:
            self.fined[start] += 0 if is_double else chance
            self._roll(
                start, jail, 0, total, is_double and movement.throw_again_after_jail, chance, 0
            )
        else:
            self.rows.append((start, self._jailed(turn + 1), chance, total, NO_CARD, 0, True))

    def move(
        self, start: int, square: int, steps: int, total: int, sequel: int, chance: float
    ) -> None:
        laps, landed = divmod(square + steps, self.movement.size)
        self.lands_on[start, sequel, landed] += chance
        for rest, card, share in self.landings.rests[landed]:
            end = self._jailed(1) if rest == TO_JAIL else self.state(rest, sequel, total)
            is_last = rest == TO_JAIL or sequel < self.counts
            self.rows.append((start, end, chance * share, total, card, laps, is_last))
