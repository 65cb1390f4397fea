"""Which squares a name may mean, however it was shortened or spelt."""

from collections.abc import Mapping
from difflib import get_close_matches

from monopoly_odds.deeds.text import key, words
from monopoly_odds.deeds.vocabulary import SHORT_WORDS

_MAX_COMPARED = 100


class NameIndex:
    def __init__(self, names: Mapping[int, str]) -> None:
        self._words = {place: _words(name) for place, name in names.items()}
        self._exact: dict[str, set[int]] = {}
        self._alike: dict[tuple[str, ...], list[int]] = {}
        for place, name in names.items():
            self._exact.setdefault(_squashed(name), set()).add(place)
            self._alike.setdefault(_family(self._words[place]), []).append(place)

    def exactly(self, name: str) -> set[int]:
        """The squares with this name, but for case, accents and punctuation."""
        return self._exact.get(_squashed(name), set()) if name else set()

    def loosely(self, name: str) -> set[int]:
        """The squares of which `name` is the name, or else a short form, or else a misspelling."""
        if exact := self.exactly(name):
            return exact
        given = _words(name)
        family = self._alike.get(_family(given), [])[:_MAX_COMPARED] if given else []
        if short := {place for place in family if _is_short_for(given, self._words[place])}:
            return short
        # `Short Line RR` says more than the board's `Short Line`.
        if longer := {place for place in family if _is_short_for(self._words[place], given)}:
            return longer
        spellings = {"".join(self._words[place]): place for place in family}
        return {spellings[near] for near in get_close_matches("".join(given), spellings, 1, 0.88)}


def _words(name: str) -> list[str]:
    return list(filter(None, (SHORT_WORDS.get(word, word) for word in words(name))))


def _squashed(name: str) -> str:
    return "".join(_words(name)) or key(name)


def _family(name: list[str]) -> tuple[str, ...]:
    """A name's initial and numbers. Only names that share them are compared."""
    return (name[0][0], *filter(str.isdecimal, name)) if name else ()


def _is_short_for(short: list[str], full: list[str]) -> bool:
    """Whether each word abbreviates the full one, as in `N. Carolina` or `Old Kent Rd`."""
    return len(short) <= len(full) and all(map(_abbreviates, short, full))


def _abbreviates(short: str, full: str) -> bool:
    letters = iter(full)
    return short[0] == full[0] and all(letter in letters for letter in short)
