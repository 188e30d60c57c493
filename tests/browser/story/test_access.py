"""Story Box with no mouse and no eyes, on the smallest screens, and with large text."""

import pytest
from playwright.sync_api import expect

from nightstand.locales import render, say
from tests.support.browser import button, check_access, check_everywhere
from tests.support.keyboard import hears, listen, press, tab_to

LONG_LINE = "Supercalifragilistic" * 14


@pytest.mark.parametrize("typed", [False, True])
def test_a_story_is_finished_with_the_keyboard_and_spoken_labels(story_room, typed):
    room = story_room(2, phones=1, typed=typed)
    [page] = room.phones
    listen(page)
    mine = room.table.snapshot(room.table.host)["view"]["hand"][0]["face"]["description"]
    if typed:
        tab_to(page, page.get_by_label(say("story-your-line")))
        page.keyboard.type("Grandma repaired the trombone\n")
    press(page, button(page, "story-play", pile="story", picture=mine))
    room.wait_until_told(1)
    theirs = room.post(1, "play")["view"]["piles"][0]["top"]["face"]["description"]
    hears(page, say("story-heard-played", pile="story", name="Ben", picture=theirs))
    room.time_up()

    hears(page, say("story-prompt-first", who="other", name="Ben"))
    room.post(1, "ask", helper=0)
    hears(page, say("story-prompt-help", who="you", name="Ana", holder="Ben"))
    if typed:
        tab_to(page, page.get_by_label(say("story-your-answer")))
        page.keyboard.type("grandma and her trombones\n")
    else:
        press(page, button(page, "story-turn-over"))
        press(page, button(page, "story-right"))
    hears(page, render(mine))
    hears(page, say("story-heard-verdict", result="right", points="+1"))
    hears(page, say("story-prompt-next", who="you", name="Ana"))
    press(page, button(page, "story-no-idea"))
    press(page, button(page, "story-see-score"))
    hears(page, say("story-heard-score", score=0, band=say("story-band-1")))
    press(page, button(page, "story-read"))
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog").get_by_role("img", name=render(theirs))).to_be_visible()


def test_every_screen_of_a_spoken_game_passes_axe_and_fits(story_room):
    room = story_room(8, phones=1, tv=True)
    [phone] = room.phones

    def check(selector):
        room.everyone_sees(selector)
        check_everywhere(phone)
        check_access(room.tv)

    check(".story-empty")
    room.post(0, "play", LONG_LINE)
    check(".story-speech p")
    room.post(0, "play")
    room.time_up()
    check(".story-face-down")
    room.post(0, "turn")
    check(".story-reveal")
    room.table.finish()
    check(".story-ending")
    button(phone, "story-read").tap()
    check_everywhere(phone)


def test_every_screen_of_a_typed_expert_lineup_passes_axe_and_fits(story_room):
    room = story_room(2, phones=1, typed=True, expert=True, lineup=True, device={"language": "fr"})
    [phone] = room.phones
    for number in range(16):
        room.post(0, "play", LONG_LINE, pile=("dream", "nightmare")[number % 2])
    room.everyone_sees(".story-speech p", 2)
    check_everywhere(phone)
    room.time_up()
    for tap in ("story-pile-nightmare", "story-show-lineup", "story-no-idea", "story-change"):
        expect(button(phone, tap, "fr")).to_be_visible()
        check_everywhere(phone)
        button(phone, tap, "fr").tap()
    check_everywhere(phone)
