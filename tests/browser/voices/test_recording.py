"""Recording through Chromium's fake microphone, from the switch to the saved file."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.bedtime.child import open_settings
from tests.support.bedtime import grown_up_chooses
from tests.support.browser import TV, button, check_access, start_game
from tests.support.server import answer, wait_for
from tests.support.shelves import Shelf
from tests.support.story_room import LONGEST, Room
from tests.support.voices import (
    SECURE_HOST,
    hear,
    overhear,
    record_switch,
    recording_sign,
    start_recording,
    time_heard,
    times_in,
    wait_until_sent,
)

PAGE_SECONDS = 3
SLACK_SECONDS = 1


@pytest.fixture(scope="module")
def browser(microphone_browser):
    return microphone_browser


def hosted(server, game, **options):
    table = server.table(game, **options)
    answer(table.command(table.host, "sit", name="Ana"))
    table.tokens.append(table.host)
    table.join("Ben")
    return table


def book_of(table):
    return answer(table.page("GET", "/recorder/turns/1", table.host))["book"]


def opened_offline(browser, path):
    context = browser.new_context(offline=True)
    page = context.new_page()
    page.goto(path.as_uri())
    return page


def test_each_page_of_the_saved_file_plays_what_was_said_on_it(
    browser, devices_at, wifi_to, lagging, windable_server, tmp_path
):
    table = hosted(windable_server, "story", seconds=LONGEST)
    wifi = wifi_to(windable_server.port)
    ana = devices_at(wifi.port, host=SECURE_HOST).seated(table.code, table.host, setup=overhear)
    at_home = devices_at(lagging(windable_server.port))
    ben, tv = at_home.seated(table.code, table.tokens[1]), at_home.seated(table.code, size=TV)
    expect(record_switch(ben)).to_have_accessible_description(say("voices-insecure"))
    expect(record_switch(ben)).to_be_disabled()
    expect(recording_sign(ben)).to_have_count(0)
    start_recording(ana)
    start_game(ana)
    for screen in (ben, tv):
        expect(recording_sign(screen)).to_have_text(say("voices-on", name="Ana"))
    check_access(ben)
    tv.close()

    room, turns = Room(table, []), []

    def turn(move):
        """Notes the times between which the move was made, and lets the page be told."""
        before = time_heard(ana)
        move()
        after = time_heard(ana, time_heard(ana) + 0.2)
        turns.append((before, after))
        time_heard(ana, after + PAGE_SECONDS)

    turn(lambda: room.post(0, "play"))
    wifi.drop()
    turn(lambda: room.post(1, "play"))
    turn(lambda: room.post(0, "play"))
    turn(lambda: room.post(1, "play"))
    with ana.expect_response(lambda sent: sent.url.endswith("/pages/story-2") and sent.ok):
        wifi.restore()
    room.time_up()
    wait_until_sent(ana)
    assert ana.evaluate("microphone.active") is False
    table.finish()

    button(ana, "story-read").tap()
    expect(button(ana, "voices-listen")).to_be_in_viewport(ratio=0.99)
    assert hear(ana) > PAGE_SECONDS - SLACK_SECONDS
    expect(ana.get_by_text(say("story-page-of", page=1, pages=4))).to_have_count(0)
    with ana.expect_download() as saving:
        button(ana, "voices-save-with").tap()
    saving.value.save_as(tmp_path / "book.html")

    saved = opened_offline(browser, tmp_path / "book.html")
    titles = [card["face"]["title"]["id"] for card in table.snapshot()["view"]["stories"][0]]
    for number, (began, ended) in enumerate(pairwise(turns)):
        page = saved.get_by_role("region", name=say("voices-file-page", number=number + 1))
        expect(page.get_by_role("heading")).to_have_text(say(titles[number]))
        times = times_in(page.locator("audio"))
        assert began[0] - SLACK_SECONDS < times[0] < began[1] + SLACK_SECONDS, (times, turns)
        assert ended[0] - SLACK_SECONDS < times[-1] < ended[1] + SLACK_SECONDS, (times, turns)
    assert saved.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    button(saved, "voices-play-all").click()
    saved.wait_for_function("() => playing === 1 && player.currentTime > 0")
    saved.context.close()

    button(ana, "voices-manage").tap()
    check_access(ana)
    button(ana, "voices-delete").tap()
    button(ana.get_by_role("dialog"), "voices-delete-yes").tap()
    expect(button(ana, "voices-save")).to_be_visible()


def test_a_reload_loses_only_the_page_being_told_and_unsent_pages_wait(devices_at, lagging, server):
    table = hosted(server, "bedtime")
    table.start()
    for _ in range(12):
        table.step()
    shelf = Shelf(server)
    devices = devices_at(lagging(server.port), host=SECURE_HOST)
    ana = devices.seated(table.code, table.host, storage={"shelf": shelf.key}, setup=overhear)
    ben = devices.seated(table.code, table.tokens[1])
    open_settings(ana)
    start_recording(ana)
    check_access(ana)
    ana.route("**/shelf/recordings/**", lambda route: route.abort())
    grown_up_chooses(table, "story_now")
    time_heard(ana, time_heard(ana) + PAGE_SECONDS)
    with ana.expect_request("**/pages/0"):
        Room(table, []).post(table.snapshot()["view"]["turn"], "tell")

    ana.reload()
    time_heard(ana)
    ana.unroute("**/shelf/recordings/**")
    expect(recording_sign(ana)).to_have_text(say("voices-on-here"))
    expect(recording_sign(ben)).to_have_text(say("voices-on", name="Ana"))
    time_heard(ana, time_heard(ana) + PAGE_SECONDS)
    table.finish()
    wait_until_sent(ana)
    expect(recording_sign(ben)).to_have_count(0)

    book = book_of(table)
    wait_for(lambda: shelf.call("GET", f"shelf/recordings/{book}").is_success, "the book")
    pages = answer(shelf.call("GET", f"shelf/recordings/{book}"))["pages"]
    assert pages["0"]["seconds"] >= PAGE_SECONDS - SLACK_SECONDS
    assert len(pages) > 1

    ana.goto(f"#/shelf/book/{book}/1")
    assert hear(ana) > PAGE_SECONDS - SLACK_SECONDS
    ana.reload()
    button(ana, "voices-manage").tap()
    button(ana, "voices-delete").tap()
    button(ana.get_by_role("dialog"), "voices-delete-yes").tap()
    expect(button(ana, "voices-save")).to_be_visible()
    assert answer(shelf.call("GET", f"shelf/recordings/{book}"))["pages"] == {}


def test_the_sign_goes_when_the_recorder_does(devices_at, wifi_to, lagging, start_server):
    server = start_server(away_seconds=4)
    table = hosted(server, "story", seconds=LONGEST)
    wifi = wifi_to(server.port)
    ana = devices_at(wifi.port, host=SECURE_HOST).seated(table.code, table.host, setup=overhear)
    ben = devices_at(lagging(server.port)).seated(table.code, table.tokens[1])
    start_recording(ana)
    table.start()
    expect(recording_sign(ben)).to_have_text(say("voices-on", name="Ana"))
    wifi.drop()
    expect(recording_sign(ben)).to_have_text(say("voices-out-of-reach"))
    wifi.restore()
    expect(recording_sign(ben)).to_have_text(say("voices-on", name="Ana"))
    ana.evaluate("location.hash = '#/'")
    expect(recording_sign(ben)).to_have_count(0)
    assert ana.evaluate("microphone.active") is False
