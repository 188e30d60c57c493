"""Delimited text as rows of cells, whatever the delimiter."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

DELIMITERS: Final = "\t;,|"
_DELIMITER_HINT: Final = re.compile(r'\A"?sep=.?"?[\t;,]*$', re.IGNORECASE | re.MULTILINE)


class Row(NamedTuple):
    number: int
    """The line on which it starts."""
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def without_delimiter_hint(text: str) -> str:
    """Blanks Excel's `sep=;` line."""
    return _DELIMITER_HINT.sub("", text)


def split_rows(text: str, delimiter: str) -> list[Row]:
    """The rows that hold anything."""
    try:
        rows = list(_rows(text, delimiter, strict=True))
    except csv.Error:
        # A stray quote would swallow every line after it, so each line stands alone.
        rows = [
            Row(number, row.cells)
            for number, line in enumerate(text.split("\n"), 1)
            for row in _rows(line[: csv.field_size_limit()], delimiter, strict=False)
        ]
    return rows


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    start = 1
    for cells in reader:
        if any(cell.strip() for cell in cells):
            yield Row(start, [cell.strip() for cell in cells])
        start = reader.line_num + 1
