import csv
import io

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from nightstand.engine.refusal import BadInputError
from nightstand.files.text import file_text
from nightstand.games.duel.cards.pool import built_in, first_edition
from nightstand.games.duel.cards.vocabulary import Ability, CardRecord, Effect
from nightstand.games.duel.cardsets.cardset import MAX_CARDS, CardSet
from nightstand.games.duel.cardsets.reader import read_set
from nightstand.games.duel.cardsets.sheet_writer import set_csv, set_xlsx
from nightstand.games.duel.cardsets.textfile import set_text
from nightstand.locales import LANGUAGES, render
from tests.support.decklists import workbook

replace = msgspec.structs.replace
WRITERS = {
    "toml": lambda cardset, language: set_text(cardset, language).encode(),
    "csv": set_csv,
    "xlsx": set_xlsx,
}
ROWS = [
    ["Name", "Kind", "Tags", "ATK", "HP", "When", "Effect", "Target", "Amount", "Player"],
    ["Chat doré", "Monster", "Beast, Light", 3, 4, "play", "damage", "enemy", 2, ""],
    ["", "", "", "", "", "", "draw", "", 1, "you"],
]
CAT = CardRecord(
    id="own-chat-dore",
    name="Chat doré",
    kind="monster",
    tags=("beast", "light"),
    atk=3,
    hp=4,
    abilities=(
        Ability(
            when="play",
            effects=(
                Effect(op="damage", target="enemy", amount=2),
                Effect(op="draw", player="you", amount=1),
            ),
        ),
    ),
)


def read(data):
    return read_set(file_text(data.encode() if isinstance(data, str) else data), "Mine")


def mistakes(data):
    with pytest.raises(BadInputError) as refused:
        read(data)
    error = refused.value
    return [problem["message"] for problem in error.problems] or [
        render(error.refusal.as_message())
    ]


