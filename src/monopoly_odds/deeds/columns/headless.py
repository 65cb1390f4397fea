"""Which column holds what in a table without headings, from the shape of real deeds."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import pairwise, permutations

from monopoly_odds.deeds.amounts import figure, is_figure, split_list
from monopoly_odds.deeds.columns.assign import numbered_columns
from monopoly_odds.deeds.columns.block import HOW_TO_MAP, Block, cell
from monopoly_odds.deeds.formats.grid import Grid, Row
from monopoly_odds.deeds.phrases import listed
from monopoly_odds.deeds.remarks import Remarks
from monopoly_odds.deeds.schema import RENTS
from monopoly_odds.deeds.text import is_blank
from monopoly_odds.model.board import Board
from monopoly_odds.model.limits import MAX_MONEY, MAX_SQUARES

_MOST = 0.8  # the share of rows that must show a pattern: a few may be slips or odd deeds
_MAX_WIDTH = 30

Numbers = dict[int, list[Decimal]]  # by column, for the streets


def headless_block(grid: Grid, mapping: Mapping[str, str], board: Board, remarks: Remarks) -> Block:
    width = max(len(row.cells) for row in grid.rows)
    given = numbered_columns(mapping, width)
    # Numbers that the user gives for the amounts are the whole truth about them.
    is_mapped = "price" in given
    found = (
        {} if width > _MAX_WIDTH else _inferred(grid.rows[:MAX_SQUARES], width, board, is_mapped)
    )
    inferred = {c: at for c, at in found.items() if c not in given and at not in given.values()}
    columns = inferred | given
    if "price" not in columns:
        raise remarks.error(
            grid.rows[0].place,
            f"there are no headings, and the cells do not show what they are. {HOW_TO_MAP}.",
        )
    if inferred:
        taken = (f"{at + 1} as {column}" for column, at in sorted(inferred.items(), key=_second))
        remarks.warn(f"There are no headings. Took column {listed(taken, len(inferred))}.")
    headings = tuple(f"column {at + 1}" for at in range(width))
    return Block(grid.name, headings, grid.rows, columns, frozenset(), frozenset(given))


def _second(pair: tuple[str, int]) -> int:
    return pair[1]


def _inferred(rows: Sequence[Row], width: int, board: Board, labels_only: bool) -> dict[str, int]:
    streets = _fullest(rows, board.currency)
    cells = {at: [cell(row, at) for row in streets] for at in range(width)}
    numbers: Numbers = {}
    lists, texts = [], []
    for at, column in cells.items():
        figures = [figure(text, board.currency) for text in column]
        if _mostly([each is not None and each.number <= MAX_MONEY for each in figures]):
            numbers[at] = [each.number if each else Decimal(0) for each in figures]
        elif _mostly([split_list(text, board.currency) is not None for text in column]):
            lists.append(at)
        elif _mostly([not is_blank(text) for text in column]):
            texts.append(at)
    columns = {}
    if texts:
        columns["name"] = max(texts, key=lambda at: (len(set(cells[at])), len("".join(cells[at]))))
    squares = [at for at, column in numbers.items() if _are_positions(column, board)]
    if len(squares) == 1:
        columns["square"] = squares[0]
        del numbers[squares[0]]
    if labels_only:
        return columns
    rents = {"rents": lists[0]} if len(lists) == 1 else _rising_run(numbers)
    rest = {at: column for at, column in numbers.items() if at not in rents.values()}
    return columns | rents | _prices(rest, bool(rents))


def _mostly(facts: Sequence[bool]) -> bool:
    return bool(facts) and sum(facts) >= _MOST * len(facts)


def _fullest(rows: Sequence[Row], currency: str) -> list[Row]:
    """The rows with the most amounts in them, which are streets."""

    def weight(text: str) -> int:
        found = figure(text, currency)
        return int(found.number > 0) if found else len(split_list(text, currency) or ())

    counts = [sum(map(weight, row.cells)) for row in rows]
    most = max(counts)
    return [row for row, count in zip(rows, counts, strict=True) if count == most]


def _are_positions(column: list[Decimal], board: Board) -> bool:
    """Whether the numbers all differ and mostly fall on deeds' squares, as amounts would not."""
    deeds = {place for members in board.groups().values() for place in members}
    if len(set(column)) < len(column):
        return False
    return any(_mostly([number - first in deeds for number in column]) for first in (0, 1))


def _rising_run(numbers: Numbers) -> dict[str, int]:
    """The rents: six columns side by side, each above the last. Nothing if there are two such."""
    runs = []
    for first in numbers:
        run = range(first, first + len(RENTS))
        if all(
            right in numbers and _mostly(list(map(Decimal.__lt__, numbers[left], numbers[right])))
            for left, right in pairwise(run)
        ):
            runs.append(run)
    return dict(zip(RENTS, runs[0], strict=True)) if len(runs) == 1 else {}


def _prices(rest: Numbers, has_rents: bool) -> dict[str, int]:
    """The columns of the price, mortgage and house cost, if no other figures are left."""
    columns = {}
    for price, half in permutations(rest, 2):
        if _mostly([abs(a - 2 * b) <= 1 for a, b in zip(rest[price], rest[half], strict=True)]):
            columns = {"price": price, "mortgage": half}
            break
    left = [at for at in rest if at not in columns.values()]
    if not columns and left:
        # A set shares its house cost, so there are fewer of those than prices.
        variety = {at: len(set(rest[at])) for at in left}
        left.sort(key=variety.__getitem__)
        columns = {"price": left.pop()}
        if any(variety[at] == variety[columns["price"]] for at in left):
            return {}
    if len(left) > has_rents:
        return {}
    return columns | ({"house_cost": left[0]} if left else {})


def looks_like_headings(row: Row, below: Row, currency: str) -> bool:
    """Whether the row has different words over most of the figures in the row below."""
    above = [cell(row, at) for at, text in enumerate(below.cells) if is_figure(text, currency)]
    words = [text for text in above if not is_blank(text) and not is_figure(text, currency)]
    return len(set(words)) > len(above) / 2
