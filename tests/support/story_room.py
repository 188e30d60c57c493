"""Story Box in browsers, on a server whose clock a test can wind on.

A story gets ten minutes, so that no test races the timer, and ends when the test says so.
"""

import os
import signal
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TV
from tests.support.server import Server, answer, refusal

LONGEST = 600
NAMES = ["Ana", "Ben", "Cleo", "Dan", "Eve", "Finn", "Gus", "Wilhelmina-Josephine"]


class WindableServer(Server):
    def __init__(self, folder):
        self._wound = folder / "wound"
        super().__init__(
            folder,
            command=("-m", __spec__.name, "serve"),
            env={"WOUND_SECONDS_FILE": str(self._wound)},
            away_seconds=1e6,
            host_away_seconds=1e6,
        )
        self._wound.write_text("0")

    def story(self, people, bots=0, **options):
        """A started table, whose first person hosts."""
        table = self.table("story", **{"seconds": LONGEST, **options})
        answer(table.command(table.host, "sit", name=NAMES[0]))
        table.tokens.append(table.host)
        for name in NAMES[1:people]:
            table.join(name)
        for _ in range(bots):
            table.add_bot()
        table.start()
        return table

    def wind(self, seconds):
        fresh = self._wound.with_suffix(".new")
        fresh.write_text(str(int(self._wound.read_text()) + seconds))
        fresh.replace(self._wound)


class Room:
    """A table, and a page for each of its people."""

    def __init__(self, table, phones, tv=None):
        self.table = table
        self.phones = phones
        self.tv = tv
        self.screens = [*phones, tv] if tv else phones

    @property
    def view(self):
        return self.table.snapshot()["view"]

    @property
    def told(self):
        return sum(pile["count"] for pile in self.view["piles"])

    def wait_until_told(self, count):
        self.table.until(lambda seen: sum(p["count"] for p in seen["view"]["piles"]) == count)

    @contextmanager
    def all_at_once(self):
        """The server stands still meanwhile, so every tap is made on the same snapshot."""
        self.table.server.process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.table.server.process.send_signal(signal.SIGCONT)

    def post(self, seat, kind, text=None, **fields):
        """A move made through the API, as if on that seat's phone."""
        token = self.table.tokens[seat]
        seen = self.table.snapshot(token)
        wanted = {"type": kind, **fields}.items()
        move = next(move for move in seen["actions"] + seen["controls"] if wanted <= move.items())
        return answer(self.table.act(token, {**move, "text": text} if text else move))

    def time_up(self):
        self.table.server.wind(LONGEST)
        # The table looks at its clock before any move, even one that it then refuses.
        late = self.table.act(self.table.tokens[0], {"type": "play"})
        assert refusal(late) == (409, "story-too-late")

    def everyone_sees(self, selector, count=1):
        for screen in self.screens:
            expect(screen.locator(selector)).to_have_count(count)


def tokens_on(page):
    return page.evaluate("JSON.parse(localStorage['nightstand.1.tables'])")[0]["tokens"]


def hand(page, pile=None):
    """The buttons that play a card."""
    return page.locator(f".story-to-pile.story-{pile}" if pile else "button.story-place")


@pytest.fixture(scope="session")
def windable_server(tmp_path_factory):
    shared = WindableServer(tmp_path_factory.mktemp("windable"))
    try:
        yield shared.start()
    finally:
        shared.close()


@pytest.fixture
def story_devices(lagging, devices_at, windable_server):
    return devices_at(lagging(windable_server.port))


@pytest.fixture
def story_room(story_devices, windable_server):
    def open_room(people=2, *, bots=0, phones=None, tv=False, size=PHONE, device=None, **options):
        """Only the first `phones` people get a page. `device` goes to `Devices.open`."""
        table = windable_server.story(people, bots, **options)
        pages = [
            story_devices.seated(table.code, token, size=size, **device or {})
            for token in table.tokens[:phones]
        ]
        room = Room(table, pages, story_devices.seated(table.code, size=TV) if tv else None)
        room.everyone_sees(".story-telling")
        return room

    return open_room


if __name__ == "__main__":
    from nightstand.cli import main
    from nightstand.tables.runtime.clock import PlayClock

    real_time_ns, real_now, wound = time.time_ns, PlayClock.now, 0

    def wound_now(clock):
        """Play time ignores the computer's clock, so the two are wound on together."""
        global wound
        wanted = int(Path(os.environ["WOUND_SECONDS_FILE"]).read_text())
        clock._now += (wanted - wound) * 1000
        wound = wanted
        return real_now(clock)

    PlayClock.now = wound_now
    time.time_ns = lambda: real_time_ns() + wound * 10**9
    main()
