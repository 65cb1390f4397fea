"""Commas that YAML reads otherwise than people mean them, inside braces and brackets.

To YAML, `{count: 20,000}` is a count of 20 and a key `000` with no value, and `{dice_sides:8}` is
a key with no value too. A key with no value is null, and null removes a key from a config, so
neither would be noticed. Here the first is mended, and the second refused.
"""

import re
from itertools import pairwise

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from monopoly_odds.model.errors import InputError

_COLON = re.compile(r"(?:\s|#.*)*+:")
_THOUSANDS = re.compile(r"[^\w\s]{0,2}[1-9]\d{0,2}(?:,\d{3}){1,9}")


def pairs_as_meant(name: str, text: str, node: MappingNode) -> list[tuple[Node, Node]]:
    """A map's keys and values, with numbers like 20,000 whole again. `text` is the file's."""
    pairs: list[tuple[Node, Node]] = []
    for key, value in node.value:
        if not isinstance(key, ScalarNode):
            raise _error(name, key, "a key must be plain text.")
        if value.value != "" or _COLON.match(text, key.end_mark.index):
            pairs.append((key, value))
            continue
        owner, start = pairs.pop() if pairs else (key, key)
        typed = text[start.start_mark.index : key.end_mark.index]
        if not _THOUSANDS.fullmatch(typed):
            is_cut = start is not key and isinstance(start, ScalarNode) and start.value
            advice = _advice(key.value, owner.value, typed if is_cut else "")
            raise _error(name, key, f"'{key.value[:60]}' is a key with no value. {advice}")
        pairs.append((owner, ScalarNode(start.tag, typed, start.start_mark, key.end_mark)))
    return pairs


def _advice(stray: str, owner: str, typed: str) -> str:
    """What to type instead. `typed` runs from the value of the key `owner` to the `stray` key."""
    if "://" not in typed and (joined := re.fullmatch(r"(.+?) ?[:=：] ?(.+)", stray)):
        return f"Write `{joined[1]}: {joined[2]}`, with a colon and a space."
    typed = " ".join(typed.split())[:200]
    if re.fullmatch(r"\d+,\d+", typed):
        return (
            f"Write `{owner}: {typed.replace(',', '.')}` for a fraction, or "
            f"`{owner}: [{typed.replace(',', ', ')}]` for a list."
        )
    if typed and not re.search(r"[^\W\d]", typed):
        return f"Write a list in brackets, as in `{owner}: [{typed}]`, and a number without commas."
    key, _, value = stray.partition(" ")
    pair = f"{key}: {value or 'true'}"
    advice = f"Give it one, as in `{pair}`, or `null` to remove the key."
    if typed and not typed[0].isdecimal():
        advice += (
            f' If the comma belongs to {owner}, write `"{typed}"` or, for a list, `[{typed}]`.'
        )
    return advice


def refuse_split_thousands(name: str, node: SequenceNode) -> None:
    """YAML reads `[500, 1,200]` as three numbers. `[25,50,100]` is plainly meant as three."""
    items = node.value
    tight = [(a, b) for a, b in pairwise(items) if b.start_mark.index == a.end_mark.index + 1]
    is_mixed = len(tight) < len(items) - 1
    for first, second in tight:
        if not (isinstance(first, ScalarNode) and isinstance(second, ScalarNode)):
            continue
        typed = f"{first.value},{second.value}"
        is_likely = is_mixed or re.search(r",0|^\D?[1-9],", typed)
        if is_likely and re.fullmatch(r"\D?\d{1,3},\d{3}", typed):
            cause = "Leave out the comma, or put a space after it."
            raise _error(name, first, f"in a list, '{typed}' is two values. {cause}")


def _error(name: str, node: Node, cause: str) -> InputError:
    return InputError(name, f"line {node.start_mark.line + 1}", cause)
