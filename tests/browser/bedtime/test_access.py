"""No mouse, no eyes, small screens and large text."""

from playwright.sync_api import expect

from nightstand.games.bedtime.tiles import THINGS
from nightstand.locales import say
from tests.browser.bedtime.child import hurry, moving_on, next_screen
from tests.support.browser import LANDSCAPE, SMALL_PHONE, button, check_everywhere

SMALL_OR_CUT_OFF = """() => [...document.querySelectorAll(".bed button")].filter((target) => {
  const { width, height, top, left, bottom, right } = target.getBoundingClientRect();
  const inSight = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
  return Math.min(width, height) < 63.9 || !inSight;
}).map((target) => target.className)"""


def test_a_night_in_spanish_by_keyboard_and_spoken_labels_alone(devices, server):
    table = server.table("bedtime", names=["A", "B"], start=True, short_night=True)
    page = devices.seated(table.code, *table.tokens, language="es")
    outlines = [say(f"bedtime-outline-{thing}", "es") for thing in THINGS]

    def focused():
        return page.evaluate("document.activeElement.getAttribute('aria-label')")

    def tab_to(label):
        for _ in range(12):
            if focused() == label:
                return
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {label}")

    screen = next_screen(page)
    hurry(page)
    tab_to(page.get_by_role("button").first.get_attribute("aria-label"))
    while screen != "asleep":
        expect(page.locator(".bed button:focus:not(.bed-moon)")).to_have_count(1)
        if screen == "feel":
            wishes = page.get_by_role("list").filter(has=page.get_by_alt_text("por encontrar"))
            wanted = [outline for outline in outlines if outline in wishes.aria_snapshot()]
            tiles = [one.get_attribute("aria-label") for one in page.get_by_role("button").all()]
            tab_to(next((one for one in tiles if one.endswith(tuple(wanted))), tiles[0]))
            page.keyboard.press("Enter")
            tab_to(say("bedtime-pull", "es"))
        with moving_on(page):
            page.keyboard.press("Enter")
        screen = next_screen(page)
    assert table.snapshot()["outcome"]["winner"] in (0, 1)
    expect(page.locator("#announcer")).to_contain_text(say("bedtime-goodnight", "es"))

    tab_to(say("bedtime-moon", "es"))
    page.keyboard.press("Enter")
    expect(button(page, "bedtime-gate-grown-up", "es")).to_be_visible()


def test_every_screen_passes_axe_and_keeps_large_targets_in_sight(devices, server):
    page = devices.phone("g/bedtime", language="fr", storage={"bedtime.played": True})
    page.locator(".bed-start").wait_for()
    check_everywhere(page)
    button(page, "howto-title", "fr").tap()
    page.locator(".bed-how").first.wait_for()
    check_everywhere(page)
    page.close()

    unseen = {"draw", "give", "perform", "story", "tuck", "asleep"}
    while unseen:
        table = server.table("bedtime", names=list("ABCD"), start=True, draw="whole_bag")
        page = devices.seated(table.code, *table.tokens, language="fr")
        hurry(page)
        moved = True
        while moved:
            if (phase := table.snapshot()["view"]["phase"]) in unseen:
                unseen.remove(phase)
                page.locator(f".bed[data-phase={phase}]").wait_for()
                next_screen(page)
                check_everywhere(page)
                for width, height in (LANDSCAPE, SMALL_PHONE):
                    page.set_viewport_size({"width": width, "height": height})
                    assert page.evaluate(SMALL_OR_CUT_OFF) == [], phase
            moved = table.step()
