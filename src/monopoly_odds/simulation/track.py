"""The rules of movement as arrays to look up, which the kernels follow one throw or card at a time.

This is written from the rules and the faces of the dice. It shares no code with the chain and
holds no probabilities, so when the two agree, that is evidence that both are right.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from monopoly_odds.model.limits import MAX_DECK_CARDS
from monopoly_odds.model.movement import KEEP, MR_MONOPOLY, SPEED_FACES, TO_JAIL, Movement

# Track.action, besides the number of the deck to draw from. A token is moved on, with no throw or
# card, by the square that sends to jail and by Mr. Monopoly.
ROLL_AGAIN, TURN_OVER, MOVED_ON = -1, -2, -3


class Node(NamedTuple):
    """A token's situation between one throw or card and the next."""

    square: int
    doubles: int = 0  # thrown this turn, if another roll is due
    jailed: int = 0
    pending: bool = False  # has just arrived on a square that has yet to act
    advancing: bool = False  # Mr. Monopoly is to take it on to the next deed


class Throw(NamedTuple):
    total: int
    double: bool
    face: int = 0  # of the Speed Die


class Track(NamedTuple):
    """Nodes by number, from Go = 0."""

    throws: NDArray[np.uint16]  # the kind of throw, for each way that the dice can fall
    following: NDArray[np.uint16]  # [node, kind of throw or card]: the next node
    action: NDArray[np.int16]  # by node
    deck_sizes: NDArray[np.int64]
    is_jail_card: NDArray[np.bool_]  # [deck, card]
    fine_node: int  # the turn in jail on which the fine may fall due; -1 without a jail
    pays_fine: NDArray[np.bool_]  # there, by kind of throw

    def leads_to(self, node: int) -> NDArray[np.uint16]:
        """The next node for each equally likely thing that can happen at `node`."""
        action = self.action[node]
        if action in (ROLL_AGAIN, TURN_OVER):
            return np.take(self.following[node], self.throws)
        return self.following[node, : self.deck_sizes[action] if action >= 0 else 1]


@dataclass(frozen=True)
class Walker:
    """What one throw or card does to a token."""

    movement: Movement
    strategy: int

    def after_throw(self, node: Node, throw: Throw) -> Node:
        if node.jailed and not self.pays_first(node):
            if not throw.double and node.jailed < self.strategy:
                return node._replace(jailed=node.jailed + 1)
            throw = Throw(throw.total, throw.double and self.movement.throw_again_after_jail)
        if throw.double and throw.total == 2 * throw.face:
            return self.arrive(0, doubles=0)
        limit = self.movement.doubles_limit
        if throw.double and node.doubles + 1 == limit:
            return self.in_jail()
        doubles = (node.doubles + 1 if limit else 1) * throw.double
        advancing = throw.face == MR_MONOPOLY and bool(self.movement.deeds)
        return self.arrive(node.square + throw.total + max(throw.face, 0), doubles, advancing)

    def after_card(self, node: Node, move: int) -> Node:
        if move == TO_JAIL:
            return self.in_jail()
        if move < 0:
            return node._replace(pending=False)
        return self.arrive(move, node.doubles, node.advancing)

    def after_advance(self, node: Node) -> Node:
        square = node.square + 1
        while square % self.movement.size not in self.movement.deeds:
            square += 1
        return self.arrive(square, node.doubles)

    def pays_first(self, node: Node) -> bool:
        """One who has waited to the last turn allowed rolls first, and pays only if need be."""
        may_try = self.strategy > 1 or self.movement.throw_before_fine
        waited_to_the_end = may_try and self.strategy == self.movement.max_jail_turns
        return node.jailed == self.strategy and not waited_to_the_end

    def arrive(self, square: int, doubles: int, advancing: bool = False) -> Node:
        square %= self.movement.size
        return Node(square, doubles, pending=square in self.acting_squares, advancing=advancing)

    def in_jail(self) -> Node:
        return Node(self.movement.jail or 0, jailed=1)

    @cached_property
    def acting_squares(self) -> frozenset[int]:
        drawing = (drawn.square for drawn in self.movement.card_squares)
        return frozenset((*drawing, *self.movement.go_to_jail))


def lay_track(walker: Walker) -> tuple[Track, list[Node]]:
    """The track of every node that a token from Go can reach, and those nodes in order."""
    movement = walker.movement
    throws, falls = _dice(movement)
    drawn_on = {drawn.square: drawn for drawn in movement.card_squares}
    nodes, numbers, rows, actions = [Node(0)], {Node(0): 0}, [], []
    for node in nodes:  # grows as new nodes are met
        if node.advancing and not node.pending:
            actions.append(MOVED_ON)
            successors = [walker.after_advance(node)]
        elif not node.pending:
            actions.append(ROLL_AGAIN if node.doubles else TURN_OVER)
            successors = [walker.after_throw(node, throw) for throw in throws]
        elif node.square in drawn_on:
            actions.append(drawn_on[node.square].deck)
            successors = [walker.after_card(node, move) for move in drawn_on[node.square].moves]
        else:
            actions.append(MOVED_ON)
            successors = [walker.in_jail()]
        for successor in successors:
            if numbers.setdefault(successor, len(nodes)) == len(nodes):
                nodes.append(successor)
        rows.append([numbers[successor] for successor in successors])

    following = np.zeros((len(rows), max(map(len, rows))), dtype=np.uint16)
    for number, row in enumerate(rows):
        following[number, : len(row)] = row
    last_turn = walker.in_jail()._replace(jailed=walker.strategy)
    track = Track(
        np.array(falls, dtype=np.uint16),
        following,
        np.array(actions, dtype=np.int16),
        *_decks(movement),
        numbers.get(last_turn, -1),
        np.array([walker.pays_first(last_turn) or not throw.double for throw in throws]),
    )
    return track, nodes


def _dice(movement: Movement) -> tuple[list[Throw], list[int]]:
    """The kinds of throw, and the kind of each way in which the dice can fall."""
    pips = range(1, movement.dice_sides + 1)
    falls = [
        Throw(sum(dice), movement.doubles and len(set(dice)) == 1, face)
        for dice in product(pips, repeat=movement.dice_count)
        for face in (SPEED_FACES if movement.speed_die else (0,))
    ]
    kinds = {throw: number for number, throw in enumerate(sorted(set(falls)))}
    return list(kinds), [kinds[fall] for fall in falls]


def _decks(movement: Movement) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    count = max((drawn.deck + 1 for drawn in movement.card_squares), default=0)
    sizes = np.zeros(count, dtype=np.int64)
    is_jail_card = np.zeros((count, MAX_DECK_CARDS), dtype=bool)
    for drawn in movement.card_squares:
        sizes[drawn.deck] = len(drawn.moves)
        is_jail_card[drawn.deck, : len(drawn.moves)] = np.equal(drawn.moves, KEEP)
    return sizes, is_jail_card
