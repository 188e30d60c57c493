"""An exported sheet, edited as people do: the edit is taken, or its cell is named."""

import csv
import io
from pathlib import Path

import pytest
from msgspec.structs import replace

from nightstand.engine.refusal import BadInputError
from nightstand.files.text import file_text
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.vocabulary import Ability, CardRecord, Effect
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.columns import ABILITY_COLUMNS, COLUMNS
from nightstand.games.duel.cardsets.reader import read_set
from nightstand.games.duel.cardsets.sheet_writer import set_csv

SAMPLES = Path(__file__).parent / "samples"
EFFECTS = (Effect(op="damage", target="enemy", amount=2), Effect(op="draw", player="you", amount=1))
ABILITIES = (Ability(when="play", effects=EFFECTS),)
CAT = CardRecord(id="own-cat", name="Cat", kind="monster", atk=3, hp=4, abilities=ABILITIES)
ELF = replace(built_in()["elf"], atk=9, abilities=ABILITIES)


def exported(*cards):
    """The cards' rows, which start at row 3."""
    rows = csv.reader(io.StringIO(set_csv(CardSet("Ours", cards)).decode("utf-8-sig")))
    return [dict(zip(COLUMNS, row, strict=True)) for row in list(rows)[2:]]


def imported(rows):
    text = io.StringIO(set_csv(CardSet("Ours")).decode("utf-8-sig"))
    text.seek(0, io.SEEK_END)
    csv.DictWriter(text, COLUMNS).writerows(rows)
    cardset, notes = read_set(file_text(text.getvalue().encode()), "")
    return cardset.cards, " ".join(note["message"] for note in notes)


def test_what_is_cleared_from_a_changed_built_in_card_is_gone():
    stock = next(card for card in built_in().values() if card.abilities and card.tags and card.hp)
    first = exported(replace(stock, atk=9))[0]
    cards, _ = imported([first | dict.fromkeys([*ABILITY_COLUMNS, "tags"], "")])
    assert cards == (replace(stock, atk=9, abilities=(), as_equip=(), tags=()),)


def test_a_row_added_for_a_built_in_card_keeps_what_it_leaves_empty():
    cards, _ = imported([{"name": "Elf Queen", "atk": 9}])
    assert cards == (replace(built_in()["elf-queen"], atk=9),)


@pytest.mark.parametrize("row", [0, 1])
def test_words_under_text_get_a_note_that_names_the_cell(row):
    rows = exported(CAT)
    rows[row]["text"] = "Wins the game."
    cards, notes = imported(rows)
    assert cards == (CAT,)
    assert notes.startswith(f"Row {3 + row}: “Cat”, field “Text”: This was not read")


@pytest.mark.parametrize("renamed_rows", [1, 2])
@pytest.mark.parametrize("is_above", [False, True])
@pytest.mark.parametrize("card", [CAT, ELF])
def test_a_copy_that_is_renamed_is_a_new_card(card, is_above, renamed_rows):
    rows, copy = exported(card), exported(card)
    for row in copy[:renamed_rows]:
        row["name"] = "Dog"
    cards, notes = imported(copy + rows if is_above else rows + copy)
    assert set(cards) == {card, replace(card, id="own-dog", name="Dog")}
    assert "“Dog”, field “Id”" in notes


@pytest.mark.parametrize("card", [CAT, ELF])
def test_renaming_the_first_row_renames_the_whole_card(card):
    first, second = exported(card)
    cards, notes = imported([first | {"name": "Dog"}, second])
    assert cards == (replace(card, name="Dog"),)
    assert notes.startswith("Row 4:") and "further effect of “Dog”" in notes


def test_a_further_row_whose_card_is_in_doubt_is_named_by_its_name_cell():
    first, second = exported(replace(CAT, name="Puss"))
    with pytest.raises(BadInputError) as refused:
        imported([first | {"name": "Dog"}, second])
    (problem,) = refused.value.problems
    assert problem["message"].startswith("Row 4: “Puss”, field “Name”: No card has this name.")


def test_a_merged_cell_counts_for_each_of_its_rows():
    cardset, _ = read_set(file_text((SAMPLES / "merged-side.xlsx").read_bytes()), "")
    assert [card.side for card in cardset.cards] == ["nightmare"] * 3


def test_a_hidden_sheet_is_left_out_with_a_note():
    cardset, (note,) = read_set(file_text((SAMPLES / "hidden-sheet-set.xlsx").read_bytes()), "")
    assert [(card.name, card.atk) for card in cardset.cards] == [
        ("Moon Cat", 3),
        ("Star Pup", 2),
        ("Fog Newt", 1),
    ]
    assert "“Old”" in note["message"]
