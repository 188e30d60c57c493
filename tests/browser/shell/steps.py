"""What the shell's tests do at a table, whichever game is on it."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button

GAMES = ("story", "duel", "bedtime")


def story_for_two(server):
    return server.table("story", names=["Ana", "Ben"], start=True, seconds=600)


def finished_duel(server, *names):
    table = server.table("duel", names=names, start=True)
    controls = table.snapshot(table.tokens[0])["controls"]
    concede = next(one for one in controls if one["type"] == "concede")
    assert table.act(table.tokens[0], concede).is_success
    return table


def hand(page):
    cards = page.locator("button.story-place")
    expect(cards).to_have_count(3)
    return cards


def held(page):
    return [card.get_attribute("aria-label") for card in hand(page).all()]


def cards_told(table):
    return table.snapshot()["view"]["piles"][0]["count"]


def expect_told(page, count):
    expect(page.locator(".story-stack [data-card]").last).to_be_attached()
    expect(page.locator(".story-status")).to_contain_text(say("story-cards-told", count=count))


def tell(table, token):
    """Plays a card through the API."""
    play = next(one for one in table.snapshot(token)["actions"] if one["type"] == "play")
    assert table.act(token, play).is_success


def expect_names(page, *names):
    expect(page.locator(".person-name b")).to_have_text(list(names))


def expect_announced(page, text):
    expect(page.locator("#announcer p, .announcer p", has_text=text).first).to_be_attached()


def choose_in_menu(page, message_id):
    button(page, "menu-title").tap()
    button(page, message_id).tap()


def confirm(page, message_id):
    page.locator(".sheet-foot").get_by_role("button", name=say(message_id)).tap()
