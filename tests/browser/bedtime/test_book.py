"""The book's pages: the told ending, a teller who has gone, and large text."""

from playwright.sync_api import expect

from nightstand.locales import render, say
from tests.browser.bedtime.child import LISTEN, hurry, luminance, next_screen, take_turn
from tests.support.bedtime import grown_up_chooses
from tests.support.browser import button, check_everywhere, set_text_size
from tests.support.server import answer

# As a real voice does, this one goes on until it is cancelled.
SPEAKING = """() => {
  window.saying = [];
  speechSynthesis.speak = ({ text }) => saying.push(text);
  speechSynthesis.cancel = () => saying.splice(0);
}"""
UNREAD = "(words) => words.scrollHeight - words.scrollTop - words.clientHeight"


def choose(table, seat, kind):
    token = table.tokens[seat]
    seen = table.snapshot(token)
    listed = seen["actions"] + seen["controls"]
    answer(table.act(token, next(move for move in listed if move["type"] == kind)))


def at_the_cover(server):
    table = server.table("bedtime")
    answer(table.command(table.host, "sit", name="A"))
    table.tokens.append(table.host)
    table.join("B")
    table.start()
    grown_up_chooses(table, "story_now")
    return table


def test_a_told_story_ends_on_a_page_that_a_friends_tucking_in_leaves_alone(devices, server):
    table = at_the_cover(server)
    choose(table, 0, "tell_for_us")
    ending = " ".join(map(render, table.snapshot()["view"]["book"]["ending"]))
    phone, tv = devices.seated(table.code, table.tokens[0]), devices.seated(table.code)
    next_screen(phone)
    hurry(phone)
    phone.evaluate(f"() => {{ {LISTEN} }}")
    phone.evaluate(SPEAKING)
    button(phone, "bedtime-next-page").tap()
    for page in (phone, tv):
        expect(page.locator(".bed-words")).to_have_text(ending)
    phone.wait_for_function("(ending) => saying.includes(ending)", arg=ending)
    expect(button(phone, "bedtime-tuck", animal="Bear")).to_have_count(0)
    assert luminance(phone) < 0.15
    check_everywhere(phone)

    choose(table, 1, "tuck")
    expect(tv.locator(".bed-tucked")).to_have_count(1)
    animal = say(f"bedtime-animal-{table.snapshot()['view']['sleepers'][1]['animal']}")
    expect(phone.locator("#announcer")).to_contain_text(say("bedtime-news-tucked", animal=animal))
    expect(phone.locator(".bed-words")).to_have_text(ending)
    assert ending in phone.evaluate("saying")

    phone.reload()
    expect(phone.locator(".bed-words")).to_have_text(ending)
    hurry(phone)
    button(phone, "bedtime-to-bed").tap()
    expect(phone.locator(".bed-tucked")).to_have_count(1)
    take_turn(phone, next_screen(phone))
    assert next_screen(phone) == "asleep"


def test_a_page_says_that_its_teller_is_away_and_the_night_goes_on(devices_at, start_server):
    server = start_server(away_seconds=3, heartbeat_seconds=0.5)
    devices, table = devices_at(server.port), at_the_cover(server)
    choose(table, 0, "one_more")
    choose(table, 0, "one_more")
    host, guest = (devices.seated(table.code, token) for token in table.tokens)
    next_screen(guest)
    expect(host.locator(".bed-words")).to_be_visible()
    expect(button(host, "bedtime-to-bed")).to_have_count(0)
    hurry(host)
    guest.close()
    animal = say(f"bedtime-animal-{table.snapshot()['view']['sleepers'][1]['animal']}")
    expect(host.locator(".bed-words")).to_contain_text(say("bedtime-teller-away", animal=animal))
    button(host, "bedtime-to-bed").tap()
    expect(host.get_by_role("img", name=say("bedtime-away", animal=animal))).to_be_visible()
    button(host, "bedtime-tuck", animal=animal).tap()
    expect(host.get_by_role("img", name=say("bedtime-in-bed", animal=animal))).to_be_visible()


def test_words_that_large_text_pushes_out_of_sight_have_a_button_that_brings_them(devices, server):
    table = at_the_cover(server)
    choose(table, 0, "tell_for_us")
    phone = devices.seated(table.code, *table.tokens, size=(360, 640))
    words, more = phone.locator(".bed-words"), button(phone, "bedtime-read-on")
    expect(words).to_be_visible()
    expect(more).to_have_count(0)
    set_text_size(phone, 200)
    expect(more).to_be_in_viewport(ratio=1)
    while (unread := words.evaluate(UNREAD)) > 4:
        more.tap()
        phone.wait_for_function(
            f"(unread) => ({UNREAD})(document.querySelector('.bed-words')) < unread", arg=unread
        )
    expect(more).to_have_count(0)
