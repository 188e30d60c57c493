import pytest

from tests.support.decklists import workbook
from tests.support.server import answer, refusal
from tests.support.shelves import EIGHT_CARDS, PENGUIN, Shelf


@pytest.fixture
def shelf(server):
    return Shelf(server)


def is_served(server, url):
    return server.request("GET", url).status_code == 200


def test_decks_and_cards_outlive_the_server_and_can_be_exported(start_server):
    shelf = Shelf(start_server())
    penguin = shelf.save_card(PENGUIN)
    shelf.save_deck({**EIGHT_CARDS, penguin: 2}, name="Ice", set="set")

    shelf.server.restart()

    (deck,) = shelf.contents()["decks"]
    assert (deck["name"], deck["problems"], deck["needs_set"]) == ("Ice", [], True)
    assert "2 Laser Penguin" in deck["text"]
    for kind in ("toml", "csv", "xlsx"):
        exported = shelf.call("GET", f"shelf/sets/set/file?kind={kind}").content
        answer(shelf.call("PUT", f"shelf/sets/{kind}/file", content=exported))
        assert answer(shelf.call("GET", f"shelf/sets/{kind}"))["cards"] == [
            {"id": penguin, **PENGUIN}
        ]


def test_only_the_shelf_s_key_sees_or_edits_its_decks(server, shelf):
    deck = shelf.save_deck(EIGHT_CARDS)
    for stranger in (Shelf(server), Shelf(server, deck["share"])):
        assert stranger.contents()["decks"] == []
        stranger.save_deck({"elf": 1})
        answer(stranger.call("DELETE", "shelf/decks/deck"))
    assert refusal(server.request("DELETE", "_page/shelf/decks/deck"))[0] == 401
    assert shelf.contents()["decks"] == [deck]


def test_a_save_from_a_stale_device_overwrites_nothing(shelf):
    first = shelf.save_deck({"elf": 1}, version=0)
    latest = shelf.save_deck({"elf": 2}, version=first["version"])
    stale = shelf.call("PUT", "shelf/decks/deck", json={"cards": {}, "version": first["version"]})
    assert refusal(stale) == (409, "shelf-item-changed")
    assert shelf.contents()["decks"] == [latest]


def test_a_share_link_gives_a_copy_with_only_the_cards_that_it_needs(server, shelf):
    egg = shelf.save_card({**PENGUIN, "name": "Egg"})
    penguin, url = shelf.save_pictured_card(evolves_by="morph", bases=[egg])
    shelf.save_card({**PENGUIN, "name": "Surprise"})
    link = {"share": shelf.save_deck({**EIGHT_CARDS, penguin: 1}, name="Ice", set="set")["share"]}
    friend = Shelf(server)

    answer(friend.call("POST", "shelf/decks/mine/copy", json=link))
    answer(shelf.call("DELETE", "shelf/sets/set"))
    answer(shelf.call("DELETE", "shelf/decks/deck"))

    (copy,) = friend.contents()["decks"]
    assert (copy["name"], copy["problems"]) == ("Ice", [])
    cards = answer(friend.call("GET", f"shelf/sets/{copy['set']}"))["cards"]
    assert [card["name"] for card in cards] == ["Egg", "Laser Penguin"]
    assert is_served(server, cards[1]["picture"])
    assert not is_served(server, url)
    assert refusal(friend.call("POST", "decks/shared", json=link)) == (404, "deck-link")


def test_a_deck_says_when_one_of_its_cards_is_gone(shelf):
    penguin = shelf.save_card(PENGUIN)
    shelf.save_deck({**EIGHT_CARDS, penguin: 2}, set="set")
    answer(shelf.call("DELETE", f"shelf/sets/set/cards/{penguin}"))
    (deck,) = shelf.contents()["decks"]
    assert "“Laser Penguin” is not in this deck’s card set" in deck["problems"][0]["message"]
    assert "2 Laser Penguin" in deck["text"]


def test_dr3_a_sample_hand_has_a_monster(shelf):
    cards = {"elf": 1, "cleansweep": 60}
    order = answer(shelf.call("POST", "decks/sample", json={"cards": cards}))
    assert len(order) == 61
    assert "elf" in order[:7]


