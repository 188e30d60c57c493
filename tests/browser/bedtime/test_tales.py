"""The story's length and the child's name, and fetching the story's words."""

from playwright.sync_api import expect

from nightstand.locales import render, say
from tests.browser.bedtime.child import next_screen
from tests.browser.bedtime.test_book import at_the_cover, choose
from tests.support.bedtime import grown_up_chooses
from tests.support.browser import button, check_everywhere
from tests.support.server import answer

NAME = "<b>Zoé</b>"


def test_the_start_screen_remembers_the_length_and_the_name(devices, server):
    phone = devices.phone()
    phone.goto("#/g/bedtime")
    phone.get_by_role("radio", name=say("bedtime-length-long")).tap()
    phone.get_by_label(say("bedtime-option-child")).fill(NAME)
    check_everywhere(phone)
    button(phone, "bedtime-go").tap()
    next_screen(phone)
    code = phone.url.rpartition("/")[2]
    options = answer(server.request("GET", f"api/tables/{code}"))["options"]
    assert (options["length"], options["child"]) == ("long", NAME)

    phone.goto("#/g/bedtime")
    expect(phone.get_by_label(say("bedtime-option-child"))).to_have_value(NAME)
    expect(phone.get_by_role("radio", name=say("bedtime-length-long"))).to_be_checked()


def test_a_name_typed_in_the_lobby_is_told_as_text(devices, server):
    table = server.table("bedtime")
    answer(table.command(table.host, "sit", name="A"))
    table.tokens.append(table.host)
    table.join("B")
    host, guest = (devices.seated(table.code, token) for token in table.tokens)
    host.get_by_label(say("bedtime-option-child")).fill(NAME)
    host.keyboard.press("Enter")
    expect(guest.get_by_label(say("bedtime-option-child"))).to_have_value(NAME)
    table.start()
    grown_up_chooses(table, "story_now")
    choose(table, 0, "tell_for_us")
    expect(guest.locator(".bed-words")).to_contain_text(NAME)


def test_the_book_waits_for_its_words_when_their_first_fetch_brings_none(devices, server):
    table = at_the_cover(server)
    choose(table, 0, "tell_for_us")
    phone = devices.seated(table.code, table.tokens[0])
    title = render(table.snapshot()["view"]["book"]["title"])
    expect(phone.get_by_role("heading", name=title)).to_be_visible()
    phone.route("**/words/en?part=tales", lambda route: route.fulfill(body=""), times=1)
    phone.reload()
    expect(phone.get_by_role("heading", name=title)).to_be_visible(timeout=15_000)
