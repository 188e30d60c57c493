"""The second tap of a double tap, on a control that the first one brought there."""

import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button
from tests.support.duel_page import StackedDuel
from tests.support.fingers import centre, tap_again
from tests.support.workshop_page import field, show_bench

DELIBERATE_MS = 450


def is_at(locator, point):
    covers = "(one, [x, y]) => one.contains(document.elementFromPoint(x, y))"
    return locator.evaluate(covers, point)


def double_tap(page, first, then):
    """Taps `first`, and taps again on `then`, which is moved under the finger when it comes.

    Which buttons meet depends on the screen, the language and the text's size.
    """
    first.tap(trial=True)
    point = centre(first)
    page.touchscreen.tap(*point)
    expect(first).to_have_count(0)
    then.evaluate(
        """(one, [x, y]) => {
          const { left, top, width, height } = one.getBoundingClientRect();
          const translate = `${x - left - width / 2}px ${y - top - height / 2}px`;
          Object.assign(one.style, { transition: "none", zIndex: 99, translate });
        }""",
        point,
    )
    assert is_at(then, point)
    tap_again(page, point)
    return point


def test_see_the_score_twice_does_not_play_again(story_room):
    room = story_room(2, phones=1)
    (phone,) = room.phones
    for seat in (0, 1):
        room.post(seat, "play")
    room.time_up()
    for _ in range(2):
        holder = room.view["holder"]
        room.post(holder, "turn")
        room.post(1 - holder, "right")
    asked = []
    phone.on("request", lambda request: request.url.endswith("/again") and asked.append(request))

    point = double_tap(phone, button(phone, "story-see-score"), button(phone, "story-play-again"))
    button(phone, "story-read").focus()
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("dialog", name=say("story-book"))).to_be_visible()
    assert (asked, room.table.snapshot()["status"]) == ([], "over")

    phone.keyboard.press("Escape")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    tap_again(phone, point, DELIBERATE_MS)
    expect(phone.locator(".lobby")).to_be_visible()


@pytest.mark.parametrize("card", ["Teddy Bear", "Dreamcatcher"])
def test_playing_a_card_twice_neither_concedes_nor_opens_limbo(devices, server, card):
    duel = StackedDuel(server, ["lost-boy", "teddy-bear", "dreamcatcher"], ["kyla"])
    duel.turn(0, "place lost-boy")
    duel.turn(1, "place kyla")
    me = duel.player(devices)
    page = me.page
    limbo = page.locator(".duel-bar-near").get_by_role("button", name="Limbo")
    expect(me.held(card)).to_have_class(re.compile("duel-ready"))
    me.held(card).tap()
    then = button(page, "duel-concede") if card == "Teddy Bear" else limbo

    point = double_tap(page, page.locator(".duel-do"), then)
    expect(me.held(card)).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)

    assert is_at(then, point)
    tap_again(page, point, DELIBERATE_MS)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_double_tap_does_not_close_the_sheet_that_it_opened(devices):
    page = devices.phone("g/story")
    point = centre(button(page, "settings-title"))
    page.touchscreen.tap(*point)
    expect(page.get_by_role("dialog")).to_be_visible()
    tap_again(page, point)
    page.get_by_role("radio", name="Español").tap()
    expect(page.get_by_role("dialog", name=say("settings-title", "es"))).to_be_visible()


def test_quick_taps_on_a_button_that_stays_all_count(devices):
    page = devices.phone("decks")
    button(page, "shop-new-deck").tap()
    show_bench(page, "cards")
    catalogue = page.locator(".shop-bench-cards")
    field(catalogue, "shop-search").fill("Teddy Bear")
    more = button(catalogue, "shop-add-card", card="Teddy Bear")
    more.tap()
    for _ in range(2):
        tap_again(page, centre(more), after_ms=80)
    expect(page.locator(".shop-dock").get_by_role("button")).to_contain_text("3")


def test_a_quick_tap_on_a_neighbour_that_was_there_counts(devices):
    page = devices.phone("g/story")
    button(page, "howto-title").tap()
    onward, back = button(page, "howto-next"), button(page, "howto-previous")
    onward.tap()
    first_step = page.get_by_role("img", name="Step 1 ")
    expect(first_step).to_have_count(0)
    left, right = back.bounding_box(), onward.bounding_box()
    y = centre(back)[1]
    page.touchscreen.tap(right["x"] + 6, y)
    for _ in range(2):
        tap_again(page, (left["x"] + left["width"] - 6, y), after_ms=80)
    expect(first_step).to_be_visible()
