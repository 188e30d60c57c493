"""Whole games by taps, on several phones and a TV."""

import json
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from nightstand.locales import render, say
from tests.support.browser import button, join_table, make_table, start_game
from tests.support.server import Table
from tests.support.story_room import NAMES, Room, hand, tokens_on


class Wiretap:
    """All that the table sends to one page, by socket or by HTTP."""

    def __init__(self, page):
        self._heard = []
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))
        page.on("response", self._note)
        page.reload()

    def _note(self, received):
        if isinstance(received, str) or "/tables/" in received.url:
            self._heard.append(received)

    def since_memory_began(self):
        texts = []
        for received in self._heard:
            # The browser no longer has the answers to a page that was reloaded.
            with suppress(Error):
                if isinstance(received, str) or not received.url.endswith("/story/pictures"):
                    texts.append(received if isinstance(received, str) else received.text())
        began = next(n for n, text in enumerate(texts) if '"phase":"memory"' in text)
        return texts[began:]


def line_of(number):
    return f"Next came {('zanzibar', 'marzipan', 'quibbles', 'xylophones')[number % 4]} {number}."


def tell_together(room, rounds, pile_of=lambda number: None, typed=False):
    """In each round every phone plays at the same moment. One reloads after the first."""
    count = len(room.phones)
    for first in range(0, rounds * count, count):
        if typed:
            for seat, phone in enumerate(room.phones):
                phone.get_by_label(say("story-your-line")).fill(line_of(first + seat))
        with room.all_at_once():
            for seat, phone in enumerate(room.phones):
                hand(phone, pile_of(first + seat)).nth(first % 3).tap()
        room.wait_until_told(first + count)
        if first == 0:
            reload_and_keep_the_hand(room, seat=1)


def reload_and_keep_the_hand(room, seat):
    phone = room.phones[seat]
    held = room.table.snapshot(room.table.tokens[seat])["view"]["hand"]
    phone.reload()
    expect(phone.locator(".story-held img")).to_have_count(3)
    for place, card in enumerate(held):
        picture = phone.locator(".story-held img").nth(place)
        expect(picture).to_have_attribute("src", card["face"]["picture"])


def recall_aloud(room, verdict="story-right", helper=None):
    seat = room.view["holder"]
    turned = len(room.view["turned"])
    holder, neighbour = room.phones[seat], room.phones[seat - 1]
    if helper is not None:
        button(holder, "story-ask", name=NAMES[helper], signal="nothing").tap()
        expect(holder.locator(".story-badge-helps")).to_be_visible()
    button(holder, "story-turn-over").tap()
    button(neighbour, verdict).tap()
    room.table.until(lambda seen: seen["view"]["turned"][turned]["points"])


def see_the_score(room, score):
    button(room.phones[-1], "story-see-score").tap()
    for screen in room.screens:
        expect(screen.locator(".story-total b")).to_have_text(str(score))


def test_three_phones_and_a_tv_go_from_the_box_to_the_score(story_devices, windable_server):
    tv = story_devices.tv()
    code = make_table(tv, "story")
    phones = [story_devices.phone(None) for _ in range(3)]
    for phone, name in zip(phones, NAMES, strict=False):
        join_table(phone, code, name)
    start_game(phones[0])
    tokens = [token for phone in phones for token in tokens_on(phone)]
    room = Room(Table(windable_server, code, None, tokens), phones, tv)

    hand(phones[1]).first.tap()
    expect(tv.locator(".story-speaker")).to_have_text("Ben")
    for count, phone in enumerate((phones[2], phones[0]), start=2):
        hand(phone).first.tap()
        room.wait_until_told(count)
    room.time_up()

    expect(tv.locator(".story-prompt")).to_have_text(
        say("story-prompt-first", who="other", name="Ana")
    )
    button(phones[2], "story-signal-card").tap()
    expect(tv.get_by_role("img", name=say("story-remembers-card"))).to_be_visible()
    button(phones[2], "story-signal-card").tap()
    recall_aloud(room, helper=2)
    recall_aloud(room)
    recall_aloud(room, "story-wrong")
    for row in ("story-row-alone", "story-row-helped", "story-row-wrong"):
        expect(tv.get_by_role("list", name=say(row)).get_by_role("img")).to_have_count(1)
    see_the_score(room, 2)


def test_four_phones_and_a_tv_finish_a_spoken_game(story_room):
    room = story_room(4, tv=True)
    tell_together(room, rounds=1)
    room.time_up()
    recall_aloud(room)
    recall_aloud(room, helper=(room.view["holder"] + 2) % 4)
    button(room.phones[room.view["holder"] - 1], "story-someone-said-it").tap()
    button(room.phones[0], "story-right").tap()
    room.everyone_sees(".story-row img", 3)
    button(room.phones[room.view["holder"]], "story-no-idea").tap()
    room.everyone_sees(".story-row img", 4)
    button(room.phones[2], "story-change").tap()
    button(room.phones[2], "story-row-alone").tap()
    expect(room.tv.locator(".story-score b")).to_have_text("6")
    see_the_score(room, 6)


