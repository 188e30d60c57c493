"""Excel's older XLS workbooks, through xlrd."""

import io
from collections.abc import Iterator, Sequence

import xlrd
from xlrd.compdoc import CompDoc

from nightstand.engine.refusal import BadInputError
from nightstand.files.sheets import Grid, Merge


def xls_grids(data: bytes) -> Iterator[Grid]:
    """Each sheet. Word's files and locked workbooks come in the same container, and are refused."""
    log = io.StringIO()
    try:
        container = CompDoc(data, logfile=log)
        _check_chains(container.SSAT)
        book = xlrd.open_workbook(
            file_contents=data, logfile=log, formatting_info=True, on_demand=True, ragged_rows=True
        )
    except Exception:  # xlrd raises nearly every built-in error at what is no workbook.
        is_word = "WordDocument".encode("utf-16-le") in data
        raise BadInputError("list-is-document" if is_word else "list-is-other-workbook") from None
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        rows = ([_value(cell) for cell in row] for row in sheet.get_rows())
        merges = [Merge(left, top, below - 1) for top, below, left, _ in sheet.merged_cells]
        yield Grid(sheet.name, rows, merges, hidden=bool(sheet.visibility))
        book.unload_sheet(index)


def _check_chains(following: Sequence[int]) -> None:
    """Refuses a file whose short sectors form a circle, which xlrd would follow for ever."""
    reached_from: dict[int, int] = {}
    for start in range(len(following)):
        sector = start
        while 0 <= sector < len(following) and sector not in reached_from:
            reached_from[sector] = start
            sector = following[sector]
        if reached_from.get(sector) == start:
            raise ValueError("a chain of sectors never ends")


def _value(cell: xlrd.sheet.Cell) -> object:
    """A cell's value. xlrd gives errors, booleans and dates as numbers, which pass for counts."""
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[int(cell.value)]
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(float(cell.value), 0)
    return cell.value
