import io
import subprocess
import sys
import zipfile

import pytest

from nightstand.engine.refusal import BadInputError
from nightstand.files.limits import MAX_BYTES
from nightstand.files.text import file_text
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.reading.reader import read_deck
from tests.support.decklists import SAMPLES, workbook

ROWS = [["Qty", "Card"], [3, "Elf"], [2.0, "Siren"]]


def read(data):
    return read_deck(file_text(data), pool_for(None))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
@pytest.mark.parametrize(
    "text", ["3 Forêt des fées\n1 Dragon’s Lair\n2 Orc", "Forêt des fées;3\nDragon’s Lair;1\nOrc;2"]
)
def test_encoding_and_line_ends_change_nothing(text, encoding, line_end):
    deck = read(text.replace("\n", line_end).encode(encoding))
    assert (deck.cards, deck.notes) == ({"fairy-forest": 3, "dragons-lair": 1}, [])
    assert [problem["line"] for problem in deck.problems] == [3]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_cod_file_is_read_whatever_encoding_it_declares(encoding):
    text = (SAMPLES / "cockatrice.cod").read_text("utf-8")
    deck = read(text.replace("Dragon's", "Dragon’s").encode(encoding))
    assert deck == read(text.encode())
    assert deck.name == "Moonlit Rush"


def test_a_workbook_is_read_under_a_title_and_names_rows_by_number():
    deck = read(
        workbook(Deck=[["Moonlit Rush"], [], *[[None, *row] for row in ROWS], [None, 1, "Orc"]])
    )
    assert (deck.name, deck.cards) == ("Moonlit Rush", {"elf": 3, "siren": 2})
    assert [problem["line"] for problem in deck.problems] == [6]


def test_a_workbook_of_one_column_is_a_list():
    assert read(workbook(Deck=[["3 Elf"], ["Siren x2"]])).cards == {"elf": 3, "siren": 2}


def test_every_sheet_is_read_or_named():
    deck = read(
        workbook(
            Cover=[["For my birthday"]],
            Monsters=ROWS,
            Fields=[[1, "Mountains"]],
            Sideboard=[[1, "Cass"]],
            Older=[[3, "Dragon"]],
        )
    )
    assert deck.cards == {"elf": 3, "siren": 2, "mountains": 1}
    for note, named in zip(deck.notes, ["Cover", "Cass", "Older"], strict=True):
        assert named in note["message"]


def rezipped(change):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Deck=ROWS))) as source,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, change(data) if name.endswith("sheet1.xml") else data)
    return packed.getvalue()


LAUGHS = b'<!DOCTYPE d [<!ENTITY a "ha"><!ENTITY b "&a;&a;&a;&a;&a;&a;">]>'
REFUSED = {
    "over 1 MB": (lambda: b"3 Elf\n".ljust(MAX_BYTES + 1), "too-large"),
    "endless list": (lambda: b"3 Elf\n" * 100_000, "too-long"),
    "endless line": (lambda: b"3 Elf" + b"(" * 500_000, "line-too-long"),
    "empty": (lambda: b"\xef\xbb\xbf \n", "is-empty"),
    "prose": (lambda: b"Dear Gran,\nthank you for the socks.", "has-no-cards"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n", "is-picture"),
    "pdf": (lambda: b"%PDF-1.7", "is-document"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", "is-other-workbook"),
    "binary": (lambda: bytes(range(256)), "is-binary"),
    "cut workbook": (lambda: workbook(Deck=ROWS)[:900], "workbook-damaged"),
    "zip bomb": (lambda: rezipped(lambda xml: xml + b" " * 5_000_000), "workbook-too-large"),
    "far row": (
        lambda: rezipped(lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999999"')),
        "workbook-too-large",
    ),
    "entities in a sheet": (lambda: rezipped(lambda xml: LAUGHS + xml), "workbook-damaged"),
    "xml bomb": (lambda: LAUGHS + b'<d><card name="&b;"/></d>', "xml-entities"),
    "cut xml": (lambda: (SAMPLES / "cockatrice.cod").read_bytes()[:200], "xml-damaged"),
    "deep xml": (lambda: b"<a>" * 100_000 + b"</a>", "too-deep"),
    "half a character": (lambda: rb'{"\ud800": 3}', "broken-character"),
    "deep json": (lambda: b"[" * 100 + b"]" * 100, "too-deep"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_decklist_is_refused_with_its_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(BadInputError) as refused:
        read(make())
    assert refused.value.refusal.code == f"list-{cause}"


def test_a_ready_deck_does_not_import_the_reader():
    script = (
        "import sys, nightstand; nightstand.Game('duel', decks=['basic', 'basic']);"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"nightstand.games.duel.decks.reading.reader", "rapidfuzz", "defusedxml", "openpyxl"}
    assert "nightstand.games.duel.decks.legality" in loaded
    assert not heavy.intersection(loaded)
