"""What finished rounds leave on a shelf, through the page's routes."""

import io
import json

import pytest
from pypdf import PdfReader

from nightstand.engine.saved import verify
from nightstand.games import game_named
from tests.support.history import Home, conceded, played, told
from tests.support.server import answer, refusal


@pytest.fixture
def server(windable_server):
    return windable_server


@pytest.fixture
def home(server):
    return Home(server)


def test_a_night_goes_onto_the_shelf_of_each_device_that_played_it(server):
    table = server.table("bedtime", names=["Ana", "Ben", "Cy"])
    tablet, phone, screen, recorder = (Home(server) for _ in range(4))
    tablet.tie(table, *table.tokens[:2])
    phone.tie(table, table.tokens[2])
    screen.tie(table, table.host)
    table.start()
    recorder.tie(table, table.join("Late"), watches=True)
    story = table.finish()["view"]["book"]

    [first], [second], [third] = tablet.rounds(), phone.rounds(), recorder.rounds()
    assert first["id"] == second["id"] == third["id"]
    assert (first["own"], second["own"], third["own"]) == ([0, 1], [2], [])
    assert screen.rounds() == []
    pages = tablet.open(first["id"])["book"]["pages"]
    assert [page["id"] for page in pages] == [*map(str, range(len(story["pages"]))), "end"]
    assert [page["picture"] for page in pages[1:-1]] == [
        page["tile"]["picture"] for page in story["pages"][1:]
    ]
    titles = {tablet.open(first["id"], language)["title"] for language in ("en", "fr", "es")}
    assert len(titles) == 3
    assert refusal(screen.call("GET", f"shelf/history/{first['id']}")) == (404, "not-on-shelf")


def test_a_round_that_is_cut_short_leaves_nothing(server, home):
    table = server.table("bedtime", names=["Ana", "Ben"])
    home.tie(table, *table.tokens)
    table.start()
    table.step()
    table.again()
    assert home.rounds() == []


def test_a_device_that_ties_after_the_end_gets_the_round_once(server, home):
    table = server.table("duel", names=["Ana", "Ben"], start=True)
    conceded(table, 0)
    home.tie(table, table.tokens[1])
    [kept] = home.rounds()
    home.call("DELETE", f"shelf/history/{kept['id']}").raise_for_status()
    home.tie(table, *table.tokens)
    table.join("Late")
    assert home.rounds() == []


def test_duels_give_each_deck_its_record_and_a_replay_that_verifies(server, home):
    table = server.table("duel", names=["Ana", "Ben"])
    home.tie(table, table.tokens[0])
    winners = []
    for loser in (0, 1, 1):
        table.start()
        winners.append(conceded(table, loser)["winner"])
        replay = answer(table.api("GET", "/replay"))
        table.again()

    latest, *_ = listed = home.rounds("duel")
    assert [each["facts"]["winner"] for each in reversed(listed)] == winners == [1, 0, 0]
    assert latest["names"] == ["Ana", "Ben"]
    saved = answer(home.call("GET", f"shelf/history/{latest['id']}/saved"))
    assert saved == replay
    verify(game_named("duel"), saved)
    [record] = answer(home.call("GET", "shelf/results/duel"))
    assert record["series"] == {"deck": "basic"}
    assert record["scores"] == [[1, 2], [-1, 1]]
    assert home.rounds("story") == []


def test_a_story_is_compared_with_its_own_groups_best(server, home):
    def compared(table):
        [result] = answer(home.call("GET", f"tables/{table.code}/keepsake"))["results"]
        return result["score"], result["best_before"]

    first, nothing = compared(told(home))
    assert nothing is None
    assert compared(told(home, names=["Ben", "Ana"]))[1] == first
    assert compared(told(home, names=["Ana", "Cy"]))[1] is None


