"""Telling XLSX, ODS and XLS apart, and refusing a workbook that is damaged or too large."""

import io
import warnings
import zipfile
from collections.abc import Iterator

from nightstand.engine.refusal import BadInputError
from nightstand.files.limits import MAX_UNPACKED_BYTES, MAX_XML_TAGS
from nightstand.files.sheets import Grid, joined


def workbook_text(data: bytes) -> str:
    """The sheets of a ZIP archive or an old Office file, as `sheets.joined` writes them."""
    try:
        with warnings.catch_warnings():
            # openpyxl warns of styles and extensions, none of which hold a value.
            warnings.simplefilter("ignore")
            return joined(_grids(data))
    except BadInputError:
        raise
    except Exception:  # A damaged workbook makes the libraries raise nearly every built-in error.
        raise BadInputError("list-workbook-damaged") from None


def _grids(data: bytes) -> Iterator[Grid]:
    if not data.startswith(b"PK"):
        from nightstand.files.xls import xls_grids

        return xls_grids(data)
    parts = _unpacked(data)
    kind = parts.get("mimetype", b"")
    if "word/document.xml" in parts or b"opendocument.text" in kind:
        raise BadInputError("list-is-document")
    if b"opendocument.spreadsheet" in kind:
        if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
            raise BadInputError("list-is-other-workbook")
        from nightstand.files.ods import ods_grids

        return ods_grids(parts["content.xml"])
    if "xl/workbook.bin" in parts or not any(name.startswith("xl/") for name in parts):
        raise BadInputError("list-is-other-workbook")
    from nightstand.files.xlsx import xlsx_grids

    return xlsx_grids(data, parts)


def _unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
            raise BadInputError("list-workbook-too-large")
        if any(member.flag_bits & 1 for member in members):  # Locked with a password.
            raise BadInputError("list-is-other-workbook")
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise BadInputError("list-is-other-workbook")
        # Asking for the declared size keeps a member that lies about it from unpacking further.
        parts = {m.filename: archive.open(m).read(m.file_size) for m in members}
    if sum(part.count(b"<") for part in parts.values()) > MAX_XML_TAGS:
        raise BadInputError("list-workbook-too-large")
    return parts
