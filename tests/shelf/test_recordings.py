"""Recordings through the page's routes: who can hear them, and when."""

import re
from base64 import b64decode

import pytest

from nightstand.shelf.recordings import PAGE_BYTES
from tests.support.bedtime import grown_up_chooses
from tests.support.server import answer, refusal, wait_for
from tests.support.shelves import Shelf
from tests.support.story_room import LONGEST, Room
from tests.support.voices import record_page, silence

GONE = (404, "not-on-shelf")
SOUND = silence().replace(bytes(92), b"ana!" * 23)


class Recorded:
    """A started table of Ana and Ben, each with a shelf, at which Ana records."""

    def __init__(self, server, game="bedtime", names=("Ana", "Ben"), **options):
        self.server = server
        self.table = table = server.table(game, names=names, **options)
        self.ana, self.ben = Shelf(server), Shelf(server)
        answer(self.ben.call("PUT", f"tables/{table.code}/shelf", table.tokens[1], json={}))
        answer(self.switch("PUT"))
        table.start()
        self.book = self.turns()["book"]

    def switch(self, method, seat=0):
        shelf = (self.ana, self.ben)[seat]
        return shelf.call(method, f"tables/{self.table.code}/recorder", self.table.tokens[seat])

    def turns(self):
        return answer(self.table.page("GET", "/recorder/turns/1", self.table.tokens[0]))

    def record(self, page="0", sound=SOUND, **more):
        return record_page(self.server, self.ana.key, self.book, page, sound, **more)

    def finish(self):
        grown_up_chooses(self.table, "story_now")
        self.table.finish()
        for shelf in (self.ana, self.ben):
            wait_for(lambda shelf=shelf: self.call(shelf, "GET").is_success, "the book")
        return self

    def call(self, shelf, method, tail=""):
        return shelf.call(method, f"shelf/recordings/{self.book}{tail}")

    def urls(self, shelf):
        pages = answer(self.call(shelf, "GET"))["pages"]
        return {page: sound["url"] for page, sound in pages.items()}

    def html(self, shelf, **more):
        return shelf.call("GET", f"shelf/history/{self.book}/book.html", **more)


def sounds_in(response):
    assert response.is_success, response.text
    return [
        b64decode(each) for each in re.findall(r'data:audio/mpeg;base64,([^"]+)', response.text)
    ]


def test_a_recording_is_the_recorders_until_shared_and_one_deletion_ends_it(start_server, any_db):
    night = Recorded(start_server(db=any_db))
    get = night.server.http.get
    answer(night.record("0"))
    answer(night.record("end", silence()))
    night.finish()
    own = night.urls(night.ana)
    assert get(own["0"]).content == SOUND
    assert night.urls(night.ben) == {}
    assert sounds_in(night.html(night.ben)) == []

    answer(night.call(night.ana, "PUT", "/shared"))
    lent = night.urls(night.ben)
    assert get(lent["0"]).content == SOUND
    assert sounds_in(night.html(night.ben)) == [SOUND, silence()]
    assert refusal(night.call(Shelf(night.server), "GET")) == GONE
    answer(night.call(night.ben, "DELETE"))
    assert night.urls(night.ana) == own

    answer(night.call(night.ana, "DELETE", "/shared"))
    assert refusal(get(lent["0"])) == GONE
    answer(night.call(night.ana, "PUT", "/shared"))
    lent = night.urls(night.ben)
    answer(night.call(night.ana, "DELETE", "/pages/0"))
    assert list(night.urls(night.ben)) == ["end"]
    assert refusal(get(lent["0"])) == refusal(get(own["0"])) == GONE
    answer(night.ana.call("DELETE", f"shelf/history/{night.book}"))
    assert night.urls(night.ben) == {}
    assert refusal(get(lent["end"])) == refusal(get(own["end"])) == GONE


def test_nothing_can_be_heard_during_memory_or_found_in_the_game(windable_server):
    story = Recorded(windable_server, "story", seconds=LONGEST)
    room = Room(story.table, [])
    for seat in (0, 1) * 3:
        room.post(seat, "play")
    assert answer(story.record("story-0")) is None
    room.time_up()
    assert room.view["phase"] == "memory"
    assert refusal(story.call(story.ana, "GET")) == refusal(story.html(story.ana)) == GONE
    assert refusal(story.call(story.ana, "PUT", "/shared")) == GONE
    assert answer(story.ana.call("GET", "shelf/recordings")) == [story.book]

    url = story.finish().urls(story.ana)["story-0"]
    assert windable_server.http.get(url).content == SOUND
    assert answer(story.ana.call("GET", "shelf/recordings")) == []
    for path in ("", "/replay"):
        told = story.table.api("GET", path, story.table.tokens[0])
        assert told.is_success
        assert not re.search("_page/voices|ana!|YW5hI", told.text)


