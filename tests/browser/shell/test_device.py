"""Sound, the screen staying on, and each device's own language."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import expect_names, hand, story_for_two
from tests.support.browser import button, check_fit, join_table

LISTEN = """
window.audio = { contexts: [], notes: 0 };
AudioContext = class extends AudioContext {
  constructor() { super(); audio.contexts.push(this); }
};
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...given) {
  audio.notes += 1;
  start.apply(this, given);
};"""
# Headless Chromium has no screen to keep on, and refuses the real lock.
LEND_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => {
  locks += 1;
  return { release() { locks -= 1; this.onrelease(); } };
};"""


def test_sound_starts_at_the_first_tap_and_mute_is_kept(devices, server):
    table = server.table("story", names=["Ana"])
    phone = devices.seated(
        table.code, table.tokens[0], setup=lambda page: page.add_init_script(LISTEN)
    )
    expect_names(phone, "Ana")
    assert phone.evaluate("audio.contexts.length") == 0
    button(phone, "menu-title").tap()
    phone.wait_for_function("() => audio.contexts[0].state === 'running'")
    table.join("Ben")
    phone.wait_for_function("() => audio.notes > 0")

    phone.get_by_role("switch", name=say("settings-sound")).tap()
    phone.reload()
    table.start()
    hand(phone).first.tap()
    expect(phone.locator(".story-top")).to_be_visible()
    assert phone.evaluate("[audio.contexts.length, audio.notes]") == [1, 0]


def test_on_plain_http_a_silent_video_keeps_the_screen_on_during_play(devices, server):
    table = story_for_two(server)
    phone = devices.seated(table.code, table.tokens[0])
    assert phone.evaluate("navigator.wakeLock") is None
    hand(phone).first.tap()
    phone.wait_for_function(
        """() => { const video = document.querySelector("video");
          return !video.paused && !video.muted && video.played.length > 0 }"""
    )
    phone.goto("#/")
    phone.wait_for_function("() => document.querySelector('video').paused")


def test_in_a_secure_context_the_wake_lock_does(devices_at, server):
    table = story_for_two(server)
    phone = devices_at(server.port, host="127.0.0.1").seated(
        table.code, table.tokens[0], setup=lambda page: page.add_init_script(LEND_WAKE_LOCKS)
    )
    hand(phone).first.tap()
    assert phone.evaluate("[locks, document.querySelector('video')]") == [1, None]
    phone.goto("#/")
    phone.wait_for_function("() => locks === 0")


def test_one_table_mixes_languages_and_a_choice_outlasts_the_browsers(devices, server):
    table = server.table("story", names=["Ana"])
    french = devices.phone(language="fr-CA")
    german = devices.phone(language="de")
    join_table(french, table.code, "Béa")
    join_table(german, table.code, "Cleo")
    expect(french.get_by_role("heading", level=1)).to_have_text(say("game-story", "fr"))
    expect(german.get_by_role("heading", level=1)).to_have_text(say("game-story"))
    check_fit(french)

    button(french, "menu-title", "fr").tap()
    french.get_by_role("radio", name="Español").tap()
    expect(french.get_by_role("dialog", name=say("menu-title", "es"))).to_be_visible()
    french.reload()
    expect(french.locator("html")).to_have_attribute("lang", "es")
    button(french, "lobby-add-person", "es").tap()
    french.get_by_label(say("lobby-their-name", "es")).fill("x" * 200)
    button(french, "lobby-add", "es").tap()
    expect(french.get_by_role("alert")).to_have_text(say("refusal-name-too-long", "es", limit=40))
