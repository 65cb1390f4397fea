"""A board of any size, made by repeating the US one, with one Go and one jail."""

import json
from pathlib import Path

from monopoly_odds.deeds.schema import deed_rows
from monopoly_odds.files.csv_file import csv_text
from monopoly_odds.inputs.packaged import standard_market


def write_large_edition(folder: Path, size: int) -> dict:
    """Write board.yaml and deeds.csv, and return the config that plays them."""
    us = standard_market()
    board = us.board.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    squares, sets, deeds = [], {}, []
    by_square = {row["square"]: row for row in deed_rows(us.deeds)}
    for place in range(size):
        lap, original = divmod(place, us.board.size)
        square = dict(board["squares"][original])
        if lap:
            square["name"] += f" {lap + 1}"
            square["kind"] = "blank" if square["kind"] in ("go", "jail") else square["kind"]
        if group := square.get("group"):
            square["group"] += f"_{lap + 1}" if lap else ""
            sets[square["group"]] = board["sets"][group]
            deeds.append(by_square[original] | {"square": place, **square})
        squares.append(square)
    folder.mkdir(parents=True, exist_ok=True)
    board |= {"name": f"{size} squares", "squares": squares, "sets": sets}
    (folder / "board.yaml").write_text(json.dumps(board))
    (folder / "deeds.csv").write_text(csv_text(list(deeds[0]), (row.values() for row in deeds)))
    return {
        "editions": {
            "large": {"board": str(folder / "board.yaml"), "deeds": str(folder / "deeds.csv")}
        },
        "scenarios": {"large": {"edition": "large"}},
        "sweep": {"scenarios": ["large"], "jail_strategies": [1], "players": [4]},
        "claims": False,
    }
