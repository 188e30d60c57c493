"""A workbook's sheets, and the one text that carries them all to a reader."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from nightstand.engine.refusal import BadInputError
from nightstand.files.limits import MAX_BYTES, MAX_CELLS, MAX_SHEETS

_SHEET_MARK: Final = "\x1c"
"""ASCII's file separator, which starts the line that names a sheet."""
_HIDDEN_MARK: Final = "\x1d"


class Merge(NamedTuple):
    """Merged cells: their first column, and their first and last row, all counted from 0."""

    column: int
    top: int
    bottom: int


class Grid(NamedTuple):
    """A sheet as a spreadsheet library gives it, from cell A1."""

    name: str
    rows: Iterable[Sequence[object]] = ()
    merges: Sequence[Merge] = ()
    hidden: bool = False


class Sheet(NamedTuple):
    """A sheet as tab-separated text, a row to a line. A hidden one has only its name."""

    name: str
    text: str
    hidden: bool = False


def sheets(text: str) -> list[Sheet]:
    """The sheets of what was a workbook. Any other text is one sheet with no name."""
    if not text.startswith(_SHEET_MARK):
        return [Sheet("", text)]
    if text.count(_SHEET_MARK) > MAX_SHEETS:
        raise BadInputError("list-workbook-too-large")
    parts = (part.partition("\n") for part in text.split(_SHEET_MARK)[1:])
    return [
        Sheet(name.removeprefix(_HIDDEN_MARK), body, name.startswith(_HIDDEN_MARK))
        for name, _, body in parts
    ]


def joined(grids: Iterable[Grid]) -> str:
    """The text that `sheets` takes apart again."""
    budget = _Budget()
    parts = []
    for number, grid in enumerate(grids):
        if number == MAX_SHEETS:
            raise BadInputError("list-workbook-too-large")
        if grid.hidden:
            parts.append(f"{_SHEET_MARK}{_HIDDEN_MARK}{_cell_text(grid.name)}\n")
        elif body := _tab_separated(grid, budget):
            parts.append(f"{_SHEET_MARK}{_cell_text(grid.name)}\n{body}\n")
    return "".join(parts)


class _Budget:
    """What a workbook has unfolded into so far. A few bytes can stand for a million cells."""

    def __init__(self) -> None:
        self._cells = self._characters = 0

    def spend(self, cells: int = 0, characters: int = 0) -> None:
        self._cells += cells
        self._characters += characters
        if self._cells > MAX_CELLS or self._characters > MAX_BYTES:
            raise BadInputError("list-workbook-too-large")


def _tab_separated(grid: Grid, budget: _Budget) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    written = 0
    for number, cells in _filled_rows(grid, budget):
        text.write("\n" * (number - written))
        writer.writerow(cells)
        written = number + 1
    return text.getvalue().rstrip()


def _filled_rows(grid: Grid, budget: _Budget) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds something of its own gets the value of the merged cells that span it."""
    starting: defaultdict[int, list[Merge]] = defaultdict(list)
    for merge in grid.merges:
        starting[merge.top].append(merge)
    spanning: dict[int, tuple[int, str]] = {}
    for number, row in enumerate(grid.rows):
        budget.spend(cells=len(row) or 1)
        if not any(row):
            continue
        budget.spend(characters=sum(len(value) for value in row if isinstance(value, str)))
        cells = [_cell_text(value) for value in row]
        spanning = {column: span for column, span in spanning.items() if span[0] >= number}
        for column, (_, value) in spanning.items():
            budget.spend(cells=max(1, column + 1 - len(cells)), characters=len(value))
            cells += [""] * (column + 1 - len(cells))
            cells[column] = value
        for merge in starting.get(number, ()):
            if merge.column < len(cells):
                spanning[merge.column] = (merge.bottom, cells[merge.column])
        yield number, cells


def _cell_text(value: object) -> str:
    """A cell's text on one line, so that a row's number is its line's."""
    if value is None:
        return ""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return " ".join(str(value).splitlines())
