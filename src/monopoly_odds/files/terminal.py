"""Users' text on a terminal."""

import sys
import unicodedata


def show(line: str) -> None:
    """Names come from users' files, so nothing in them may steer the terminal, or crash on it."""
    if not line.isprintable():
        line = "".join("?" if unicodedata.category(c) in ("Cc", "Cf") else c for c in line)
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding))
