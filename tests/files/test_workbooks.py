import io
import struct
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook

from nightstand.engine.refusal import BadInputError
from nightstand.files.sheets import Sheet, sheets
from nightstand.files.text import file_text

SAMPLES = Path(__file__).parent / "samples"


@pytest.mark.parametrize("name", ["deck.ods", "deck.xls"])
def test_rows_keep_their_numbers_merged_cells_fill_and_hidden_sheets_are_empty(name):
    assert sheets(file_text((SAMPLES / name).read_bytes())) == [
        Sheet("Lists", "", hidden=True),
        Sheet("My deck", "\n\tCount\tName\n\t3\tElf\n\t3\tDragon\n\t2\tSirène\n\t2\tWisp\n"),
    ]


def test_a_merged_title_or_a_tall_row_is_not_repeated():
    book = Workbook()
    book.active.append(["Rush"])
    book.active.append([3, "Elf"])
    for cells in ("A1:B1", "A2:A3", "B2:B3"):
        book.active.merge_cells(cells)
    book.save(saved := io.BytesIO())
    assert sheets(file_text(saved.getvalue()))[0].text.split() == ["Rush", "3", "Elf"]


def changed_ods(old, new):
    with (
        zipfile.ZipFile(SAMPLES / "deck.ods") as source,
        zipfile.ZipFile(packed := io.BytesIO(), "w") as target,
    ):
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (
            b"<table:table-row>",
            b'<table:table-row table:number-rows-repeated="999999">',
            "workbook-too-large",
        ),
        (b"Wisp", b'<text:s text:c="2000000000"/>', "workbook-too-large"),
        (b'spanned="2"', b'spanned="-2"', "workbook-damaged"),
        (b"</office:body>", b"", "workbook-damaged"),
        (b"opendocument.spreadsheet", b"opendocument.text", "is-document"),
        (b"</manifest:manifest>", b"<manifest:encryption-data/>", "is-other-workbook"),
    ],
)
def test_an_ods_file_that_cannot_be_read_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(BadInputError, match=f"list-{cause}"):
        file_text(changed_ods(old, new))


def test_an_xls_file_whose_short_sectors_run_in_a_circle_is_refused():
    data = bytearray((SAMPLES / "deck.xls").read_bytes())
    (first_table,) = struct.unpack_from("<i", data, 76)
    (directory,) = struct.unpack_from("<i", data, 48)
    # Points the table of short sectors at the workbook's own first sector, then blanks that.
    struct.pack_into("<ii", data, 60, 0, 1)
    data[512:1024] = bytes(512)
    struct.pack_into("<ii", data, 512 * (directory + 1) + 116, 1, 512)
    struct.pack_into("<i", data, 512 * (first_table + 1), -2)
    struct.pack_into("<i", data, 512 * (first_table + 1) + 4, -2)
    struct.pack_into("<ii", data, 512 * (directory + 1) + 128 + 116, 0, 100)
    with pytest.raises(BadInputError, match="is-other-workbook") as refused:
        file_text(bytes(data))
    assert "never ends" in str(refused.value.__context__)
