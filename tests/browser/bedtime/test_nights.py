"""Whole nights by touch, with nothing read."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.bedtime.child import luminance, next_screen, play_night
from tests.support.bedtime import grown_up_chooses
from tests.support.browser import PHONE, TABLET
from tests.support.fingers import centre

VISIBLE_TEXT = """() => {
  const words = document.createTreeWalker(document.querySelector(".bed"), NodeFilter.SHOW_TEXT);
  const seen = [];
  while (words.nextNode()) {
    const holder = words.currentNode.parentElement;
    if (holder.checkVisibility({ visibilityProperty: true }) && !holder.closest(".sr-only"))
      seen.push(words.currentNode.data);
  }
  return seen.join("").trim();
}"""
REPEATED_ANIMATIONS = """() => {
  const within = (parent) => [...(parent.cssRules ?? [])].flatMap((one) => [one, ...within(one)]);
  const rules = [...document.styleSheets].flatMap(within);
  return rules
    .filter(({ selectorText, style }) =>
      selectorText?.includes(".bed") && !["", "1"].includes(style.animationIterationCount))
    .map(({ style }) => ({
      seconds: Number.parseFloat(style.animationDuration),
      changes: rules.find(({ name }) => name === style.animationName).cssText.match(/\\w+(?=:)/g),
    }));
}"""


def night_in_the_dark(page):
    """Plays to the end, and checks each kind of screen when it first appears."""
    checked = set()

    def look(screen):
        if screen not in checked:
            checked.add(screen)
            assert luminance(page) < (0.02 if screen == "asleep" else 0.15), screen
            assert screen == "story" or page.evaluate(VISIBLE_TEXT) == "", screen

    screens = play_night(page, look)
    assert screens[-3:] == ["tuck", "tuck", "asleep"]
    assert "story" in screens
    assert page.locator(".bed-tucked").count() == 2
    assert page.locator("button:visible, a:visible").count() == 1, "only the moon is left"
    return screens


def three_taps(page, animal):
    page.locator("a[href='#/g/bedtime']").first.tap()
    page.locator(f".bed-animals label:has([src$='{animal}-body.svg'])").tap()
    assert luminance(page) < 0.15
    page.locator(".bed-go").tap()


@pytest.mark.both
def test_the_first_night_is_three_taps_away_and_a_lucky_dip_and_the_next_is_by_feel(devices):
    tablet = devices.tablet()
    three_taps(tablet, "panda")
    assert next_screen(tablet) == "dip"
    expect(tablet.locator(".bed-sleepers > li")).to_have_count(2)
    expect(tablet.locator(".bed-turn [src$='panda-body.svg']")).to_be_visible()
    assert "feel" not in night_in_the_dark(tablet)

    tablet.goto("#/")
    three_taps(tablet, "frog")
    assert next_screen(tablet) == "feel"


@pytest.mark.parametrize(
    ("size", "draw"),
    [(PHONE, "feel"), (TABLET, "feel"), (PHONE, "lucky_dip")],
    ids=["phone-feel", "tablet-feel", "phone-dip"],
)
def test_a_child_finishes_a_short_night_muted(devices, server, size, draw):
    table = server.table("bedtime", names=["A", "B"], start=True, draw=draw, short_night=True)
    page = devices.seated(table.code, *table.tokens, size=size, storage={"muted": True})
    assert night_in_the_dark(page)[0] == {"feel": "feel", "lucky_dip": "dip"}[draw]
    assert table.snapshot()["outcome"]["winner"] in (0, 1)


def test_500_random_taps_never_leave_the_game_or_reach_the_settings(devices, server):
    table = server.table("bedtime", names=["A", "B"], start=True, draw="whole_bag")
    page = devices.seated(table.code, *table.tokens, is_mobile=True)
    next_screen(page)
    address, chance, phases = page.url, Random(5), set()
    moon, escapes = centre(page.locator(".bed-moon")), []
    page.on("download", escapes.append)
    page.on("load", escapes.append)
    page.on("framenavigated", lambda frame: frame.url == address or escapes.append(frame.url))
    page.evaluate(
        """() => new MutationObserver(() => {
          window.sawDialog ||= Boolean(document.querySelector("dialog"));
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    for tap in range(500):
        page.touchscreen.tap(chance.uniform(0, PHONE[0]), chance.uniform(0, PHONE[1]))
        if tap % 10 == 0:
            page.touchscreen.tap(*moon)
        # A sibling keeps the night moving, so that every screen gets its share.
        if tap % 5 == 0:
            phases.add(table.snapshot()["view"]["phase"])
            table.step()
        if tap == 300:
            grown_up_chooses(table, "story_now")
    assert phases >= {"draw", "story", "asleep"}
    assert (page.url, escapes) == (address, [])
    assert page.evaluate("[window.sawDialog, visualViewport.scale, scrollY]") == [False, 1, 0]
    expect(page.locator(".bed[data-phase=asleep]")).to_be_visible()


def test_nothing_flashes_for_whatever_repeats_is_a_slow_movement(devices):
    page = devices.phone("g/bedtime")
    page.locator(".bed-start").wait_for()
    repeated = page.evaluate(REPEATED_ANIMATIONS)
    assert repeated
    for animation in repeated:
        assert animation["seconds"] >= 1
        assert set(animation["changes"]) <= {"translate", "rotate"}
