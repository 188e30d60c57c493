"""Any file that a list comes in, as text. A workbook becomes tab-separated sheets."""

import json
import re
from pathlib import Path
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.files.decoding import decode, tidy
from nightstand.files.limits import MAX_BYTES, MAX_LINES_WITH_BLANKS

_CONTROL: Final = re.compile(r"[\0-\x08\x0e-\x1b]")
_CODE_FENCE: Final = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
"""Comes along when a list is copied from a chat or a manual."""
_PICTURES: Final = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_DOCUMENTS: Final = (b"%PDF", b"{\\rtf")
_WORKBOOKS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_QUOTE_LENGTH: Final = 80


def excerpt(text: str) -> str:
    """The text made short enough to quote, on one line, with nothing that a terminal would obey."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(filter(str.isprintable, text))
    return text if len(text) <= _QUOTE_LENGTH else f"{text[:_QUOTE_LENGTH]}…"


def read_file(path: Path) -> str:
    """The text of the file at this path. Raises `BadInputError` with the cause."""
    try:
        with path.open("rb") as file:
            return file_text(file.read(MAX_BYTES + 1))
    except OSError as error:
        cause = error.strerror or type(error).__name__
        raise BadInputError("list-file-unopened", file=str(path), cause=cause) from None


def file_text(data: bytes) -> str:
    """The text of a file, whose format is told from its bytes and never from its name."""
    if len(data) > MAX_BYTES:
        raise BadInputError("list-too-large")
    if data.startswith(_WORKBOOKS):
        from nightstand.files.workbooks import workbook_text

        return plain_text(workbook_text(data))
    if data.startswith(_PICTURES) or data[4:12] in (b"ftypheic", b"ftypmif1", b"ftypavif"):
        raise BadInputError("list-is-picture")
    if data.startswith(_DOCUMENTS):
        raise BadInputError("list-is-document")
    return plain_text(decode(data))


def plain_text(text: str) -> str:
    """Pasted or decoded text, with one kind of line end. Refuses what is too long, or no text."""
    if len(text) > MAX_BYTES:
        raise BadInputError("list-too-large")
    text = tidy(text)
    if _CONTROL.search(text):
        raise BadInputError("list-is-binary")
    if text.count("\n") > MAX_LINES_WITH_BLANKS:
        # Empty rows down to the end of a sheet say nothing. A list's own limits come later.
        text = text.rstrip("\n\t ,;")
    return _CODE_FENCE.sub("", text)


def check_characters(document: object) -> None:
    """Refuses half of a surrogate pair, which JSON can spell but no text can hold."""
    try:
        json.dumps(document, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        code = f"\\u{ord(error.object[error.start]):04x}"
        raise BadInputError("list-broken-character", code=code) from None
