"""What the page itself must get right, under the rule numbers of docs/players/story.md."""

import re

from playwright.sync_api import expect

from nightstand.games.story.deck import CARDS
from nightstand.locales import render, say
from tests.support.browser import button, join_table, start_game
from tests.support.server import answer
from tests.support.story_room import hand, tokens_on

NOTE_TOP_CARDS = """() => {
  window.tops = [];
  new MutationObserver(() => {
    const picture = document.querySelector(".story-top img")?.getAttribute("src");
    if (picture !== tops.at(-1)) tops.push(picture);
  }).observe(document.body, { childList: true, subtree: true });
}"""
NOTE_PITCHES = """() => {
  window.pitches = [];
  const set = AudioParam.prototype.setValueAtTime;
  AudioParam.prototype.setValueAtTime = function (value, at) {
    pitches.push(value);
    return set.call(this, value, at);
  };
}"""
LEND_A_VOICE = """() => {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
  speechSynthesis.speak = ({ text }) => text && spoken.push(text);
}"""
TICK = 990


def top_of(snapshot):
    return snapshot["view"]["piles"][0]["top"]


def test_try_it_now_deals_a_hand_in_one_tap_and_bots_join_in(story_devices):
    phone = story_devices.phone()
    button(phone, "home-try-game", title=say("game-story")).tap()
    hand(phone).first.tap()
    expect(phone.locator(".story-speech p")).not_to_be_empty()


def test_how_to_play_has_four_steps_with_pictures(story_devices):
    phone = story_devices.phone("g/story")
    button(phone, "howto-title").tap()
    for step in ("hand", "tell", "remember", "score"):
        expect(phone.locator(".howto-text")).to_have_text(say(f"story-how-{step}"))
        expect(phone.locator(".howto-picture img").first).to_be_visible()
        button(phone, "howto-done" if step == "score" else "howto-next").tap()


def test_the_lobby_sets_the_options_and_fetches_the_deck_before_any_deal(
    story_devices, windable_server
):
    table = windable_server.table("story", bots=["normal", "normal"])
    answer(table.command(table.host, "sit", name="Ana"))
    asked = []
    phone = story_devices.phone(
        None, storage={"tables": [{"code": table.code, "tokens": [table.host]}]}
    )
    phone.on("request", lambda request: asked.append(request.url))
    with phone.expect_request(f"**/{[*CARDS.values()][-1].picture}"):
        phone.goto(f"#/t/{table.code}")
    faces = [url.partition("/art/story/")[2].removesuffix(".svg") for url in asked]
    assert [face for face in faces if face in CARDS][-110:] == list(CARDS)

    phone.get_by_role("radio", name=say("story-typed")).tap()
    phone.get_by_role("switch", name=say("story-option-expert")).tap()
    phone.get_by_role("switch", name=say("story-option-lineup")).tap()
    button(phone, "ui-less", label=say("story-option-seconds")).tap()
    chosen = {"pace": 0, "typed": True, "expert": True, "lineup": True, "seconds": 90}
    table.until(lambda seen: seen["options"] == chosen)


def test_sr3_every_card_is_shown_in_order_even_if_the_time_runs_out_first(story_room):
    room = story_room(3, phones=0, tv=True)
    room.tv.evaluate(NOTE_TOP_CARDS)
    played = [top_of(room.post(seat, "play"))["face"]["picture"] for seat in (2, 0, 1)]
    expect(room.tv.get_by_text(say("story-cards-told", count=3))).to_be_visible()
    room.time_up()
    room.everyone_sees(".story-memory")
    assert room.tv.evaluate("tops") == [*played, None]


def test_sr3_a_half_typed_line_survives_other_peoples_cards(story_room):
    room = story_room(2, phones=1, typed=True)
    [phone] = room.phones
    field = phone.get_by_label(say("story-your-line"))
    field.fill("Suddenly the <b>")
    places = [place.bounding_box() for place in hand(phone).all()]
    room.post(1, "play", "A very long line. " * 15)
    expect(phone.locator(".story-speech p")).to_contain_text("A very long line.")
    assert [place.bounding_box() for place in hand(phone).all()] == places
    phone.keyboard.type(" moon fell")
    hand(phone).last.tap()
    expect(phone.locator(".story-speech p")).to_have_text("Suddenly the <b> moon fell")
    expect(field).to_have_value("")


def test_a_card_flies_to_the_pile_and_the_others_stay_where_they_are(story_room):
    room = story_room(2, phones=1, device={"motion": True})
    [phone] = room.phones
    phone.evaluate("""() => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, options) {
        if (this.matches(".story-top")) window.flownFrom = frames[0].translate;
        return animate.call(this, frames, options);
      };
    }""")
    pictures = phone.locator(".story-held img")
    left, middle, right = (picture.get_attribute("src") for picture in pictures.all())
    places = [place.bounding_box() for place in hand(phone).all()]
    hand(phone).nth(1).evaluate("(place) => { place.click(); place.click(); }")
    expect(phone.locator(".story-top img")).to_have_attribute("src", middle)
    assert float(phone.evaluate("flownFrom").split()[1].removesuffix("px")) > 100
    expect(pictures.nth(1)).not_to_have_attribute("src", middle)
    assert [picture.get_attribute("src") for picture in pictures.all()][::2] == [left, right]
    assert [place.bounding_box() for place in hand(phone).all()] == places
    assert room.told == 1


