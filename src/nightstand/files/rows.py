"""Delimited text as rows of cells, whatever the delimiter."""

import csv
import io
import re
from collections.abc import Iterator
from typing import Final, NamedTuple

DELIMITERS: Final = "\t;,|"
_PADDING_KEPT: Final = 4
_DELIMITER_HINT: Final = re.compile(r'\A"?sep=.?"?[\t;,]*$', re.IGNORECASE | re.MULTILINE)


class Row(NamedTuple):
    """A row that holds something."""

    number: int
    """The line on which it starts."""
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Empty where the row has no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def without_delimiter_hint(text: str) -> str:
    """Blanks Excel's `sep=;` line."""
    return _DELIMITER_HINT.sub("", text)


def without_padding(text: str) -> str:
    """Shortens the run of empty cells that a spreadsheet puts at the end of each row."""
    lines = ((line, len(line.rstrip(f"{DELIMITERS} "))) for line in text.split("\n"))
    return "\n".join(line[: end + _PADDING_KEPT] if end else "" for line, end in lines)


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
        if "".join(cells).strip():
            yield Row(start, list(map(str.strip, cells)))
        start = reader.line_num + 1
