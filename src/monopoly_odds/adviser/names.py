"""Squares, deeds and sets, as someone would call them in the middle of a game."""

import re
from collections.abc import Collection

from monopoly_odds.deeds.placing.names import NameIndex
from monopoly_odds.deeds.text import key, words
from monopoly_odds.game.setup import Setup
from monopoly_odds.model.board import find_square
from monopoly_odds.model.deed import square_names
from monopoly_odds.model.errors import suggestion
from monopoly_odds.model.values import InvalidError


def _words(name: str) -> set[str]:
    """`King's` is one word, and the same as `Kings`."""
    return set(words(re.sub("['’]", "", name)))


class BoardNames:
    """Each method raises InvalidError for a name that fits nothing, or more than one thing."""

    def __init__(self, setup: Setup) -> None:
        board = setup.board
        self.squares = square_names(board, setup.deeds)
        self._deeds = [deed.square for deed in setup.deeds]
        self._set_names = [board.group_name(group) for group in board.groups()]
        self._sets = {
            key(name): members
            for group, members in board.groups().items()
            for name in (group, board.group_name(group))
        }

    def square(self, name: str) -> int:
        return self._one(name, range(len(self.squares)), "square", ())

    def deed(self, name: str) -> int:
        return self._one(name, self._deeds, "deed", ())

    def deeds(self, name: str) -> list[int]:
        """One deed, or a whole set: `orange` or `oranges`."""
        members = self._sets.get(key(name)) or self._sets.get(key(name).removesuffix("s"))
        if members and not self._index(self._deeds).exactly(name):
            return members
        return [self._one(name, self._deeds, "deed or set", self._set_names)]

    def _index(self, among: Collection[int]) -> NameIndex:
        return NameIndex({place: self.squares[place] for place in among})

    def _one(self, name: str, among: Collection[int], what: str, others: Collection[str]) -> int:
        found = self._fitting(name, among)
        if len(found) > 1:
            choices = " or ".join(f"{self.squares[place]} ({place})" for place in found[:6])
            raise InvalidError(f"'{name}' could be {choices}. Give the full name or the number.")
        if not found:
            near = suggestion(name, [*(self.squares[place] for place in among), *others])
            raise InvalidError(f"no {what} is called '{name}'. {near}")
        if found[0] not in among:
            raise InvalidError(f"{self.squares[found[0]]} cannot be owned.")
        return found[0]

    def _fitting(self, name: str, among: Collection[int]) -> list[int]:
        if exact := self._index(range(len(self.squares))).exactly(name):
            return sorted(exact.intersection(among) or exact)
        if name.isdecimal():
            return [find_square(name, self.squares)]
        # Whole words come before short forms: `Carolina` need not start its name.
        given = _words(name)
        having = [place for place in among if given and given <= _words(self.squares[place])]
        return having or sorted(self._index(among).loosely(name))
