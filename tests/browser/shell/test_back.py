"""The browser's Back, with sheets open and after they have closed."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.bedtime.child import next_screen
from tests.browser.shell.steps import choose_in_menu, confirm, hand, story_for_two
from tests.support.browser import button
from tests.support.duel_page import StackedDuel
from tests.support.workshop_page import close_sheet


def from_home(devices, table, *tokens):
    page = devices.phone(storage={"tables": [{"code": table.code, "tokens": tokens}]})
    page.goto(f"#/t/{table.code}")
    return page


def go_back(page):
    """Playwright's own counts from a copy of the history, which can lag behind the page's."""
    page.evaluate(
        "new Promise((done) => { addEventListener('popstate', () => done()); history.back() })"
    )


def expect_sheets(page, count):
    expect(page.locator("dialog[open]")).to_have_count(count)


def expect_back_to_leave(page):
    go_back(page)
    expect(page).to_have_url("#/")


def test_back_closes_one_sheet_at_a_time_and_then_leaves(devices, server):
    table = story_for_two(server)
    page = from_home(devices, table, table.tokens[0])
    choose_in_menu(page, "howto-title")
    expect_sheets(page, 2)
    for left in (1, 0):
        go_back(page)
        expect_sheets(page, left)
    hand(page)
    assert table.snapshot()["status"] == "playing"
    expect_back_to_leave(page)


def test_sheets_that_were_closed_or_reloaded_away_cost_no_extra_back(devices, server):
    table = story_for_two(server)
    page = from_home(devices, table, table.tokens[0])
    for _ in range(3):
        button(page, "menu-title").tap()
        close_sheet(page)
    expect_back_to_leave(page)

    page.go_forward()
    button(page, "menu-title").tap()
    expect_sheets(page, 1)
    page.reload()
    hand(page)
    expect_back_to_leave(page)


def test_back_closes_the_story_book_and_keeps_the_score(story_room):
    room = story_room(2, phones=1)
    (page,) = room.phones
    for seat in (0, 1):
        room.post(seat, "play")
    room.time_up()
    room.table.finish()
    for _ in range(2):
        button(page, "story-read").tap()
        expect_sheets(page, 1)
        go_back(page)
        expect_sheets(page, 0)
    expect(page.locator(".story-total")).to_be_visible()


def test_back_does_not_leave_the_bedtime_book(devices, server):
    table = server.table("bedtime", names=["A", "B"], start=True)
    page = from_home(devices, table, *table.tokens)
    table.until(lambda seen: seen["view"]["phase"] == "story" or not table.step())
    assert next_screen(page) == "story"
    for _ in range(2):
        go_back(page)
        expect(page).to_have_url(f"#/t/{table.code}")
    expect(page.locator(".bed-book")).to_be_visible()


def test_back_leaves_a_question_that_must_be_answered_open(devices, server):
    duel = StackedDuel(server, ["teddy-bear"], ["elf"])
    table = duel.table
    page = from_home(devices, table, table.tokens[1])
    duel.move(0, "place", "teddy-bear")
    controls = table.snapshot(table.tokens[0])["controls"]
    asking = next(one for one in controls if one["type"] == "take_back")
    assert table.act(table.tokens[0], asking).is_success
    question = page.get_by_role("dialog", name=say("duel-take-back"))
    expect(question).to_be_visible()
    for _ in range(3):
        go_back(page)
        expect(page).to_have_url(f"#/t/{table.code}")
    expect(question).to_be_visible()


def test_back_does_not_return_to_a_deck_that_was_deleted_from_its_sheet(devices):
    page = devices.phone()
    page.goto("#/decks")
    button(page, "shop-new-deck").tap()
    button(page, "shop-more").tap()
    button(page, "shop-delete").tap()
    confirm(page, "shop-delete")
    expect(page).to_have_url("#/decks")
    go_back(page)
    page.wait_for_function("() => history.state === null")
    expect(page).to_have_url("#/decks")
    expect_back_to_leave(page)
