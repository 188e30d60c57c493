"""Small hands: rubbing, patting, palms and double taps."""

import pytest
from playwright.sync_api import expect

from tests.browser.bedtime.child import LISTEN, next_screen, touch
from tests.support.browser import lend_clock, stop_clock
from tests.support.fingers import Fingers, centre
from tests.support.server import wait_for

ARCS = 60
# Each fade is paused as it starts, so that a slow machine sees what a quick one does.
HOLD_FADES = """
const animate = Element.prototype.animate;
SVGPathElement.prototype.animate = function (...how) {
  const fade = animate.apply(this, how);
  fade.pause();
  return fade;
};
"""
LIT = """(lump) => [...lump.querySelectorAll("path")].flatMap((piece, arc, all) => {
  if (getComputedStyle(piece).opacity === "0") return [];
  const middle = piece.getPointAtLength(((arc + 0.5) * piece.getTotalLength()) / all.length);
  const { x, y } = middle.matrixTransform(piece.getScreenCTM());
  return [[x, y]];
})"""
ON_THE_EDGE = """(lump) => {
  const piece = lump.querySelector("path");
  return [0.1, 0.13, 0.16, 0.19].map((share) => {
    const point = piece.getPointAtLength(share * piece.getTotalLength());
    const { x, y } = point.matrixTransform(piece.getScreenCTM());
    return [x, y];
  });
}"""


@pytest.fixture
def night(devices, server):
    def start(setup=None, **options):
        table = server.table("bedtime", names=["A", "B"], start=True, **options)
        page = devices.seated(table.code, *table.tokens, is_mobile=True, setup=setup)
        next_screen(page)
        page.evaluate(f"() => {{ {HOLD_FADES} {LISTEN} }}")
        return table, page

    return start


def draws(table):
    return [event for event in table.snapshot()["events"] if event["type"] == "drew"]


def test_rubbing_shows_only_the_edge_under_the_finger_and_it_fades(night):
    table, page = night()
    lump = page.locator(".bed-lump").first
    expect(lump.locator("path")).to_have_count(ARCS)
    touch(page, ".bed-wishes")
    assert lump.evaluate(LIT) == []

    route, fingers = lump.evaluate(ON_THE_EDGE), Fingers(page)
    for x, y in route:
        fingers.press(x, y)
    fingers.lift()
    lit = lump.evaluate(LIT)
    assert 0 < len(lit) < ARCS / 2
    assert all(min(abs(complex(x - a, y - b)) for a, b in route) < 30 for x, y in lit)
    assert page.evaluate("heard.sounds > 0 && heard.buzzes > 0")

    page.evaluate("document.getAnimations().forEach((fade) => fade.finish())")
    assert lump.evaluate(LIT) == []
    assert draws(table) == []


def test_a_tap_shows_a_good_part_and_only_the_hand_pulls_out_the_last_felt(night):
    table, page = night()
    felt = table.snapshot(table.tokens[0])["view"]["felt"]
    expect(page.locator(".bed-lump path")).to_have_count(3 * ARCS)
    touch(page, ".bed-pull")
    for place in (0, 2, 2, 1):
        touch(page, ".bed-lump", place)
    assert ARCS / 2 < len(page.locator(".bed-lump").nth(1).evaluate(LIT)) < ARCS
    assert draws(table) == []

    touch(page, ".bed-pull")
    (drew,) = wait_for(lambda: draws(table))
    assert drew["tile"]["outline"] == felt[1]["outline"]


def test_a_palm_or_a_long_press_does_nothing_and_a_finger_works_beside_a_palm(night):
    table, page = night(draw="lucky_dip")
    press = (
        "(bag) => bag.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    )
    assert page.locator(".bed-dip").evaluate(press) is False
    expect(page.locator(".bed-dip")).to_have_css("user-select", "none")

    x, y = centre(page.locator(".bed-dip"))
    fingers = Fingers(page)
    fingers.press(x, y, radius=80)
    fingers.lift()
    expect(page.locator(".bed-dip:not([aria-disabled])")).to_be_visible()
    assert draws(table) == []

    fingers.press(40, 700, radius=80)
    fingers.press(x, y, finger=1)
    for step in range(1, 5):
        fingers.press(x + 12 * step, y - 12 * step, finger=1)
    fingers.lift(1)
    fingers.lift()
    assert len(wait_for(lambda: draws(table))) == 1
    assert page.evaluate("visualViewport.scale") == 1


def test_taps_are_ignored_for_a_second_after_a_reveal(night):
    table, page = night(lend_clock, draw="lucky_dip")
    stop_clock(page)
    before = table.snapshot()["version"]
    bag = centre(page.locator(".bed-dip"))
    page.touchscreen.tap(*bag)
    page.touchscreen.tap(*bag)
    wait_for(lambda: draws(table))
    page.locator(".bed-big").wait_for()

    page.clock.run_for(990)
    target = ".bed-stage button"
    expect(page.locator(target)).to_have_attribute("aria-disabled", "true")
    touch(page, target)
    assert table.snapshot()["version"] == before + 1

    page.clock.run_for(20)
    touch(page, f"{target}:not([aria-disabled])")
    table.until(lambda seen: seen["version"] == before + 2)