def test_a_resend_lands_once_and_a_second_part_follows_the_first(server):
    night = Recorded(server)
    for edit, sound in (("first", SOUND), ("first", SOUND), ("second", silence())):
        answer(night.record(sound=sound, edit=edit))
    assert server.http.get(night.finish().urls(night.ana)["0"]).content == SOUND + silence()
    answer(night.call(night.ana, "DELETE"))
    answer(night.record(edit="first"))
    assert night.urls(night.ana) == {}


def test_only_sound_within_the_limits_is_taken(server):
    night = Recorded(server)
    page = b"<script>alert(1)</script>"
    for unfit in (b"", page, SOUND + page, SOUND[:-1], b"ID3" + SOUND, b"\xff\xfb" + SOUND[2:]):
        assert refusal(night.record(sound=unfit)) == (422, "recording-not-sound")
    assert refusal(night.record(sound=bytes(PAGE_BYTES + 1))) == (413, "too-large")
    for number in range(12):
        answer(night.record(str(number), silence(299)))
    assert refusal(night.record("0", silence(8))) == (422, "recording-too-long")
    assert refusal(night.record("end", silence(20))) == (422, "recording-too-long")
    answer(night.call(night.ana, "DELETE"))


@pytest.fixture(scope="module")
def address(server):
    night = Recorded(server)
    answer(night.record())
    return night.finish().urls(night.ana)["0"]


@pytest.mark.parametrize(
    ("wanted", "status", "body"),
    [
        ("bytes=0-1", 206, SOUND[:2]),
        ("bytes=100-", 206, SOUND[100:]),
        ("bytes=-5", 206, SOUND[-5:]),
        ("bytes=4-999999", 206, SOUND[4:]),
        ("bytes=999999-", 416, b""),
        ("bytes=9-2", 200, SOUND),
        ("bytes=0-1,5-6", 200, SOUND),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_a_sound_is_served_in_ranges(server, address, wanted, status, body):
    response = server.http.get(address, headers={"Range": wanted})
    assert (response.status_code, response.content) == (status, body)
    if status == 206:
        start = len(SOUND) - 5 if wanted == "bytes=-5" else int(re.search(r"\d+", wanted)[0])
        end = start + len(body) - 1
        assert response.headers["content-range"] == f"bytes {start}-{end}/{len(SOUND)}"


def test_a_sound_is_never_taken_for_a_page_or_cached(server, address):
    headers = server.http.get(address).headers
    assert headers["content-type"] == "audio/mpeg"
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["cache-control"] == "no-store"


def test_one_device_records_for_one_round_and_everyone_is_told(server):
    night = Recorded(server)
    table = night.table
    ana = table.snapshot(table.tokens[0])["you"]
    assert [table.snapshot(token)["recorder"] for token in (None, table.tokens[1])] == [ana, ana]
    assert refusal(night.switch("PUT", seat=1)) == (409, "recorder-taken")
    answer(night.switch("DELETE", seat=1))
    assert table.snapshot()["recorder"] == ana
    night.finish().table.again()
    assert table.snapshot()["recorder"] is None
    assert night.turns()["ended"]
    answer(night.switch("PUT", seat=1))
    answer(table.command(table.tokens[1], "leave"))
    assert table.snapshot()["recorder"] is None
    answer(table.command(table.host, "configure", game="duel"))
    assert refusal(night.switch("PUT")) == (409, "nothing-to-record")
    assert refusal(table.page("GET", "/recorder/turns/1")) == (401, "token-missing")


def test_a_nights_turns_name_its_books_pages(server):
    night = Recorded(server)
    while not night.table.snapshot()["view"]["book"]:
        night.table.step()
    assert not night.turns()["ended"]
    told = night.finish().turns()
    book = answer(night.ana.call("GET", f"shelf/history/{night.book}"))["book"]
    assert [turn["page"] for turn in told["turns"]] == [*(p["id"] for p in book["pages"]), None]
    assert told["ended"]


def test_a_storys_turns_follow_its_piles_and_leave_out_a_pause(server):
    story = Recorded(server, "story", seconds=LONGEST, expert=True)
    room = Room(story.table, [])
    room.post(0, "play", pile="dream")
    room.post(1, "play", pile="nightmare")
    for control in ("pause", "resume"):
        grown_up_chooses(story.table, control)
    room.post(0, "play", pile="dream")
    pages = [turn["page"] for turn in story.turns()["turns"]]
    assert pages == ["dream-0", "nightmare-0", None, "nightmare-0", "dream-1"]