def test_sr6_four_phones_and_a_tv_finish_a_typed_game_and_hear_of_no_card_early(story_room):
    room = story_room(4, tv=True, typed=True)
    wiretaps = [Wiretap(screen) for screen in room.screens]
    tell_together(room, rounds=2, typed=True)
    room.time_up()
    room.everyone_sees(".story-memory")
    room.phones[0].reload()
    pages_seen = []
    for _ in range(8):
        turned = len(room.view["turned"])
        room.everyone_sees(".story-row img", turned)
        logs = [room.table.page("GET", "/log", token).text for token in room.table.tokens]
        pages_seen += [(turned, text) for text in [*logs, *(s.content() for s in room.screens)]]
        assert room.table.api("GET", "/replay").status_code == 409
        field = room.phones[room.view["holder"]].get_by_label(say("story-your-answer"))
        field.fill("a submarine sandwich")
        field.press("Enter")
        room.table.until(lambda seen, before=turned: len(seen["view"]["turned"]) > before)
    story = room.view["turned"]
    assert sorted(card["line"] for card in story) == sorted(map(line_of, range(8)))

    for tap in wiretaps:
        frames = [json.loads(text) for text in tap.since_memory_began()]
        assert sum("view" in frame for frame in frames) >= 8
        pages_seen += [(len(f.get("view", {}).get("turned", ())), json.dumps(f)) for f in frames]
    for turned, text in pages_seen:
        for card in story[turned:]:
            for secret in (card["face"]["picture"], card["line"], f'"{card["face"]["id"]}"'):
                assert secret not in text
    button(room.phones[0], "story-see-score").tap()
    room.everyone_sees(".story-ending")


def test_four_phones_and_a_tv_finish_an_expert_game(story_room):
    room = story_room(4, tv=True, expert=True)
    expect(room.tv.get_by_text(say("story-pile-short", count=0, needed=8))).to_have_count(2)
    tell_together(room, rounds=4, pile_of=lambda number: ("dream", "nightmare")[number % 2])
    expect(room.tv.get_by_text(say("story-pile-enough", count=8, needed=8))).to_have_count(2)
    room.time_up()
    expect(room.tv.locator(".story-face-down img")).to_have_count(2)
    for pile in ["nightmare", *["dream"] * 8, *[None] * 7]:
        if pile:
            button(room.phones[room.view["holder"]], f"story-pile-{pile}").tap()
        recall_aloud(room)
    room.everyone_sees(".story-row img", 16)
    see_the_score(room, 32)
    assert room.table.snapshot(room.table.host)["outcome"]["band"] == 4
    expect(room.tv.get_by_role("heading", name=say("story-band-6"))).to_be_visible()


def test_sr16_four_players_share_one_tablet_with_open_hands(story_devices, windable_server):
    table = windable_server.story(4)
    tablet = story_devices.seated(table.code, *table.tokens, size=(1180, 820))
    room = Room(table, [tablet] * 4)
    for count, name in enumerate(("Dan", "Ben", "Cleo"), start=1):
        tablet.get_by_role("group", name=name).get_by_role("button").first.tap()
        room.wait_until_told(count)
    expect(tablet.locator(".story-held img:not([src*='back-'])")).to_have_count(12)
    room.time_up()
    recall_aloud(room)
    recall_aloud(room, helper=1)
    recall_aloud(room)
    assert [card["teller"] for card in room.view["turned"]] == [3, 1, 2]
    see_the_score(room, 5)


@pytest.mark.parametrize("language", ["fr", "es"])
def test_a_typed_game_with_a_bot_is_played_in_the_devices_language(story_room, language):
    room = story_room(1, bots=1, typed=True, device={"language": language})
    [phone] = room.phones
    first = room.table.snapshot(room.table.host)["view"]["hand"][0]["face"]
    hand(phone).first.tap()
    told = room.table.until(lambda seen: seen["view"]["piles"][0]["count"] > 1)
    line = render(told["view"]["piles"][0]["top"]["line"], language)
    expect(phone.locator(".story-speech p")).to_have_text(line)
    room.time_up()
    room.table.finish()
    button(phone, "story-read", language).tap()
    expect(phone.locator(".story-page h3")).to_have_text(render(first["title"], language))
    with phone.expect_download() as saved:
        button(phone, "story-save-pdf", language).tap()
    assert saved.value.suggested_filename == say("story-book-file", language)
    assert saved.value.path().read_bytes().startswith(b"%PDF")
