"""What real phones and browsers do to a page, played by stand-ins that follow their docs."""

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import expect_names, expect_told, hand, story_for_two, tell
from tests.support.browser import (
    button,
    expect_toast,
    join_table,
    lend_clock,
    set_text_size,
    stop_clock,
)
from tests.support.duel_page import StackedDuel
from tests.support.workshop_page import field, sheet

# As Chrome does, it swaps each run of text nodes for two nested <font> elements.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts) {
    if (!text.data.trim() || text.parentElement.closest("font")) continue;
    const before = text.previousSibling;
    if (before?.nodeName === "FONT") {
      before.firstChild.append(text.data);
      text.remove();
    } else {
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).append(text.data);
      text.replaceWith(font);
    }
  }
}"""
# Safari on iOS drops speech until some is asked for in a tap, and marks every voice as default.
IOS_SPEECH = """
window.spoken = [];
let unlocked = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () =>
  [["Bubbles", "en-GB"], ["Samantha", "en-US"], ["Daniel", "en-GB"]].map(([name, lang]) =>
    ({ name, lang, voiceURI: name, localService: true, default: true }));
speechSynthesis.speak = ({ text, voice }) => {
  unlocked ||= ["touchend", "click", "keydown"].includes(window.event?.type);
  if (unlocked && text) spoken.push(voice.name);
};"""
# It plays a video with sound only once that video has been started in a tap.
IOS_VIDEO = """
navigator.audioSession = { type: "auto" };
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  this.allowed ||= ["touchend", "click", "keydown"].includes(window.event?.type);
  return this.allowed ? play.call(this) : Promise.reject(new DOMException("", "NotAllowedError"));
};"""
PLAYING = "() => document.querySelector('video')?.paused === false"
CONFIRMING_ENTERS = {
    "Chrome": {"key": "Enter", "keyCode": 229, "isComposing": True},
    "Safari": {"key": "Enter", "keyCode": 229, "isComposing": False},
}


def running(script):
    return lambda page: page.add_init_script(script)


def test_a_translated_story_clock_goes_on(devices, server):
    table = story_for_two(server)
    for token in table.tokens:
        tell(table, token)
    phone = devices.seated(table.code, table.tokens[0], setup=lend_clock)
    expect_told(phone, 2)
    stop_clock(phone)
    timer = phone.get_by_role("timer")
    for _ in range(2):
        phone.evaluate(TRANSLATE)
        before = timer.text_content()
        phone.clock.run_for(1100)
        expect(timer).not_to_have_text(before)
    phone.clock.resume()
    phone.evaluate(TRANSLATE)
    tell(table, table.tokens[1])
    expect_told(phone, 3)
    expect(phone.locator(".bar-title font font")).to_have_text(say("game-story"))


def test_a_translated_duel_reads_as_an_untranslated_one_does(devices, server):
    duel = StackedDuel(server, ["teddy-bear", "wooden-sword"], ["kyla", "lost-boy"])
    duel.turn(0, "place teddy-bear")
    translated, plain = (devices.seated(duel.table.code) for _ in range(2))
    turns = [
        (1, "place kyla"),
        (0, "equip wooden-sword teddy-bear"),
        (1, "place lost-boy", "attack kyla teddy-bear"),
    ]
    expect(translated.locator(".duel-mat")).to_be_visible()
    for turn in turns:
        before = translated.locator(".duel-mat").text_content()
        translated.evaluate(TRANSLATE)
        duel.turn(*turn)
        expect(translated.locator(".duel-mat")).not_to_have_text(before)
    plain.reload()
    for part in (".duel-mat", ".duel-bar-near", ".duel-bar-far"):
        expect(translated.locator(part)).to_have_text(plain.locator(part).text_content())


def confirm_words(typing):
    for browser, event in CONFIRMING_ENTERS.items():
        typing.dispatch_event("keydown", event)
        assert typing.evaluate("(one) => one === document.activeElement"), browser


def test_the_enter_that_confirms_a_word_stays_in_the_story_line(story_room):
    (phone,) = story_room(2, phones=1, typed=True).phones
    line = field(phone, "story-your-line")
    line.fill("猫")
    confirm_words(line)
    line.press("Enter")
    expect(line).not_to_be_focused()


def test_the_enter_that_confirms_a_word_adds_no_tag(devices):
    page = devices.phone("workshop")
    button(page, "shop-make-card").tap()
    tag = field(page, "shop-own-tag")
    tag.fill("猫")
    confirm_words(tag)
    expect(tag).to_have_value("猫")
    tag.press("Enter")
    expect(tag).to_have_value("")


def test_on_ios_a_bot_is_heard_after_the_first_tap_in_the_voice_of_the_region(story_room):
    room = story_room(1, bots=1, pace=1, device={"language": "en-GB", "setup": running(IOS_SPEECH)})
    (phone,) = room.phones
    hand(phone).first.tap()
    button(phone, "story-go").tap()
    phone.wait_for_function("() => spoken.length > 0")
    assert phone.evaluate("spoken[0]") == "Daniel"


def test_on_ios_a_guest_who_only_sat_down_stays_awake_and_keeps_their_music(devices, server):
    table = server.table("duel", names=["Ana"])
    phone = devices.phone(None, setup=running(IOS_VIDEO))
    join_table(phone, table.code, "Ben")
    expect_names(phone, "Ana", "Ben")
    phone.wait_for_function(PLAYING)
    assert phone.evaluate("navigator.audioSession.type") == "ambient"

    table.start()
    expect(phone.locator(".duel-mat")).to_be_visible()
    phone.evaluate(
        """() => { const video = document.querySelector("video");
          addEventListener("timeupdate", (event) => event.stopPropagation(), true);
          video.addEventListener("ended", () => { window.playsOn = !video.paused });
          video.loop = false; }"""
    )
    assert phone.wait_for_function("() => window.playsOn")


def test_the_screen_may_sleep_after_lights_out(devices, server):
    table = server.table("bedtime", names=["A", "B"], start=True)
    phone = devices.seated(table.code, *table.tokens)
    phone.locator(".bed-moon").tap()
    phone.wait_for_function(PLAYING)
    table.finish()
    phone.wait_for_function("() => document.querySelector('video').paused")


@pytest.mark.parametrize("host", ["cards.test", "127.0.0.1"])
def test_a_download_says_what_to_tap_on_plain_http_alone(devices_at, server, host):
    page = devices_at(server.port, host=host).phone("workshop")
    button(page, "shop-make-card").tap()
    field(page, "shop-card-name").fill("Moon Cat")
    button(page, "shop-save-card").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "shop-more").tap()
    with page.expect_download():
        button(page, "shop-export-xlsx").tap()
    if host == "cards.test":
        expect_toast(page, say("ui-keep-download"))
    else:
        assert page.get_by_text(say("ui-keep-download")).count() == 0


@pytest.mark.parametrize("game", ["story", "duel", "bedtime"])
def test_with_large_text_how_to_play_starts_at_each_steps_words_and_shows_that_it_scrolls(
    devices, game
):
    page = devices.open(f"g/{game}/more", (360, 640))
    set_text_size(page, 200)
    button(page, "howto-title").tap()
    words, arrow = page.locator(".howto-text"), page.locator(".sheet-more svg")
    for _ in range(2):
        expect(words).to_be_in_viewport(ratio=0.6)
        expect(arrow).to_be_visible()
        sheet(page).locator(".sheet-body").evaluate("(body) => body.scrollTo(0, 1e6)")
        expect(arrow).to_be_hidden()
        button(page, "howto-next").tap()