def delimited(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("kind", WRITERS)
def test_every_mechanic_comes_back_from_a_file(kind):
    copies = [replace(c, id=f"own-{c.id}", name=f"My {c.id}") for c in built_in().values()]
    cardset = CardSet("Rêves", tuple(copies))
    assert read(WRITERS[kind](cardset, "en")) == (cardset, [])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", WRITERS)
def test_what_a_change_takes_away_stays_away(kind, language):
    stock = built_in()
    bare = {"side": "neutral", "tags": (), "evolves_by": None, "bases": (), "abilities": ()}
    cards = (
        replace(stock["elf-queen"], atk=0, **bare),
        replace(stock["shadow-cloak"], as_equip=()),
        replace(stock["full-moon"], lasting=False, abilities=(), name="New, Moon"),
        replace(CAT, evolves_by="fuse", bases=("full-moon", "cass-cassandra")),
    )
    assert read(WRITERS[kind](CardSet("Bare", cards), language)) == (CardSet("Bare", cards), [])


FORMULAS = ["=1+1", "+SUM(A1)", "-2+3", "@cmd", "'=quoted", "a;=2", "#N/A!"]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_exported_cells_never_become_formulas(kind):
    cards = [
        replace(CAT, id=f"own-{n}", name=name, tags=("=x",)) for n, name in enumerate(FORMULAS)
    ]
    cardset = CardSet("=NOW()", tuple(cards))
    data = WRITERS[kind](cardset, "en")
    if kind == "xlsx":
        cells = [cell for row in load_workbook(io.BytesIO(data)).active for cell in row]
        assert {cell.data_type for cell in cells} == {"s", "n"}
        texts = [cell.value for cell in cells if cell.data_type == "s"]
    else:
        lines = data.decode("utf-8-sig").splitlines()
        texts = [c for mark in ",;" for row in csv.reader(lines, delimiter=mark) for c in row]
    assert not [text for text in texts if text.startswith(tuple("=+-@"))]
    assert read(data)[0] == cardset


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_reads_alike_however_it_was_saved(encoding, line_end, delimiter):
    text = delimited(ROWS, delimiter=delimiter, lineterminator=line_end)
    assert read(text.encode(encoding)) == (CardSet("Mine", (CAT,)), [])


def test_a_title_empty_rows_and_letter_case_change_nothing():
    header, first, second = ([str(cell).upper() for cell in row] for row in ROWS)
    rows = [["Our cards"], [], header, [""] * 10, ["Chat doré", *first[1:]], [], second]
    for data in (delimited(rows), workbook(Cards=[[None, *row] for row in rows])):
        assert read(data) == (CardSet("Our cards", (CAT,)), [])


def test_a_further_effect_may_repeat_the_cells_above_it():
    filled = [*ROWS[:2], [*ROWS[1][:6], *ROWS[2][6:]]]
    assert read(delimited(filled))[0].cards == (CAT,)


def test_a_sheet_may_be_in_french_or_spanish():
    french = read("Nom;Genre;Éléments;Attaque;PV\nChat doré;Monstre;Bête/Lumière;3;4,0")
    spanish = read("Nombre;Tipo;Elementos;Ataque;Vida\nChat doré;Monstruo;Bestia, Luz;3;4")
    assert french == spanish == (CardSet("Mine", (replace(CAT, abilities=()),)), [])


def test_an_owner_enters_only_the_printed_numbers():
    cardset, (note, _) = read('Card,ATK,HP\nelf queen,"1,200",1500')
    assert cardset.cards == (replace(first_edition()["elf-queen"], atk=1200, hp=1500),)
    assert "changes the built-in card Elf Queen" in note["message"]


def test_cards_name_each_other_by_name_in_any_order():
    text = (
        "Name,Kind,ATK,HP,Evolves by,Bases\nBig,monster,5,5,Fusion,small + Elf\nSmall,monster,1,1"
    )
    assert read(text)[0].cards[0].bases == ("own-small", "elf")


def test_what_is_left_out_is_named():
    rows = [["Name", "ATK", "HP", "Rarity", "Ability", "Image"], ["Monsters"]]
    rows += [["Cat", 1, 2, "rare", "Purrs", "C:\\cat.png"]]
    cardset, notes = read(workbook(Monsters=rows, Ideas=[["a dog?"]]))
    assert [(card.name, card.kind, card.picture) for card in cardset.cards] == [
        ("Cat", "monster", "")
    ]
    said = " ".join(note["message"] for note in notes)
    assert all(word in said for word in ("Rarity", "“Monsters”", "Ability", "Image", "Ideas"))


def test_each_mistake_names_its_row_its_column_and_the_fix():
    rows = [
        *ROWS[:2],
        ["", "", "", "", "", "", "draw", "", 99, "you"],
        ["Dog", "Pet", "", 1, 1],
        ["Eel", "Monster", "", "lots", 1],
        ["Fox", "Monster", "", 1, ""],
        ["", "Monster", "", 1, 1],
        ["Owl", "Trick", "", "", "", "play", "heal", "", 1],
        ["Bat", "Monster", "", 1, 1],
        ["BAT", "Monster", "", 2, 2],
    ]
    assert mistakes(delimited(rows)) == [
        "Row 3: “Chat doré”, field “Amount”: Use a whole number from 1 to 10.",
        "Row 4: “Dog”, field “Kind”: Use one of these: "
        "dreamweaver, equip, field, human, monster, shadow, trap, trick.",
        "Row 5: “Eel”, field “ATK”: Use a whole number.",
        "Row 6: “Fox”, field “HP”: Use a whole number from 1 to 9,999.",
        "Row 7: “?”, field “Name”: This is missing. Fill it in.",
        "Row 8: “Owl”, field “Target”: This is missing. Fill it in.",
        "Row 10: “BAT”, field “Name”: Another card has this name. "
        "Pick another name, or change that card instead.",
    ]


TEXT = """format = 1

[[card]]
name = "Cat"
kind = "monster"
atk = 1
hp = 2
[[card.abilities]]
when = "play"
effects = [{ op = "draw", player = "you", amount = 1 }]
"""


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("hp = 2", "hp = 0", "Line 7: “Cat”, field “hp”: Use a whole number from 1"),
        ("atk", "atack", "Line 6: “Cat”, field “atack”: There is no such field."),
        ("amount = 1", "amount = 0", "Line 10: “Cat”, field “amount”: This is missing."),
        ('"draw"', '"__import__"', "Line 10: “Cat”, field “op”: Use one of these:"),
        ('"Cat"', "Cat", "Line 4 cannot be read: name = Cat."),
        ("format = 1", "format = 3", "This card set is in format 3"),
        ("format = 1", "colour = 2", "“colour” has no meaning"),
        ("atk = 1", "atk = " + "[" * 5000, "Line 10 cannot be read"),
    ],
)
def test_a_mistake_in_a_text_file_names_its_line(old, new, mistake):
    (message,) = mistakes(TEXT.replace(old, new))
    assert message.startswith(mistake)


