"""Fetching a URL, within limits of size and time that no server can get round."""

import gzip
import io
import socket
import threading
import time
import zlib
from concurrent.futures import Future
from email.message import Message
from typing import Any

import requests
import urllib3

from monopoly_odds.files.charsets import as_marked_utf8
from monopoly_odds.model.errors import InputError
from monopoly_odds.model.limits import MAX_SOURCE_BYTES, TOO_LARGE

SILENCE_SECONDS = 15.0
DOWNLOAD_SECONDS = 120.0  # for everything: headers, redirects, retries and the body
RETRIES = 3
_FIRST_PAUSE_SECONDS = 0.2
_BUSY = (408, 429, 500, 502, 503, 504)
_HEADERS = {"User-Agent": "monopoly-odds", "Accept-Encoding": "gzip"}
# The first that is among an error's causes explains it.
_REASONS: tuple[tuple[Any, str], ...] = (
    (requests.exceptions.ProxyError, "the proxy did not connect us"),
    (requests.exceptions.SSLError, "its certificate or encryption was not accepted"),
    (requests.TooManyRedirects, "it redirects without end"),
    (socket.gaierror, "the host's name is unknown, or the network is down"),
    (ConnectionRefusedError, "the connection was refused"),
    (TimeoutError, "the server did not answer in time"),
    ((EOFError, urllib3.exceptions.IncompleteRead), "the answer was cut short"),
    ((zlib.error, gzip.BadGzipFile), "the compressed answer is damaged"),
    (
        (requests.exceptions.InvalidSchema, requests.exceptions.InvalidURL, UnicodeError),
        "it is not a valid address, or redirects to one that is not",
    ),
)


class _BusyError(InputError):
    """A failure that may pass if we ask again."""


def download(url: str) -> bytes:
    """The content at `url`. Text whose charset the server names comes back as UTF-8."""
    outcome: Future[bytes] = Future()

    def work() -> None:
        try:
            outcome.set_result(_with_retries(url))
        except Exception as error:
            outcome.set_exception(error)

    # A socket's timeout starts again with every byte, so only another thread can keep a deadline.
    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.result(DOWNLOAD_SECONDS)
    except TimeoutError:
        raise InputError(url, "", f"still arriving after {DOWNLOAD_SECONDS:g} seconds.") from None


def _with_retries(url: str) -> bytes:
    # urllib3's own retries would read the body of each failed answer, however long.
    for attempt in range(RETRIES):
        try:
            return _fetch(url)
        except _BusyError:
            time.sleep(_FIRST_PAUSE_SECONDS * 2**attempt)
    return _fetch(url)


def _fetch(url: str) -> bytes:
    hooks = {"response": _close_if_redirect}
    try:
        with requests.get(
            url, headers=_HEADERS, timeout=SILENCE_SECONDS, stream=True, hooks=hooks
        ) as response:
            return _content(url, response)
    except (OSError, EOFError, ValueError, zlib.error, urllib3.exceptions.HTTPError) as error:
        may_pass = isinstance(error, requests.ConnectionError | requests.Timeout)
        kind = _BusyError if may_pass else InputError
        raise kind(url, "", f"cannot be fetched: {_reason(error)}.") from None


def _close_if_redirect(response: requests.Response, **_: object) -> None:
    """Close a redirect unread. Otherwise requests would read its whole body into memory."""
    if response.is_redirect:
        response.close()


def _content(url: str, response: requests.Response) -> bytes:
    if response.status_code not in (200, 203):
        kind = _BusyError if response.status_code in _BUSY else InputError
        raise kind(url, "", f"the server answered {response.status_code} {response.reason}.")
    content = bytearray()
    # Left packed, because urllib3 accepts compressed data that stops half way.
    for chunk in response.raw.stream(1 << 16, decode_content=False):
        content += chunk
        if len(content) > MAX_SOURCE_BYTES:
            raise InputError(url, "", TOO_LARGE)
    unpacked = _unpacked(url, bytes(content), response.headers.get("Content-Encoding", ""))
    if len(unpacked) > MAX_SOURCE_BYTES:
        raise InputError(url, "", TOO_LARGE)
    header = Message()
    header["Content-Type"] = response.headers.get("Content-Type", "")
    return as_marked_utf8(unpacked, header.get_content_charset(""))


def _unpacked(url: str, content: bytes, coding: str) -> bytes:
    """The content without its compression, up to one byte beyond the limit."""
    coding = coding.strip().lower().removeprefix("x-")
    if coding == "gzip":
        return gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_SOURCE_BYTES + 1)
    if coding == "deflate":
        has_header = content.startswith(b"x")  # some servers leave zlib's header out
        stream = zlib.decompressobj(zlib.MAX_WBITS if has_header else -zlib.MAX_WBITS)
        content = stream.decompress(content, MAX_SOURCE_BYTES + 1)
        if not stream.eof and len(content) <= MAX_SOURCE_BYTES:
            raise EOFError
    elif coding in ("br", "zstd", "compress") or "," in coding:
        raise InputError(url, "", f"the server sent it as '{coding}', which we cannot unpack.")
    return content


def _reason(error: BaseException) -> str:
    causes = [error]
    while earlier := causes[-1].__cause__ or causes[-1].__context__:
        if earlier in causes:
            break
        causes.append(earlier)
    fitting = (why for kinds, why in _REASONS if any(isinstance(c, kinds) for c in causes))
    return next(fitting, "the connection broke")
