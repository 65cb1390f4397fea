"""Users' text on a terminal."""

import sys
import unicodedata


def show(line: str) -> None:
    """Print a line safely, even if it has control characters or text that cannot be encoded."""
    if not line.isprintable():
        line = "".join("?" if unicodedata.category(c) in ("Cc", "Cf") else c for c in line)
    encoding = sys.stdout.encoding or "utf-8"
    print(line.encode(encoding, "replace").decode(encoding))
