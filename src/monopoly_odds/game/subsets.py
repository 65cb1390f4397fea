"""Subsets of the deeds, or of the sets, kept as bits so that finding a member takes no search.

Each of `words` holds 32 members, and `used` has a bit for each later word that is not 0. The first
word is enough for any usual board, so it has a short path of its own.
"""

from monopoly_odds.compiled.parts import part
from monopoly_odds.compiled.primitives import highest_bit, lowest_bit
from monopoly_odds.game.state import NONE, SUBSET_WORDS, Subset


@part
def clear(subset: Subset) -> None:
    for word in range(SUBSET_WORDS if subset.used else 1):
        subset.words[word] = 0
    subset.used = 0


@part
def copy(source: Subset, target: Subset) -> None:
    for word in range(SUBSET_WORDS if source.used | target.used else 1):
        target.words[word] = source.words[word]
    target.used = source.used


@part
def put(subset: Subset, number: int, is_member: bool) -> None:
    if number < 32:
        subset.words[0] = subset.words[0] & ~(1 << number) | is_member << number
        return
    word, bit = number >> 5, number & 31
    bits = subset.words[word] & ~(1 << bit) | is_member << bit
    subset.words[word] = bits
    subset.used = subset.used & ~(1 << word) | (bits != 0) << word


@part
def has(subset: Subset, number: int) -> bool:
    return bool(subset.words[number >> 5] >> (number & 31) & 1)


@part
def has_any(subset: Subset) -> bool:
    return bool(subset.words[0] | subset.used)


@part
def overlap(one: Subset, other: Subset) -> bool:
    common = 0
    for word in range(SUBSET_WORDS if one.used & other.used else 1):
        common |= one.words[word] & other.words[word]
    return bool(common)


@part
def first(subset: Subset) -> int:
    """The lowest member, or NONE."""
    if subset.words[0]:
        return lowest_bit(subset.words[0])
    return _first_among(subset, subset.used)


@part
def after(subset: Subset, number: int) -> int:
    """The lowest member above `number`, or NONE."""
    word = number >> 5
    rest = subset.words[word] & -2 << (number & 31)
    if rest:
        return 32 * word + lowest_bit(rest)
    return _first_among(subset, subset.used & -2 << word)


@part
def _first_among(subset: Subset, words: int) -> int:
    if words == 0:
        return NONE
    word = lowest_bit(words)
    return 32 * word + lowest_bit(subset.words[word])


@part
def last(subset: Subset) -> int:
    """The highest member, of a subset that has any."""
    if subset.used == 0:
        return highest_bit(subset.words[0])
    word = highest_bit(subset.used)
    return 32 * word + highest_bit(subset.words[word])
