"""OpenDocument spreadsheets, through calamine.

calamine does not tell of merged cells, and it unfolds every repeated cell at once: running out of
memory there would end the process. So the XML is first walked for its merges and its size.
"""

import io
import zipfile
from collections.abc import Iterator
from typing import Final
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import sax
from python_calamine import CalamineWorkbook, SheetVisibleEnum

from nightstand.engine.refusal import BadInputError
from nightstand.files.limits import MAX_CELLS, MAX_UNPACKED_BYTES
from nightstand.files.sheets import Grid, Merge

_CELLS: Final = ("table:table-cell", "table:covered-table-cell")
_VALUES: Final = (
    "value",
    "value-type",
    "string-value",
    "date-value",
    "time-value",
    "boolean-value",
)


def ods_grids(content: bytes) -> Iterator[Grid]:
    """Each sheet, from the archive's `content.xml`."""
    layout = _Layout()
    sax.parseString(content, layout, forbid_dtd=True)
    try:
        book = CalamineWorkbook.from_filelike(_archive_of(content))
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's panic, which cannot be imported.
            raise
        raise BadInputError("list-workbook-damaged") from None
    for about in book.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible:
            yield Grid(about.name, hidden=True)
        else:
            rows = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            yield Grid(about.name, rows, layout.merges.get(about.name, ()))


def _archive_of(content: bytes) -> io.BytesIO:
    """A new archive with only the content that was checked for size."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    packed.seek(0)
    return packed


class _Layout(ContentHandler):
    """Collects each sheet's merged cells, and refuses sheets that would unfold too far."""

    def __init__(self) -> None:
        super().__init__()
        self.merges: dict[str, list[Merge]] = {}
        self._sheet: list[Merge] = []
        self._open: set[str] = set()
        self._row = self._column = self._width = self._height = 0
        self._rows = self._columns = 1
        """How often the open row and the open cell are repeated."""
        self._earlier_cells = self._characters = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        part = "cell" if name in _CELLS else name
        if part in ("table:table", "table:table-row", "cell"):
            if part in self._open:
                raise ValueError("a table inside a table")
            self._open.add(part)
        if name == "table:table":
            self._earlier_cells += self._width * self._height
            self._row = self._width = self._height = 0
            self._sheet = self.merges.setdefault(attrs.get("table:name", ""), [])
        elif name == "table:table-row":
            self._column, self._rows = 0, _count(attrs, "table:number-rows-repeated")
        elif name in _CELLS:
            self._start_cell(attrs)
        elif name == "text:s":
            self._hold(_count(attrs, "text:c"))

    def characters(self, content: str) -> None:
        if "cell" in self._open:
            self._hold(len(content))

    def endElement(self, name: str) -> None:
        self._open.discard("cell" if name in _CELLS else name)
        if name == "table:table-row":
            self._row += self._rows
        elif name in _CELLS:
            self._column += self._columns

    def _start_cell(self, attrs: AttributesImpl) -> None:
        self._columns = _count(attrs, "table:number-columns-repeated")
        if (spanned := _count(attrs, "table:number-rows-spanned")) > 1:
            self._sheet.append(Merge(self._column, self._row, self._row + spanned - 1))
        keys = ("table:formula", *(f"office:{value}" for value in _VALUES))
        if values := [attrs[key] for key in keys if key in attrs]:
            self._hold(sum(map(len, values)))

    def _hold(self, characters: int) -> None:
        """The open cell holds this much, so its sheet reaches at least as far as the cell."""
        self._width = max(self._width, self._column + self._columns)
        self._height = self._row + self._rows
        self._characters += characters * self._rows * self._columns
        cells = self._earlier_cells + self._width * self._height
        if cells > MAX_CELLS or self._characters > MAX_UNPACKED_BYTES:
            raise BadInputError("list-workbook-too-large")


def _count(attrs: AttributesImpl, key: str) -> int:
    if (count := int(attrs.get(key, "1"))) < 1:
        raise ValueError(f"{key} is under 1")
    return count
