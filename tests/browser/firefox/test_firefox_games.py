"""One whole game of each kind in Firefox, by real clicks on a phone-sized page."""

import pytest

from nightstand.locales import say
from tests.browser.bedtime.child import hurry
from tests.support.duel_page import StackedDuel
from tests.support.pocket import FIRST_START_MS, SUB_PATH, static_host
from tests.support.server import wait_for
from tests.support.story_room import Room

READY = ":not([aria-disabled])"


def test_a_story_is_told_recalled_and_scored(firefox_at, windable_server):
    table = windable_server.story(2)
    room = Room(table, [])
    tab = firefox_at(windable_server)
    tab.seat(table, *table.tokens)

    tab.click_until(lambda: room.told >= 4, f"button.story-place{READY}")
    room.time_up()
    tab.click_until(lambda: tab.has(".story-total"), f".story-moves .button-primary{READY}")

    score = table.snapshot()["outcome"]["score"]
    assert score >= 8
    assert tab.text(".story-total b") == str(score)


def test_a_duel_is_fought_to_its_verdict(firefox_at, server):
    table = StackedDuel(server, ["teddy-bear", "wooden-sword"], ["kyla"], bot="easy").table
    tab = firefox_at(server)
    tab.seat(table, *table.tokens)

    tab.click_until(
        lambda: tab.has(".duel-ending"),
        ".sheet-foot .button-primary",
        ".duel-lit",
        ".duel-do",
        ".duel-held.duel-ready",
        ".duel-creature.duel-ready",
        f".duel-end-turn{READY}",
    )

    verdicts = {0: say("duel-end-you-win"), 1: " wins!", None: say("duel-end-draw")}
    assert verdicts[table.snapshot()["outcome"]["winner"]] in tab.text("#duel-verdict")


def test_a_night_goes_from_the_bag_to_lights_out(firefox_at, server):
    table = server.table("bedtime", names=["Ada", "Bo"], start=True, draw="lucky_dip")
    tab = firefox_at(server)
    tab.seat(table, *table.tokens)
    hurry(tab)

    tab.click_until(lambda: tab.has(".bed[data-phase=asleep]"), f".bed-tap[data-focus]{READY}")

    assert table.snapshot()["status"] == "over"
    assert tab.evaluate("() => document.querySelectorAll('.bed-tucked').length") == 2


@pytest.mark.timeout(900)
def test_the_pocket_app_finishes_a_night_with_its_server_stopped(firefox_at, site):
    with static_host(site) as host:
        tab = firefox_at(host, "127.0.0.1", SUB_PATH)
        tab.open("g/bedtime")
        wait_for(lambda: tab.has("[data-pocket=ready]"), "Python", FIRST_START_MS / 1000)
    hurry(tab)
    tab.click_until(lambda: tab.has(".bed"), f".bed-go{READY}")

    tab.click_until(lambda: tab.has(".bed[data-phase=asleep]"), f".bed-tap[data-focus]{READY}")

    assert tab.evaluate("() => document.querySelectorAll('.bed-tucked').length") == 2
    assert not tab.has(".pocket-warning[data-urgent]")
