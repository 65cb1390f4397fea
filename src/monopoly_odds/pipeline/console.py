"""What a run says to its user."""

import sys
from typing import NoReturn

from monopoly_odds.model.errors import InputError


def refuse(error: InputError) -> NoReturn:
    """End the run with one line. Snakemake would wrap any other exception in a traceback."""
    print(f"error: {error}", file=sys.stderr, flush=True)
    raise SystemExit(1)
