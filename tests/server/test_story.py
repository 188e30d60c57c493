import io
import json

from pypdf import PdfReader

from nightstand.games.story.deck import CARDS
from nightstand.locales import render
from tests.support.server import answer, refusal
from tests.support.shelves import Shelf
from tests.support.story_room import LONGEST, Room

ORDER = {"names": ["Ana", "Ben"]}


def ended(room):
    room.time_up()
    return room.table.finish()["view"]["stories"]


def book(table, **more):
    return table.page("POST", "/story/book", **{"json": ORDER, **more})


def pages(response):
    assert response.headers["content-type"] == "application/pdf", response.text
    return PdfReader(io.BytesIO(response.content)).pages


def text_of(page):
    return " ".join(page.extract_text().split())


def test_pictures_are_listed_in_one_order_whatever_the_deal(server):
    lobby = server.table("story")
    dealt = server.table("story", names=["Ana", "Ben"], start=True)
    listed = answer(lobby.page("GET", "/story/pictures"))
    assert answer(dealt.page("GET", "/story/pictures", dealt.tokens[0])) == listed
    assert listed[5:] == [card.picture for card in CARDS.values()]
    assert all(server.request("GET", url).is_success for url in listed)


def test_the_book_has_a_page_for_each_card_with_its_teller_and_its_line_as_text(windable_server):
    room = Room(windable_server.story(2, typed=True), [])
    lines = ['#panic("no") *not bold* $x$ <b>', "And then it rained frogs."]
    for seat, line in enumerate(lines):
        room.post(seat, "play", line)
    [story] = ended(room)
    cover, *told, last = map(text_of, pages(book(room.table)))
    assert "Dreamed up by Ana and Ben" in cover
    for page, card, line, name in zip(told, story, lines, ORDER["names"], strict=True):
        assert render(card["face"]["title"]) in page
        assert line in page
        assert f"Told by {name}" in page
    assert "Goldfish Memory" in last


def test_a_short_expert_story_prints_in_the_readers_language_and_on_their_paper(windable_server):
    room = Room(windable_server.story(2, expert=True), [])
    room.post(0, "play", "蝸牛", pile="nightmare")
    room.post(1, "play", pile="dream")
    ended(room)
    french = {"Accept-Language": "fr"}
    response = book(room.table, json={**ORDER, "paper": "letter"}, headers=french)
    _, dream, nightmare, _ = pages(response)
    assert "rêve" in text_of(dream).lower()
    assert "cauchemar" in text_of(nightmare).lower()
    assert sorted(map(round, dream.mediabox.upper_right)) == [612, 792]
    [warning] = json.loads(response.headers["Nightstand-Warnings"])
    assert "蝸" in render(warning)


def test_sr6_there_is_no_book_until_the_score(windable_server):
    room = Room(windable_server.story(2), [])
    room.post(0, "play")
    room.post(1, "play")
    room.time_up()
    assert refusal(book(room.table)) == (409, "round-not-over")
    room.table.finish()
    assert refusal(book(room.table, json={"names": ["Ana"]}))[0] == 409


def test_a_familys_picture_is_fetched_ahead_played_and_printed(windable_server):
    table = windable_server.table("story", names=["Ana", "Ben"], seconds=LONGEST)
    shelf = Shelf(windable_server)
    shelf.add_picture()
    answer(shelf.use_at(table, "pack"))
    [url] = [url for url in answer(table.page("GET", "/story/pictures")) if "art/" not in url]
    table.start()
    room = Room(table, [])
    for number in range(20):
        oldest = min(move["card"] for move in table.snapshot(table.tokens[number % 2])["actions"])
        room.post(number % 2, "play", card=oldest)
    [story] = ended(room)
    page = 1 + [card["face"]["picture"] for card in story].index(url)
    assert [image.image.size for image in pages(book(table))[page].images] == [(64, 48)]
    answer(shelf.call("DELETE", "shelf/packs/pack"))
    assert len(pages(book(table))) == len(story) + 2
