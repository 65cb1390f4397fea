"""From bytes to text. Where nothing names the encoding, the likeliest is chosen.

General detectors such as charset-normalizer need more text than a few accented names among
figures, and misread about half of such files. So each encoding is scored by its own alphabets.
"""

import re
from collections.abc import Callable
from contextlib import suppress

from monopoly_odds.files.charsets import MARKS, as_labelled
from monopoly_odds.files.sources import Source
from monopoly_odds.model.errors import InputError

_DECLARED = re.compile(
    rb"<!--.*?-->|<(?:meta|\?xml)[^>]{0,200}(?:charset|encoding) *= *[\"']? *([\w:.-]+)",
    re.I | re.S,
)
_SAMPLE_BYTES = 100_000
_FOREIGN_WORD = re.compile(r"[A-Za-z]{0,20}(?:[^\x00-\x7f][A-Za-z]{0,20})+")
_TYPOGRAPHY = "’‘“”„«»–—…\u00a0°®™©†×№、。・（）：\u3000"
_MONEY = "€£¥￥"

Alphabet = Callable[[str], bool]


def _letters(*languages: str) -> list[Alphabet]:
    return [set(language + language.upper()).__contains__ for language in languages]


def _everyday(encoding: str, first: bytes, last: bytes) -> list[Alphabet]:
    """A test for everyday characters, which East Asian encodings keep in one range of bytes."""
    return [lambda letter: first <= letter.encode(encoding, "replace") <= last]


_WESTERN = _letters(
    "àâçéèêëîïôùûüœ", "äöüßé", "áéíóúñüºªç", "àèéìòù", "áàâãçéêíóôõúº", "åäöé", "æøåé"
)
# Each with the alphabets that it is used for. Where two fit equally well, the earlier wins.
_OLD_ENCODINGS: dict[str, tuple[str, list[Alphabet]]] = {
    "cp1252": ("Windows Western", _WESTERN),
    "mac_roman": ("Mac Roman", _WESTERN),
    "cp1250": (
        "Windows Central European",
        _letters("ąćęłńóśźż", "áčďéěíňóřšťúůýžľô", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    ),
    "cp1254": ("Windows Turkish", _letters("çğıİöşüâ")),
    "cp850": ("DOS Western", _WESTERN),
    "cp1251": ("Windows Cyrillic", _letters("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїє")),
    "cp1253": ("Windows Greek", _letters("αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊ")),
    "cp932": ("Shift JIS", _everyday("cp932", b"\x81\x40", b"\x98\x72")),
    "cp949": ("Windows Korean", _everyday("cp949", b"\xb0\xa1", b"\xc8\xfe")),
    "gbk": ("GBK", _everyday("gbk", b"\xb0\xa1", b"\xd7\xf9")),
    "cp950": ("Big5", _everyday("cp950", b"\xa4\x40", b"\xc6\x7e")),
}


def decode(source: Source) -> tuple[str, list[str]]:
    """The text with plain line ends, and a note if its encoding had to be inferred."""
    text, notes = _decode(source)
    if len(re.findall(r"[\x00-\x08\x0e-\x19]", text[:2000])) > 40:
        raise _not_text(source)
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\0"), notes


def _not_text(source: Source) -> InputError:
    cause = "is not text that we can read, nor an xlsx workbook. Save it as UTF-8 CSV."
    return InputError(source.location, "", cause)


def _decode(source: Source) -> tuple[str, list[str]]:
    content = source.content
    if stated := _unicode_form(content):
        try:
            return content.decode(stated), []
        except UnicodeDecodeError:
            raise _not_text(source) from None
    label = next(filter(None, _DECLARED.findall(content[:4096])), b"")
    if text := as_labelled(content, label.decode()):
        return text, []
    try:
        return content.decode(), []
    except UnicodeDecodeError as error:
        _refuse_mixture(source, error.start)
    return _likeliest(source)


def _unicode_form(content: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if content.startswith(mark):
            return encoding
    start = content[:400]
    for encoding, high_bytes in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return None


def _refuse_mixture(source: Source, first_fault: int) -> None:
    """Refuse UTF-8 with a few stray bytes, since any other encoding would garble the rest."""
    text = source.content[:_SAMPLE_BYTES].decode(errors="replace")
    faults = text.count("\ufffd")
    if len(re.findall(r"[^\x00-\x7f]", text)) - faults > 2 * faults:
        line = source.content.count(b"\n", 0, first_fault) + 1
        cause = "this line is not UTF-8, though the rest is. Type it again, and save as UTF-8."
        raise InputError(source.location, f"line {line}", cause)


def _likeliest(source: Source) -> tuple[str, list[str]]:
    def oddity(encoding: str) -> float:
        found = _FOREIGN_WORD.findall(source.content[:_SAMPLE_BYTES].decode(encoding, "replace"))
        sample = [word[:40] for word in dict.fromkeys(found)][:200]
        letters = sum(not letter.isascii() for word in sample for letter in word) or 1
        alphabets = _OLD_ENCODINGS[encoding][1]
        return min(sum(_oddities(word, fits) for word in sample) for fits in alphabets) / letters

    for encoding in sorted(_OLD_ENCODINGS, key=oddity):
        with suppress(UnicodeDecodeError):
            text = source.content.decode(encoding)
            example = _FOREIGN_WORD.search(text[:_SAMPLE_BYTES])
            shown = f", as in {example[0][:30]!r}" if example else ""
            name = _OLD_ENCODINGS[encoding][0]
            return text, [f"Read as {name}{shown}. If names look wrong, save the file as UTF-8."]
    raise _not_text(source)


def _oddities(word: str, fits: Alphabet) -> int:
    """How many of a word's characters would surprise a reader of that alphabet."""
    count = 0
    for at, letter in enumerate(word):
        before, after = word[at - 1 : at], word[at + 1 : at + 2]
        if letter.isascii():
            continue
        if letter in _MONEY:
            count += after.isalpha()
        elif letter in _TYPOGRAPHY:
            count += letter not in "’–—\u00a0・" and before.isalpha() and after.isalpha()
        elif not fits(letter) or (letter.isupper() and (before.islower() or len(word) == 1)):
            count += 1
        elif letter <= "\u024f":  # Latin: accents are scattered among plain letters
            around = word[max(at - 1, 0) : at + 2]
            count += len(around) > 1 and not any(map(str.isascii, around))
        else:  # other scripts do not mix with plain letters
            count += any(side.isalpha() and side.isascii() for side in (before, after))
    return count