def test_sr4_a_pause_hides_every_card_on_every_screen(story_room):
    room = story_room(2)
    host, guest = room.phones
    hand(guest).first.tap()
    button(host, "story-pause").tap()
    expect(button(guest, "story-pause")).to_have_count(0)
    room.everyone_sees(".story img:not([src*='back-'])", 0)
    button(host, "story-resume").tap()
    room.everyone_sees(".story img:not([src*='back-'])", 4)


def test_the_last_ten_seconds_are_seen_and_heard_and_the_real_timer_ends_the_story(story_room):
    room = story_room(2, phones=1, seconds=10)
    [phone] = room.phones
    phone.evaluate(NOTE_PITCHES)
    hand(phone).first.tap()
    phone.evaluate("""() => new MutationObserver(() => {
      window.hurried ||= !!document.querySelector(".story-hurry");
    }).observe(document.body, { attributes: true, subtree: true })""")
    room.post(1, "play")
    expect(phone.locator(".story-memory")).to_be_visible()
    assert phone.evaluate("hurried")
    assert TICK in phone.evaluate("pitches")
    expect(phone.locator(".story-score")).to_contain_text(say("story-note-length", time="0:10"))


def test_sr5_aloud_a_bots_line_is_shown_everywhere_and_spoken_by_one_device(story_room):
    room = story_room(2, bots=1)
    for phone in room.phones:
        phone.evaluate(LEND_A_VOICE)
    hand(room.phones[1]).first.tap()
    told = room.table.until(lambda seen: seen["view"]["piles"][0]["count"] > 1)
    line = render(top_of(told)["line"])
    for phone in room.phones:
        expect(phone.locator(".story-speech p")).to_have_text(line)
    assert [phone.evaluate("spoken")[:1] for phone in room.phones] == [[line], []]


def test_sr13_a_child_points_at_one_of_four_pictures(story_room):
    room = story_room(2, phones=1, lineup=True)
    [phone] = room.phones
    first = top_of(room.post(1, "play"))["face"]
    room.post(0, "play")
    room.time_up()
    button(phone, "story-show-lineup").tap()
    expect(phone.locator(".story-lineup button")).to_have_count(4)
    phone.get_by_role("button", name=render(first["description"])).tap()
    expect(phone.locator(".story-score b")).to_have_text("2")
    expect(phone.locator(".story-score")).to_contain_text(say("story-option-lineup"))


def test_sr11_a_short_expert_story_says_why_and_can_still_be_read(story_room):
    room = story_room(2, phones=1, expert=True)
    [phone] = room.phones
    room.post(0, "play", "It was so dark.", pile="nightmare")
    room.post(1, "play", "I could fly!", pile="dream")
    room.time_up()
    why = say("story-too-short.line", needed=8, dream=1, nightmare=1)
    expect(phone.get_by_text(why)).to_be_visible()
    button(phone, "story-read").tap()
    expect(phone.locator(".story-page")).to_have_text(re.compile("Dream.*I could fly!.*Ben"))
    button(phone, "story-page-after").tap()
    expect(phone.locator(".story-page")).to_have_text(re.compile("Nightmare.*so dark.*Ana"))


def test_sr12_sr14_a_latecomer_sits_down_next_time_and_the_table_sees_its_scores(
    story_room, story_devices
):
    room = story_room(2, phones=1)
    [host] = room.phones
    late = story_devices.phone(None)
    join_table(late, room.table.code, "Cleo")
    expect(late.locator(".story-watching")).to_be_visible()

    def finish_a_story(cards):
        for _ in range(cards):
            room.post(0, "play")
        room.time_up()
        room.table.finish()

    finish_a_story(2)
    expect(host.get_by_role("heading", name=say("story-band-6"))).to_be_visible()
    expect(host.get_by_text(say("story-band-6.line"))).to_be_visible()
    button(host, "story-play-again").tap()
    room.table.until(lambda seen: seen["people"][-1]["seat"] == 2)
    start_game(host)
    expect(hand(late)).to_have_count(3)
    room.table.tokens += tokens_on(late)
    finish_a_story(6)
    expect(late.get_by_role("heading", name=say("story-band-6"))).to_be_visible()
    expect(late.get_by_role("img", name=say("story-band-of", band=6))).to_be_visible()
    ending = late.locator(".story-result")
    expect(ending).to_contain_text(say("story-praise-perfect"))
    expect(ending).to_contain_text(say("story-remembered", right=6, cards=6))
    expect(ending).to_contain_text(say("story-stars-scaled"))
    expect(late.locator(".story-earlier li b")).to_have_text(["4"])
    expect(late.get_by_text(say("story-best"))).to_be_visible()
