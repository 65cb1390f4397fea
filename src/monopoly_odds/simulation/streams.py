"""The simulation's random streams.

A stream is named by what it is for, and never by its place in the sweep. Every simulated figure
follows from these names, so tests/simulation/test_streams.py pins them.
"""

from dataclasses import fields, is_dataclass

from monopoly_odds.compiled.sfc64 import State, seeded
from monopoly_odds.files.digests import digest


def stream(seed: int, *name: object) -> State:
    return seeded(seed, int(digest(*(_spelt(word).encode() for word in name)), 16))


def _spelt(value: object) -> str:
    """The value's repr, without the fields that stand at their default.

    A new rule of movement is a field with a default. So it changes the streams only of the
    scenarios that use it.
    """
    if is_dataclass(value):
        held = ((field, getattr(value, field.name)) for field in fields(value))
        chosen = (f"{field.name}={_spelt(own)}" for field, own in held if own != field.default)
        return f"{type(value).__name__}({', '.join(chosen)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_spelt, value))}{',' * (len(value) == 1)})"
    return repr(value)