def test_a_file_is_read_for_the_page_with_the_nearest_names(shelf):
    file = workbook(Deck=[[3, "Elf"], [3, "Dragon"], [3, "Siren"], [2, "Fairy King"]])
    read = answer(shelf.call("POST", "decks/read", content=file))
    assert read["cards"] == {"elf": 3, "dragon": 3, "siren": 3}
    assert "fairy-wings" in read["problems"][0]["unknown"]["nearest"]
    assert refusal(shelf.call("POST", "decks/read", content=bytes(1_000_001)))[0] == 413


def test_a_failed_import_changes_nothing(shelf):
    shelf.save_pictured_card()
    before = shelf.contents(), answer(shelf.call("GET", "shelf/sets/set"))
    file = "Name,Kind,ATK,HP\nFine,Monster,1,1\nWrong,Monster,1,"
    response = shelf.call("PUT", "shelf/sets/set/file", content=file)
    assert refusal(response) == (422, "cardset-refused")
    assert response.json()["problems"][0]["line"] == 3
    assert (shelf.contents(), answer(shelf.call("GET", "shelf/sets/set"))) == before


def test_a_replaced_picture_is_deleted(server, shelf):
    penguin, first = shelf.save_pictured_card()
    _, second = shelf.save_pictured_card(id=penguin)
    assert (is_served(server, first), is_served(server, second)) == (False, True)


def test_a_card_that_another_names_cannot_be_deleted(shelf):
    egg = shelf.save_card({**PENGUIN, "name": "Egg"})
    shelf.save_card({**PENGUIN, "evolves_by": "morph", "bases": [egg]})
    assert refusal(shelf.call("DELETE", f"shelf/sets/set/cards/{egg}"))[1] == "cardset-card-needed"


def test_a_preview_has_generated_text_and_names_the_field_at_fault(shelf):
    draw = {"when": "play", "effects": [{"op": "draw", "player": "you", "amount": 2}]}
    card = {**PENGUIN, "name": "elf", "abilities": [draw]}
    preview = answer(shelf.call("POST", "shelf/sets/set/preview?language=fr", json=card))
    assert "Piochez 2" in preview["face"]["text"][0]
    assert preview["fault"]["field"] == "name"
    assert shelf.contents()["sets"] == []


def test_a_table_uses_a_set_that_a_guest_reads_and_bots_play(server, shelf):
    shelf.save_card(PENGUIN)
    table = server.table("duel", names=["Guest"])
    (guest,) = table.tokens
    assert refusal(shelf.use_at(table, "set", guest))[0] == 403
    assert refusal(Shelf(server).use_at(table, "set"))[0] == 404

    answer(shelf.use_at(table, "set"))

    assert table.snapshot(guest)["extras"]["name"] == "My cards"
    faces = answer(table.page("GET", "/duel/faces", guest))
    assert [face["name"] for face in faces if face["custom"]] == ["Laser Penguin"]
    table.add_bot(deck="3 Laser Penguin\n3 Cleansweep\n2 Mountains")
    table.start()
    table.finish()
    assert "own-laser-penguin" in str(answer(table.page("GET", "/log", guest)))


@pytest.mark.parametrize("game", ["story", "bedtime"])
def test_a_pack_is_seen_only_at_tables_that_use_it_and_can_be_deleted(server, shelf, game):
    url = shelf.add_picture()["url"]
    replays = []
    for item in ("pack", None):
        table = server.table(game, bots=["normal", "normal"])
        answer(shelf.use_at(table, item))
        table.start()
        table.finish()
        replays.append(table.api("GET", "/replay").text)
    assert [url in replay for replay in replays] == [True, False]
    assert shelf.key not in replays[0]
    assert Shelf(server).contents()["packs"] == []

    assert is_served(server, url)
    answer(shelf.call("DELETE", "shelf/packs/pack"))
    assert not is_served(server, url)
    assert shelf.contents()["packs"] == []


def test_a_refused_picture_starts_no_pack(shelf):
    response = shelf.call("PUT", "shelf/packs/pack/pictures/a", content=b"not a picture")
    assert refusal(response) == (422, "picture-unknown")
    assert shelf.contents()["packs"] == []
