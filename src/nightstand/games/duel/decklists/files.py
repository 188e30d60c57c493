"""Any file that a list of cards comes in, as text. A workbook becomes tab-separated sheets."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final, NamedTuple

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.decklists.decoding import decode, tidy

MAX_BYTES: Final = 1_000_000
MAX_UNPACKED_BYTES: Final = 4_000_000
_MAX_CELLS: Final = 1_200_000
"""Counts empty rows and cells too. One sheet formatted down to its last row still fits."""

_SHEET_MARK: Final = "\x1c"
"""ASCII's file separator, which starts the line that names a sheet."""
_CONTROL: Final = re.compile(r"[\0-\x08\x0e-\x1b]")
_CODE_FENCE: Final = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
"""Comes along when a list is copied from a chat or a manual."""
_PICTURES: Final = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_DOCUMENTS: Final = (b"%PDF", b"{\\rtf")
_OLD_OFFICE: Final = b"\xd0\xcf\x11\xe0"


class Sheet(NamedTuple):
    name: str
    text: str


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file_text(file.read(MAX_BYTES + 1))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise BadInputError("list-file-unopened", file=str(path), cause=cause) from None


def file_text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise BadInputError("list-too-large")
    if data.startswith(b"PK\x03\x04"):
        return _workbook_text(data)
    if data.startswith(_PICTURES):
        raise BadInputError("list-is-picture")
    if data.startswith(_DOCUMENTS):
        raise BadInputError("list-is-document")
    if data.startswith(_OLD_OFFICE):
        raise BadInputError("list-is-other-workbook")
    return plain_text(decode(data))


def plain_text(text: str) -> str:
    if len(text) > MAX_BYTES:
        raise BadInputError("list-too-large")
    text = tidy(text)
    if _CONTROL.search(text):
        raise BadInputError("list-is-binary")
    return _CODE_FENCE.sub("", text)


def sheets(text: str) -> list[Sheet]:
    """The sheets of what was a workbook. Any other text is one sheet with no name."""
    if not text.startswith(_SHEET_MARK):
        return [Sheet("", text)]
    parts = (part.partition("\n") for part in text.split(_SHEET_MARK)[1:])
    return [Sheet(name, body) for name, _, body in parts]


def _workbook_text(data: bytes) -> str:
    try:
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions, none of which hold a value.
            warnings.simplefilter("ignore")
            _check_archive(data)
            return plain_text("".join(_sheet_texts(data)))
    except BadInputError:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise nearly every built-in error.
        raise BadInputError("list-workbook-damaged") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
    # zipfile never unpacks more than a member declares, so the declared sizes are a true bound.
    if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise BadInputError("list-workbook-too-large")
    names = {member.filename for member in members}
    if "word/document.xml" in names:
        raise BadInputError("list-is-document")
    if not any(name.startswith("xl/") for name in names):
        raise BadInputError("list-is-other-workbook")


def _sheet_texts(data: bytes) -> Iterator[str]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    cells = characters = 0
    for sheet in book.worksheets:
        # Some programs declare a wrong size, which would cut rows off.
        sheet.reset_dimensions()
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        for row in sheet.iter_rows(values_only=True):
            cells += len(row) or 1
            if any(row):
                characters += writer.writerow(_cell_texts(row))
            else:
                text.write("\n")
            if cells > _MAX_CELLS or characters > MAX_BYTES:
                raise BadInputError("list-workbook-too-large")
        if body := text.getvalue().rstrip():
            yield f"{_SHEET_MARK}{sheet.title}\n{body}\n"


def _cell_texts(row: Iterable[object]) -> Iterator[str]:
    """Each on one line, so that a row's number is its line's."""
    for value in row:
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        yield "" if value is None else " ".join(str(value).splitlines())
