"""The squares, cards and rules that decide where a token goes. Names and money are left out.

The chain and the simulation depend on this value alone, so a changed rent cannot rerun them. It is
a plain dataclass because every simulation job loads it, and importing pydantic would slow them.

The simulation's random streams are named after it too. Give each new field a default that means
the official rule, and give the present fields none: then no simulated figure changes.
"""

from dataclasses import dataclass

# What a card can do besides sending the token to a square.
STAY = -1
TO_JAIL = -2
KEEP = -3  # a jail card: the token stays, and at a real table the player keeps the card

BUS, MR_MONOPOLY = -1, -2
SPEED_FACES = (1, 2, 3, BUS, MR_MONOPOLY, MR_MONOPOLY)  # of the Speed Die


@dataclass(frozen=True)
class CardSquare:
    square: int
    deck: int
    moves: tuple[int, ...]  # for each card of the deck: a square, STAY, TO_JAIL or KEEP


@dataclass(frozen=True)
class Movement:
    size: int
    jail: int | None
    go_to_jail: tuple[int, ...]
    card_squares: tuple[CardSquare, ...]
    dice_count: int
    dice_sides: int
    doubles: bool
    doubles_limit: int
    max_jail_turns: int
    throw_before_fine: bool = False  # only when max_jail_turns is 1
    throw_again_after_jail: bool = False
    speed_die: bool = False
    # With the Speed Die: where Mr. Monopoly can advance to, and where the dice set the rent.
    deeds: tuple[int, ...] = ()
    utilities: tuple[int, ...] = ()

    def places(self, strategy: int) -> list[tuple[int, int]]:
        """Where a turn can end, as (square, jailed): every square, then each turn in jail."""
        free = [(square, 0) for square in range(self.size)]
        if self.jail is None:
            return free
        return free + [(self.jail, turn) for turn in range(1, strategy + 1)]