def test_a_text_file_survives_a_word_processor():
    typed = TEXT.replace('"Cat"', "“Cat”").replace("kind", "Kind").replace("monster", "Monster")
    assert read(typed.replace("\n", "\r\n").encode("utf-16")) == read(TEXT)


@pytest.mark.parametrize("count", [MAX_CARDS + 1, 20_000])
def test_too_many_cards_are_refused(count):
    (message,) = mistakes("Name,Kind\n" + "".join(f"Card {n},Trick\n" for n in range(count)))
    assert f"at most {MAX_CARDS} cards" in message


CELLS = st.sampled_from(["", "Elf", "Cat", "none", "2", "-", "shadow", "always", "boost", "yes"])


@given(st.lists(st.lists(CELLS, min_size=9, max_size=9), max_size=4))
def test_any_sheet_is_read_or_refused_in_words(rows):
    header = ["Name", "Kind", "HP", "Bases", "As Equip", "When", "If", "Effect", "Id"]
    try:
        cardset, _ = read(delimited([header, *rows]))
    except BadInputError as error:
        assert render(error.refusal.as_message())
    else:
        assert all(card.id in cardset.pool() for card in cardset.cards)


def test_a_code_fence_and_a_total_row_are_no_cards_and_a_missing_atk_is_noted():
    saved = b"```csv\nName,Kind,ATK,HP\nWall,Monster,,9\nTotal,,0,9\n```\n"
    cardset, notes = read_set(file_text(saved), "")
    assert [(card.name, card.atk, card.hp) for card in cardset.cards] == [("Wall", 0, 9)]
    assert sorted(note["message"] for note in notes) == [
        "Row 3: “Wall”, field “ATK”: This is missing, and was read as 0.",
        "Row 4: “Total 0 9” was left out, since it is no card.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        r'{"cards": [{"name": "Cat", "kind": "\ud800"}]}',
        r'[{"name": "Cat", "abilities": [{"effects": [{"cards": ["\ud800"]}]}]}]',
        r'{"\ud800": 1, "cards": [{"name": "Elf"}]}',
    ],
)
def test_half_a_character_is_refused_in_words(text):
    (message,) = mistakes(text)
    assert r"\ud800, which is half of a character" in message


def test_an_endless_dotted_key_is_refused_before_it_is_parsed():
    (message,) = mistakes("[[card]]\n" + "a." * 400_000 + "a = 1")
    assert message.startswith("Line 2 cannot be read")


def test_a_stat_may_be_in_scientific_notation():
    (card,) = read("Name,Kind,ATK,HP\nCat,Monster,1.20E+03,4e0")[0].cards
    assert (card.atk, card.hp) == (1200, 4)


@pytest.mark.parametrize("name", ["{Ours}", "[card]", "format = 2"])
@pytest.mark.parametrize("kind", WRITERS)
def test_a_set_comes_back_even_if_its_name_looks_like_another_format(kind, name):
    assert read(WRITERS[kind](CardSet(name, (CAT,)), "en")) == (CardSet(name, (CAT,)), [])
