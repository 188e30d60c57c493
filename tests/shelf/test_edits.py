"""Edits that meet another device's, and files that name pictures."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.server import answer, refusal
from tests.support.shelves import PENGUIN, Shelf

FIRST_FORMAT = Path(__file__).parents[1] / "stored" / "format-1"


@pytest.fixture
def shelf(server):
    return Shelf(server)


def replace_set(shelf, file, set_id="set"):
    imported = answer(shelf.call("PUT", f"shelf/sets/{set_id}/file", content=file))
    return [note["words"]["id"] for note in imported["notes"]]


def exported(shelf):
    return shelf.call("GET", "shelf/sets/set/file?kind=csv").content


def test_a_file_with_no_pictures_takes_none_away(shelf):
    _, url = shelf.save_pictured_card()
    notes = replace_set(shelf, "Name,Kind,ATK,HP\nLaser Penguin,Monster,9,9")
    assert notes == ["shelf-picture-kept"]
    assert [(card["atk"], card["picture"]) for card in shelf.cards()] == [(9, url)]


def test_a_card_that_one_file_left_out_comes_back_with_its_picture(shelf):
    _, url = shelf.save_pictured_card()
    file = exported(shelf)
    replace_set(shelf, "Name,Kind,ATK,HP\nYeti,Monster,9,9")
    assert replace_set(shelf, file) == []
    assert shelf.cards()[0]["picture"] == url


def test_a_picture_that_cannot_be_found_gets_a_note_and_a_copy_stays(shelf):
    shelf.save_pictured_card()
    file = exported(shelf)
    replace_set(shelf, file, "copy")
    copied = shelf.cards("copy")
    answer(shelf.call("DELETE", "shelf/sets/set"))

    assert replace_set(shelf, file, "late") == ["shelf-picture-lost"]
    assert replace_set(shelf, file, "copy") == []
    assert shelf.cards("copy") == copied


def test_two_changes_to_a_built_in_card_merge_or_fork_into_a_card_that_a_list_can_name(shelf):
    built_in = answer(shelf.call("GET", "cardsets/built-in"))
    elf = next(card for card in built_in if card["id"] == "elf")
    ids = [
        shelf.save_card({**elf, **part, "base": elf})
        for part in ({"atk": 70}, {"hp": 80}, {"atk": 90})
    ]
    assert [(card["atk"], card["hp"]) for card in shelf.cards()] == [(70, 80), (90, 80)]

    deck = shelf.save_deck({"elf": 1, ids[2]: 3}, set="set")
    read = answer(shelf.call("POST", "decks/read?set=set", content=deck["text"]))
    assert "3 Elf #2" in deck["text"]
    assert read["cards"] == deck["cards"]


def test_changes_that_make_no_card_together_are_both_kept(shelf):
    shelf.save_card(PENGUIN)
    (base,) = shelf.cards()
    draw = {"when": "play", "effects": [{"op": "draw", "player": "you", "amount": 1}]}
    trick = {"id": base["id"], "name": base["name"], "kind": "trick", "abilities": [draw]}
    shelf.save_card({**trick, "base": base})
    shelf.save_card({**base, "evolves_by": "morph", "bases": ["elf"], "base": base})
    assert [card["kind"] for card in shelf.cards()] == ["trick", "monster"]


def test_two_devices_add_different_cards_to_one_deck(shelf):
    base = {"cards": {"elf": 1, "siren": 1}}
    shelf.save_deck(**base)
    shelf.save_deck({"elf": 2, "siren": 1}, name="Rush", base=base)
    merged = shelf.save_deck({"elf": 1, "dragon": 3}, base=base)
    assert (merged["name"], merged["cards"]) == ("Rush", {"elf": 2, "dragon": 3})
    assert shelf.contents()["decks"] == [merged]


def test_two_names_too_long_to_share_are_refused_with_the_other(shelf):
    def rename(name):
        return shelf.call("PUT", "shelf/packs/pack/name", json={"name": name, "base": "Ours"})

    answer(rename("A" * 30))
    response = rename("B" * 30)
    assert refusal(response) == (409, "shelf-name-changed")
    assert "A" * 30 in response.json()["error"]["message"]


@pytest.mark.parametrize("base", [7, {"id": 3}, {"kind": []}])
def test_a_base_that_is_no_card_is_refused(shelf, base):
    card = {**PENGUIN, "id": shelf.save_card(PENGUIN), "base": base}
    assert shelf.call("POST", "shelf/sets/set/cards", json=card).status_code == 422


def test_a_picture_from_the_first_format_keeps_its_address_through_a_new_title(
    tmp_path, start_server
):
    server = start_server(db=str(shutil.copy(FIRST_FORMAT / "database.db", tmp_path)))
    shelf = Shelf(server, json.loads((FIRST_FORMAT / "held.json").read_bytes())["shelf"])
    (picture,) = shelf.contents()["packs"][0]["pictures"]
    jpeg = server.request("GET", picture["url"]).raise_for_status().content

    answer(shelf.call("PUT", "shelf/packs/pack/pictures/a/name", json={"name": "Cat"}))

    assert shelf.contents()["packs"][0]["pictures"] == [{**picture, "title": "Cat"}]
    assert server.request("GET", picture["url"]).content == jpeg
