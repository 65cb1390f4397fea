"""Text whose charset a page or a server names."""

import codecs
from contextlib import suppress

import webencodings

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def as_labelled(content: bytes, label: str) -> str | None:
    """The text as a browser reads it, to which `latin1` means Windows-1252, for example.

    None if the label is unknown or plainly wrong. Accents are hardly ever valid UTF-8 by chance,
    so those that are show an old label on a file that was saved again.
    """
    encoding = webencodings.lookup(label)
    if encoding is None or encoding.name in ("replacement", "x-user-defined"):
        return None
    if encoding.name.startswith("utf"):  # these need no label to be recognised
        return None
    with suppress(UnicodeDecodeError):
        if not content.decode().isascii():
            return None
    with suppress(UnicodeDecodeError):
        return content.decode("gb18030" if encoding.name == "gbk" else encoding.codec_info.name)
    return None


def as_marked_utf8(content: bytes, label: str) -> bytes:
    """The text with a byte-order mark, so that a kept copy needs no header to be read.

    The mark also overrules what the page declares, as the header does in a browser. Servers label
    workbooks too, so anything that is not plain text is left as it is.
    """
    if content.startswith((*MARKS, b"PK\x03\x04", b"%PDF")) or b"\0" in content:
        return content
    text = as_labelled(content, label)
    return content if text is None else text.encode("utf-8-sig")
