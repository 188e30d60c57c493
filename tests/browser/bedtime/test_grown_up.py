"""The moon, the settings behind it, the book, and the other ways to sit down."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from nightstand.locales import render, say
from tests.browser.bedtime.child import (
    LISTEN,
    hold_the_moon,
    hurry,
    luminance,
    moving_on,
    next_screen,
    open_settings,
    take_turn,
    touch,
)
from tests.support.bedtime import grown_up_chooses
from tests.support.browser import (
    TABLET,
    add_bot,
    button,
    check_everywhere,
    lend_clock,
    make_table,
    start_game,
    stop_clock,
)
from tests.support.fingers import Fingers, centre
from tests.support.server import answer
from tests.support.shelves import Shelf, picture_file


@pytest.fixture
def home(devices):
    """A tablet with both seats of a lucky dip, made as the page makes it."""
    page = devices.tablet("g/bedtime", setup=lend_clock)
    page.locator(".bed-go").tap()
    next_screen(page)
    page.evaluate(f"() => {{ {LISTEN} }}")
    return page


def test_the_settings_need_a_two_second_hold_and_then_a_written_answer(home):
    stop_clock(home)
    fingers = Fingers(home)
    fingers.press(*centre(home.locator(".bed-moon")))
    home.clock.run_for(1990)
    expect(home.get_by_role("dialog")).to_have_count(0)
    home.clock.run_for(20)
    home.clock.resume()
    fingers.lift()
    check_everywhere(home)
    button(home, "bedtime-gate-teddy").tap()
    expect(home.get_by_role("dialog")).to_have_count(0)

    open_settings(home)
    check_everywhere(home)
    assert luminance(home) < 0.15
    home.get_by_role("radio", name=say("bedtime-draw-feel")).tap()
    expect(home.locator(".bed-lump")).to_have_count(3)


def test_the_moon_takes_a_drifting_thumb_beside_other_fingers_but_not_one_that_leaves(home):
    stop_clock(home)
    fingers, (x, y) = Fingers(home), centre(home.locator(".bed-moon"))
    fingers.press(20, 500)
    fingers.press(x, y, finger=1)
    expect(home.locator(".bed-moon[data-holding]")).to_be_visible()
    fingers.press(x - 300, y + 300, finger=1)
    expect(home.locator(".bed-moon[data-holding]")).to_have_count(0)
    home.clock.run_for(2010)
    expect(home.get_by_role("dialog")).to_have_count(0)
    fingers.lift(1)

    fingers.press(x, y, finger=1)
    fingers.press(x - 25, y + 25, finger=1)
    fingers.press(x + 10, y - 10, finger=2)
    fingers.lift(2)
    home.clock.run_for(2010)
    home.clock.resume()
    expect(home.get_by_role("dialog", name=say("bedtime-gate"))).to_be_visible()


def test_the_start_screen_sets_language_and_sound_and_names_follow_language_and_animal(devices):
    phone = devices.phone("g/bedtime")
    button(phone, "settings-sound").tap()
    expect(button(phone, "settings-sound")).to_have_attribute("aria-pressed", "false")
    button(phone, "settings-title").tap()
    phone.get_by_role("radio", name="Français").tap()
    button(phone, "ui-close", "fr").tap()
    phone.get_by_role("radio", name=say("bedtime-animal-fox", "fr")).tap()
    button(phone, "bedtime-go", "fr").tap()
    next_screen(phone)
    hurry(phone)
    open_settings(phone, "fr")
    button(phone, "bedtime-table-menu", "fr").tap()
    expect(phone.get_by_role("dialog")).to_contain_text(say("bedtime-animal-fox", "fr"))
    phone.get_by_role("radio", name="English").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Fox")

    button(phone, "menu-end").tap()
    button(phone.get_by_role("dialog", name=say("menu-end-title")), "menu-end").tap()
    phone.get_by_role("radio", name="Frog").first.tap()
    expect(phone.get_by_role("list").get_by_text("Frog", exact=True)).to_be_visible()
    expect(phone.get_by_text("Fox", exact=True)).to_have_count(0)


def test_story_now_is_told_aloud_saved_as_a_book_and_ends_in_silence(home, server):
    code = home.url.rpartition("/")[2]
    open_settings(home)
    button(home, "bedtime-story-now").tap()
    button(home, "bedtime-one-more").tap()
    button(home, "bedtime-tell-for-us").tap()
    expect(button(home, "bedtime-tell-ourselves")).to_be_visible()
    book = answer(server.request("GET", f"api/tables/{code}"))["view"]["book"]
    page = " ".join(map(render, book["pages"][1]["lines"]))
    expect(home.locator(".bed-words")).to_have_text(page)
    home.wait_for_function("(page) => heard.speech.includes(page)", arg=page)

    open_settings(home)
    with home.expect_download() as saved:
        button(home, "bedtime-save-book").tap()
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(saved.value.path()).pages)
    assert "".join(page.split()) in "".join(printed.split())

    button(home, "bedtime-lights-out").tap()
    with moving_on(home):
        question = home.get_by_role("dialog", name=say("bedtime-lights-out-ask"))
        button(question, "bedtime-lights-out").tap()
    assert next_screen(home) == "asleep"
    home.clock.run_for(5000)
    before = home.evaluate("heard")
    assert before["speech"][-1] == say("bedtime-goodnight")
    touch(home, ".bed-bed")
    home.clock.run_for(5000)
    assert home.evaluate("heard") == before
    assert luminance(home) < 0.02


def test_try_it_now_plays_with_a_bot_that_takes_its_turn(devices, server):
    phone = devices.phone()
    phone.get_by_role("button", name=say("game-bedtime")).tap()
    phone.evaluate(f"() => {{ {LISTEN} }}")
    next_screen(phone)
    code = phone.url.rpartition("/")[2]

    def bot_drew():
        events = answer(server.request("GET", f"api/tables/{code}"))["events"]
        return any(event["type"] == "drew" and event["seat"] == 1 for event in events)

    while not bot_drew():
        take_turn(phone, next_screen(phone))
        next_screen(phone)
    phone.wait_for_function("heard.sounds > 0 && heard.speech.length >= 2")


def test_the_lobby_asks_for_animals_and_options(devices):
    phone = devices.phone()
    make_table(phone, "bedtime", "Ada")
    add_bot(phone)
    mine, bots = phone.locator(".bed-picker").all()
    mine.get_by_role("radio", name=say("bedtime-animal-koala")).tap()
    expect(bots.get_by_role("radio", name=say("bedtime-animal-koala"))).to_be_disabled()
    phone.get_by_role("switch", name=say("bedtime-option-short")).tap()
    expect(phone.get_by_role("switch", name=say("bedtime-option-short"))).to_be_checked()
    check_everywhere(phone)
    start_game(phone)
    expect(phone.locator(".bed-turn [src$='koala-body.svg']")).to_be_visible()
    expect(phone.locator(".bed-turn .bed-worn")).to_have_count(2)


def test_other_screens_watch_the_bag_and_a_guest_cannot_end_the_night(devices, server):
    table = server.table("bedtime", names=["A", "B"], start=True)
    guest, tv = devices.seated(table.code, table.tokens[1]), devices.seated(table.code)
    for page in (guest, tv):
        expect(page.locator(".bed-watching")).to_be_visible()
        expect(page.locator(".bed-lump")).to_have_count(0)
    hold_the_moon(guest)
    button(guest, "bedtime-gate-grown-up").tap()
    expect(button(guest, "bedtime-table-menu")).to_be_visible()
    expect(button(guest, "bedtime-lights-out")).to_have_count(0)


def test_a_drawing_on_white_paper_does_not_light_up_the_room(devices, server):
    shelf, table = Shelf(server), server.table("bedtime", names=["A", "B"])
    for name in "abcdef":
        paper = picture_file(size=(400, 400), colour="white")
        answer(shelf.call("PUT", f"shelf/packs/pack/pictures/{name}", content=paper))
    answer(shelf.use_at(table, "pack"))
    table.start()
    grown_up_chooses(table, "story_now")
    # Only three of the nine pictures are not the family's, and four can be added.
    while not any(tile["id"].startswith("own:") for tile in table.snapshot()["view"]["row"]):
        token = table.tokens[table.snapshot()["view"]["turn"]]
        answer(table.act(token, table.snapshot(token)["actions"][-1]))
    tablet = devices.seated(table.code, *table.tokens, size=TABLET)
    expect(tablet.locator(".bed-plate .bed-own")).to_have_js_property("naturalWidth", 400)
    assert luminance(tablet) < 0.15
