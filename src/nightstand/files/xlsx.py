"""XLSX workbooks, through openpyxl. It streams rows, so a far-off cell costs no memory."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Final

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import column_index_from_string

from nightstand.engine.refusal import BadInputError
from nightstand.files.sheets import Grid, Merge

_MERGE: Final = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})""")


def xlsx_grids(data: bytes, parts: Mapping[str, bytes]) -> Iterator[Grid]:
    """Each sheet, with the last computed value of each formula. `parts` is `data`, unpacked."""
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    paths = [(sheet.name, link.target) for sheet, link in reader.parser.find_sheets()]
    if len({path for _, path in paths}) < len(paths):
        # One part would be parsed again for every sheet that claims it.
        raise BadInputError("list-workbook-damaged")
    reader.read()
    for sheet in reader.wb.worksheets:
        if sheet.sheet_state != "visible":
            yield Grid(sheet.title, hidden=True)
            continue
        # Some programs declare a wrong size, which would cut rows off.
        sheet.reset_dimensions()
        merges = _merges(parts[dict(paths)[sheet.title]])
        yield Grid(sheet.title, sheet.iter_rows(values_only=True), merges)


def _merges(sheet: bytes) -> list[Merge]:
    """A sheet's merged cells. openpyxl gives them only for a sheet that it holds whole."""
    return [
        Merge(column_index_from_string(column.decode()) - 1, int(top) - 1, int(bottom) - 1)
        for column, top, bottom in _MERGE.findall(sheet)
    ]
