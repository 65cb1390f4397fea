"""From bytes to text, for every kind of file."""

import re

import chardet

from monopoly_odds.files.sources import Source
from monopoly_odds.model.errors import InputError
from monopoly_odds.model.limits import MAX_SOURCE_BYTES

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = tuple(f"cp{page}" for page in (874, *range(1250, 1259)))
_EAST_ASIAN = ("cp932", "shift_jis", "cp949", "gb18030", "big5", "euc-jp", "iso-2022-jp")
# Only what people save in: among all encodings, a rare one often fits a few names better.
_ENCODINGS = (*_UNICODE, *_WINDOWS, *_EAST_ASIAN, "mac-roman", "iso-8859-15")
# One word says little, and most files that are not UTF are Western, so those guesses count for
# more. Turkish and Latin-9 differ from Western in so few letters that they must keep up with it.
_ODDS = {"Windows-1252": 4, "Windows-1254": 3, "iso8859-15": 3, "MacRoman": 2}
_TOO_CLOSE = 0.9  # a guess that scores this share of the best one is as good

_WORD = re.compile(rb"(?:[A-Za-z]|[\x80-\xff][@-~]?)++")  # an East Asian letter may end in ASCII
_DECLARATION = re.compile(rb"<(?:meta|\?xml)[^<>]*(?:charset|encoding)[^<>]*>", re.IGNORECASE)


def decode(source: Source) -> tuple[str, list[str]]:
    """The text with plain line ends, and a note that names its encoding unless that is UTF."""
    guesses = chardet.detect_all(
        _telling_part(source.content),
        ignore_threshold=True,
        max_bytes=MAX_SOURCE_BYTES,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
    )
    found = ((str(guess["encoding"]), guess["confidence"]) for guess in guesses)
    scores = {name: confidence * _ODDS.get(name, 1) for name, confidence in found}
    encoding = max(scores, key=scores.__getitem__)
    close = [each for each in scores if scores[each] >= _TOO_CLOSE * scores[encoding]]
    try:
        text = source.content.decode(encoding)
    except (LookupError, UnicodeDecodeError):
        cause = "is not text that we can read. Save it as UTF-8."
        raise InputError(source.location, "", cause) from None
    if any(source.content.decode(each, "replace") != text for each in close):
        cause = "has too few non-English letters to tell its encoding by. Save it as UTF-8."
        raise InputError(source.location, "", cause)
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").rstrip("\x1a\0")
    if encoding.lower() in _UNICODE:
        return text, []
    return text, [f"Read as {encoding}. If names look wrong, save the file as UTF-8."]


def _telling_part(content: bytes) -> bytes:
    """The words that are not ASCII. Among English ones, a few names would count for nothing."""
    words = [w for w in dict.fromkeys(_WORD.findall(content)) if len(w) > 1 and not w.isascii()]
    if not words or re.search(rb"\0|\A\xef\xbb\xbf", content):  # UTF-16, UTF-32 or a UTF-8 mark
        return content
    return b"%s %s " % (b"".join(_DECLARATION.findall(content[:4096])), b" ".join(words))
