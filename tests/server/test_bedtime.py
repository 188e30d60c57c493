from io import BytesIO

import pytest
from pypdf import PdfReader

from nightstand.locales import render
from tests.support.bedtime import grown_up_chooses
from tests.support.photos import striped_photo, stripes_in
from tests.support.server import answer, refusal
from tests.support.shelves import Shelf


def book_of(table, **query):
    response = table.page("GET", "/bedtime/book", table.tokens[0], params=query)
    assert response.status_code == 200, response.text
    assert response.headers["Nightstand-Warnings"] == "[]"
    return PdfReader(BytesIO(response.content))


@pytest.mark.parametrize(("language", "paper", "width"), [("fr", "a4", 595), ("es", "letter", 612)])
def test_the_book_holds_every_page_in_order(server, language, paper, width):
    table = server.table("bedtime", names=["A", "B", "C"], start=True, draw="lucky_dip")
    story = table.finish()["view"]["book"]
    book = book_of(table, language=language, paper=paper)
    printed = "".join("".join(sheet.extract_text().split()) for sheet in book.pages)
    place = 0
    for line in [*(line for page in story["pages"] for line in page["lines"]), *story["ending"]]:
        place = printed.index("".join(render(line, language).split()), place)
    assert round(min(book.pages[0].mediabox[2:])) == width


def test_there_is_no_book_before_the_story(server):
    table = server.table("bedtime", names=["A", "B"], start=True)
    assert refusal(table.page("GET", "/bedtime/book")) == (409, "bedtime-no-story-yet")


def test_a_fitted_photo_prints_as_it_was_fitted(server):
    shelf, table = Shelf(server), server.table("bedtime", names=["A", "B"])
    for name in "abcdef":
        added = shelf.call("PUT", f"shelf/packs/pack/pictures/{name}", content=striped_photo())
        query, left = {"url": answer(added)["url"]}, {"zoom": 5, "x": 0, "y": 0}
        answer(shelf.call("PUT", "shelf/framing/story", params=query, json=left))
    answer(shelf.use_at(table, "pack"))
    table.start()
    grown_up_chooses(table, "story_now")
    for _ in range(4):
        token = table.tokens[table.snapshot()["view"]["turn"]]
        answer(table.act(token, table.snapshot(token)["actions"][-1]))
    photos = [photo for sheet in book_of(table).pages for photo in sheet.images]
    assert {stripes_in(photo.data) for photo in photos} == {"r"}


def test_a_familys_pictures_are_printed_and_a_deleted_one_spoils_nothing(server):
    shelf, table = Shelf(server), server.table("bedtime", names=["A", "B"])
    for name in "abcdef":
        shelf.add_picture(name)
    answer(shelf.use_at(table, "pack"))
    table.start()
    grown_up_chooses(table, "story_now")
    for _ in range(4):
        token = table.tokens[table.snapshot()["view"]["turn"]]
        answer(table.act(token, table.snapshot(token)["actions"][-1]))
    book = book_of(table)
    assert any(sheet.images for sheet in book.pages)

    assert shelf.call("DELETE", "shelf/packs/pack").is_success
    after = book_of(table)
    assert len(after.pages) == len(book.pages)
    assert not any(sheet.images for sheet in after.pages)