def test_captions_change_one_copy_and_two_devices_lose_no_words(server, home):
    other = Home(server)
    table = told(home)
    other.tie(table, table.tokens[1])
    [kept] = home.rounds()
    path = f"shelf/history/{kept['id']}"

    def caption(text, base, **more):
        body = {"text": text, "base": base}
        return answer(home.call("PUT", f"{path}/captions/story-0", json=body, **more))["caption"]

    assert caption(" A <b>fox</b>\n#sneezed ", "", edit="one") == "A <b>fox</b> #sneezed"
    assert caption("It flew", "") == "A <b>fox</b> #sneezed / It flew"
    caption(" A <b>fox</b>\n#sneezed ", "", edit="one")
    [page, *_] = home.open(kept["id"], "fr")["book"]["pages"]
    assert page["caption"] == "A <b>fox</b> #sneezed / It flew"
    assert other.rounds() and other.open(kept["id"])["book"]["pages"][0]["caption"] == ""
    pdf = PdfReader(io.BytesIO(home.call("GET", f"{path}/book").content))
    assert "<b>fox</b> #sneezed" in " ".join(page.extract_text() for page in pdf.pages)

    no_page = home.call("PUT", f"{path}/captions/nowhere", json={"text": "x"})
    assert refusal(no_page) == (404, "not-on-shelf")
    too_long = home.call("PUT", f"{path}/captions/story-0", json={"text": "x" * 601})
    assert too_long.status_code == 422
    unseen = home.call("DELETE", f"{path}?seen={kept['version']}")
    assert refusal(unseen) == (409, "shelf-item-changed")


def test_a_deleted_photo_leaves_every_shelfs_book(server, home):
    urls = {home.add_picture(f"p{n}")["url"] for n in range(12)}
    guest, table = Home(server), server.table("bedtime", names=["Ana", "Ben"])
    home.use_at(table, "pack").raise_for_status()
    guest.tie(table, table.tokens[1])
    while not urls & {tile["picture"] for tile in (table.snapshot()["view"] or {}).get("row", [])}:
        if table.snapshot()["status"] != "lobby":
            table.again()
        table.start()
        table.finish()
    kept = guest.rounds()[0]
    before = guest.open(kept["id"])["book"]
    assert urls & {page["picture"] for page in before["pages"]}

    home.call("DELETE", "shelf/packs/pack").raise_for_status()
    after = guest.open(kept["id"])
    assert len(after["book"]["pages"]) == len(before["pages"])
    assert "_page/pictures" not in json.dumps([after, guest.rounds()])


def test_a_full_history_says_so_drops_nothing_and_leaves_room_for_decks(start_server):
    home = Home(start_server(history_megabytes=0.008))
    while (room := answer(home.call("GET", "shelf/history-room")))["waiting"] == 0:
        held, table = home.rounds(), played(home, "bedtime")
    assert room["refusal"]["code"] == "history-full"
    assert held and home.rounds() == held
    last = answer(home.call("GET", f"tables/{table.code}/keepsake"))
    assert (last["id"], last["refusal"]) == (None, room["refusal"])
    home.save_deck({"elf": 3})

    for old in held:
        home.call("DELETE", f"shelf/history/{old['id']}").raise_for_status()
    assert len(home.rounds()) == 1
    assert answer(home.call("GET", "shelf/history-room"))["refusal"] is None


def test_a_shelf_has_a_name_and_players_whose_edits_merge(home):
    def save(player_id, **fields):
        return home.call("PUT", f"shelf/players/{player_id}", json=fields)

    mia = {"name": "Mia", "animal": "fox", "language": "fr"}
    first = answer(save("a", **mia))
    answer(save("a", **mia | {"animal": "bear"}, base=mia))
    answer(save("a", **mia | {"language": "es"}, base=mia))
    answer(home.call("PUT", "shelf/name", json={"name": "The attic"}))
    seen = answer(home.call("GET", "shelf/players"))
    assert seen["name"] == "The attic"
    assert [(p["name"], p["animal"], p["language"]) for p in seen["players"]] == [
        ("Mia", "bear", "es")
    ]
    assert refusal(save("b", **mia | {"name": " mia "})) == (409, "player-name-taken")
    assert refusal(save("b", **mia | {"name": " "})) == (422, "name-empty")
    assert refusal(save("b", **mia | {"language": "xx"})) == (422, "player-language")
    stale = home.call("DELETE", f"shelf/players/a?seen={first['version']}")
    assert refusal(stale) == (409, "shelf-item-changed")
    home.call("DELETE", "shelf/players/a").raise_for_status()
    assert answer(home.call("GET", "shelf/players"))["players"] == []
