"""What a story's countdown shows when the server stops, or its clock is set."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.shell.steps import cards_told, expect_told, hand, tell
from tests.support.server import Server

SETTABLE = """
import os, pathlib, time
from nightstand.cli import main
real, shift = time.time_ns, pathlib.Path(os.environ["SHIFT_FILE"])
time.time_ns = lambda: real() + int(shift.read_text()) * 10**9
main()
"""
MINUTES_LEFT = re.compile(r"^[6-9]:\d\d")


@pytest.fixture
def set_clock(tmp_path):
    def shift(seconds):
        (tmp_path / "new").write_text(str(seconds))
        (tmp_path / "new").replace(tmp_path / "shift")

    shift(0)
    return shift


@pytest.fixture
def settable(tmp_path, set_clock):
    env = {"SHIFT_FILE": str(tmp_path / "shift")}
    server = Server(tmp_path / "server", command=("-c", SETTABLE, "serve"), env=env)
    yield server.start()
    server.close()


def test_a_story_goes_on_through_clock_jumps_and_an_outage(settable, set_clock, devices_at):
    table = settable.table("story", names=["Ana", "Ben"], start=True, seconds=600)
    for _ in range(2):
        tell(table, table.tokens[1])
    phone = devices_at(settable.port).seated(table.code, table.tokens[0])
    expect_told(phone, 2)
    timer = phone.get_by_role("timer")

    for shift in (-3600, 3600):
        with table.live() as watcher:
            before = watcher.next("snapshot")
            set_clock(shift)
            while abs(watcher.next("snapshot")["deadline"] - before["deadline"]) < 3_000_000:
                pass
        for _ in range(2):
            expect(timer).not_to_have_text(timer.text_content())
        expect(timer).to_have_text(MINUTES_LEFT)

    settable.kill()
    hand(phone).first.tap()
    set_clock(7200)
    settable.start()
    expect_told(phone, 3)
    assert cards_told(table) == 3
    expect(timer).to_have_text(MINUTES_LEFT)
