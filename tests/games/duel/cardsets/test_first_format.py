"""A set made for release 0.1.0 gives the same cards, though built-in ones have changed since."""

import json
from pathlib import Path

import msgspec
import pytest

from nightstand.games.duel.cards.check import CardError
from nightstand.games.duel.cards.pool import built_in, first_edition
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.editing import with_card
from nightstand.games.duel.cardsets.sheet_writer import set_csv
from nightstand.games.duel.cardsets.textfile import set_text
from nightstand.games.duel.decks import check_deck
from tests.games.duel.cardsets.test_files import WRITERS, read

replace = msgspec.structs.replace
RETUNED = [card for card, record in first_edition().items() if record != built_in()[card]]
GRIFFIN = CardRecord(id="own-griffin", name="Griffin", kind="monster", atk=9, hp=1)
# Byte for byte what that release put on a shelf.
SHELVED = (
    b'{"name":"Ours","cards":[{"id":"own-griffin","name":"Griffin","kind":"monster","atk":9,'
    b'"hp":1}],"format":1}'
)


def cards_in(text):
    return read(text)[0].cards


def test_no_card_of_the_first_edition_is_gone_or_of_another_kind():
    assert len(first_edition()) == 106
    assert all(built_in()[card].kind == old.kind for card, old in first_edition().items())


@pytest.mark.parametrize("stated", [{}, {"format": 1}])
def test_a_partial_change_inherits_no_retuned_field(stated):
    changes = [{"name": built_in().name(card), "tags": ["ours"]} for card in RETUNED]
    cardset, notes = read(json.dumps({**stated, "cards": changes}))
    assert len(RETUNED) > 10
    assert cardset.cards == tuple(replace(first_edition()[c], tags=("ours",)) for c in RETUNED)
    assert any("state format 2" in note["message"] for note in notes)


def test_a_sheet_inherits_by_the_format_that_it_states():
    rows = "Name,Tags\nRiptide,ours\n"
    assert cards_in(rows) == (replace(first_edition()["riptide"], tags=("ours",)),)
    today = cards_in(f"Ours,Nightstand card set format 2\n{rows}")
    assert today == (replace(built_in()["riptide"], tags=("ours",)),) != cards_in(rows)


@pytest.mark.parametrize(
    ("text", "card_id"),
    [
        ("Name,Kind,ATK,HP\nGriffin,Monster,9,1", "own-griffin"),
        ("Name,Kind,ATK,HP,Id\nGriffin,Monster,9,1,own-griffin", "own-griffin"),
        ("Name,Kind,ATK,HP,Id\nGriffin,Monster,9,1,7", "7"),
        ("Name,Kind,ATK,HP,Id\nGriffin,Monster,9,1,griffin", "griffin"),
        ('format = 1\n[[card]]\nname = "Griffin"\nkind = "monster"\natk = 9\nhp = 1', GRIFFIN.id),
    ],
)
def test_an_own_card_keeps_its_identity_when_a_built_in_one_takes_its_name(text, card_id):
    cardset, _ = read(text)
    assert cardset.cards == (replace(GRIFFIN, id=card_id),)
    assert check_deck("3 Griffin", cardset.pool()).cards == {card_id: 3}


def test_other_own_cards_still_mean_it_by_that_name():
    rows = "Name,Kind,ATK,HP,Evolves by,Bases\nGriffin,Monster,9,1\nKing,Monster,9,9,morph,griffin"
    assert cards_in(rows)[1].bases == ("own-griffin",)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_shelved_namesake_survives_todays_files(kind):
    cardset = msgspec.json.decode(SHELVED, type=CardSet)
    king = {"name": "King", "kind": "monster", "hp": 9, "evolves_by": "fuse"}
    cardset, _ = with_card(cardset, {**king, "bases": ["griffin", "own-griffin"]})
    assert cardset.pool()["griffin"] == built_in()["griffin"]
    assert cards_in(WRITERS[kind](cardset, "en")) == (GRIFFIN, cardset.cards[1])


def test_a_shelved_namesake_can_be_edited_but_no_new_one_made():
    fields = {"name": "Griffin", "kind": "monster", "atk": 2, "hp": 1}
    edited, _ = with_card(msgspec.json.decode(SHELVED, type=CardSet), {**fields, "id": GRIFFIN.id})
    assert edited.cards == (replace(GRIFFIN, atk=2),)
    with pytest.raises(CardError):
        with_card(CardSet("New"), fields)


def test_a_newer_built_in_card_can_be_changed_like_any_other():
    changed = (replace(built_in()["griffin"], atk=9),)
    assert cards_in("Name,ATK\nGriffin,9") == changed
    assert cards_in('format = 2\n[[card]]\nname = "Griffin"\nkind = "monster"\natk = 9') == changed


def test_new_files_state_format_2():
    assert "\nformat = 2\n" in set_text(CardSet("Ours"))
    assert b"Nightstand card set format 2" in set_csv(CardSet("Ours"))


@pytest.mark.parametrize("name", ["cards.toml", "cards.csv"])
def test_the_stored_samples_of_format_2_open(name):
    cat, griffin = cards_in((Path(__file__).parents[3] / "stored/card-files-2" / name).read_bytes())
    assert (cat.id, cat.flavour, cat.abilities[0].once) == ("own-moon-cat", "It naps by day.", True)
    assert cat.abilities[0].effects[1].cards == ("sprout",)
    assert (griffin.id, griffin.atk, griffin.hp) == ("griffin", 9, 6)
