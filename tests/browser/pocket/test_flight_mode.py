"""The app is loaded once, its server is stopped and the browser restarted. Then all is played."""

import base64
import pickle
from contextlib import closing, suppress
from functools import partial
from html import unescape

import pytest
from playwright.sync_api import TimeoutError, expect

from nightstand.games import GAME_NAMES
from nightstand.locales import say
from tests.browser.bedtime.child import next_screen, open_settings, play_night
from tests.support.archives import exported, imported, records_in
from tests.support.browser import add_bot, add_player, button, make_table, screenshot, start_game
from tests.support.command import answer_of
from tests.support.duel_page import DuelPlayer
from tests.support.history import Home, played
from tests.support.pocket import AppDevices, Tablets, kill_tab, wait_until_ready
from tests.support.server import answer
from tests.support.story_room import hand
from tests.support.voices import start_recording, wait_until_sent
from tests.support.workshop_page import confirm_deck

pytestmark = pytest.mark.timeout(900)

_SEEDED_GAME = """
from nightstand.engine.turns import bot_named
from nightstand.lab.files import lineup_from_files
match = lineup_from_files(name, ["normal", "normal"], None, (), None).deal("pocket")
match.finish([bot_named(match.game, "normal")] * 2)
saved = match.saved()
"""
_HEAR_TWO_SECONDS = """async () => {
  const sound = new AudioContext();
  while (sound.currentTime < 2) await new Promise((later) => setTimeout(later, 100));
}"""
_RUN_JOBS = """async ([script, jobs]) => {
  const worker = new Worker(script, { type: "module", name: "jobs" });
  const outcomes = [];
  for (const job of jobs) {
    worker.postMessage(Uint8Array.fromBase64(job));
    const { data } = await new Promise((done) => (worker.onmessage = done));
    if (typeof data === "string") throw new Error(data);
    outcomes.push(data.toBase64());
  }
  worker.terminate();
  return outcomes;
}"""


@pytest.fixture(scope="module")
def tablet(browser, opened_once, tmp_path_factory):
    """One tablet for all these tests, as a start costs more than a game."""
    microphone = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    tablets = Tablets(
        browser, tmp_path_factory.mktemp("tablet"), like=opened_once, flags=microphone
    )
    with closing(AppDevices(tablets)) as devices:
        yield devices.phone().context


@pytest.fixture
def page(tablet):
    page = tablet.pages[-1]
    page.goto("#/")
    return page


def exported_by(page):
    page.goto("#/shelf")
    with page.expect_download() as saved:
        button(page, "archive-export").tap()
    return saved.value.path().read_bytes()


def test_a_recorded_night_is_finished_and_its_book_saves_and_goes_to_a_server(page, server):
    page.goto("#/g/bedtime")
    button(page, "bedtime-go").tap()
    next_screen(page)
    open_settings(page)
    start_recording(page)

    def listen(screen):
        if screen == "story" and not heard:
            heard.append(page.evaluate(_HEAR_TWO_SECONDS))

    heard = []
    assert play_night(page, listen)[-3:] == ["tuck", "tuck", "asleep"]
    wait_until_sent(page)
    open_settings(page)
    expect(button(page, "bedtime-save-book")).to_have_count(0)
    with page.expect_download() as saved:
        button(page, "voices-save-with").tap()
    book = saved.value.path().read_text("utf-8")
    assert "data:image/svg+xml;base64,PHN2Z" in book
    assert "data:audio/mpeg" in book
    page.keyboard.press("Escape")

    home = Home(server)
    answer(imported(home, exported_by(page)))
    [night] = home.rounds("bedtime")
    assert home.open(night["id"])["book"]["title"] in unescape(book)
    assert answer(home.call("GET", f"shelf/recordings/{night['id']}"))["pages"]


def test_a_servers_shelf_comes_into_the_app_whole(page, server):
    home = Home(server)
    answer(
        home.call(
            "PUT", "shelf/players/mia", json={"name": "Mia", "animal": "fox", "language": "en"}
        )
    )
    home.add_picture(pack_id="pets")
    played(home, "duel")
    file = exported(home)

    page.goto("#/shelf")
    picked = {"name": "home.nightstand", "mimeType": "application/octet-stream", "buffer": file}
    page.get_by_label(say("archive-import")).set_input_files(picked)
    expect(page.get_by_role("button", name="Mia")).to_be_visible()
    screenshot(page, "pocket-shelf", full_page=True)

    in_app = {(each.kind, each.body) for each in records_in(exported_by(page))}
    assert {(each.kind, each.body) for each in records_in(file)} <= in_app
    page.goto("#/workshop/packs/pets")
    page.locator("img[src^='_page/pictures/']").evaluate("(picture) => picture.decode()")


def test_a_story_is_finished_round_one_tablet(page):
    make_table(page, "story", "Ana")
    add_player(page, "Ben")
    length = say("story-option-seconds")
    for shorter in ("1:30", "1:00", "0:45", "0:30", "0:20", "0:10"):
        button(page, "ui-less", label=length).tap()
        expect(page.get_by_role("status", name=length)).to_have_text(shorter)
    start_game(page)

    # On a slow machine the story's time may run out under a tap.
    with suppress(TimeoutError):
        for card in (hand(page).first, hand(page).last):
            card.tap(timeout=10_000)
    ending = page.locator(".story-ending")
    next_step = page.locator(".story-moves .button-primary:not([aria-disabled])")
    while not ending.count():
        expect(ending.or_(next_step).first).to_be_visible()
        with suppress(TimeoutError):
            next_step.first.tap(timeout=1000)

    expect(button(page, "story-play-again")).to_be_visible()


def test_a_duel_outlives_a_killed_tab_and_its_saved_game_verifies(page):
    make_table(page, "duel", "Ana")
    add_bot(page, "normal")
    confirm_deck(page)
    page.get_by_role("radio", name=say("duel-pace-quick")).tap()
    start_game(page)
    player, board = DuelPlayer(page), ".duel-near, .duel-hand"
    cards = f":is({board}) .duel-place [aria-label]"
    labels = "(cards) => cards.map((card) => card.ariaLabel)"
    # Until a creature is down, which is in this seat's own turn.
    while not page.locator(".duel-near .duel-creature").count():
        player.next_target().tap()
        player.settle()
    before = page.locator(cards).evaluate_all(labels)

    page = kill_tab(page)
    wait_until_ready(page)
    page.locator(".unfinished a", has_text=say("game-duel")).tap()

    expect(page.locator(cards)).to_have_count(len(before))
    assert page.locator(cards).evaluate_all(labels) == before
    # Only ending each turn, Ana soon loses.
    end_turn = page.locator("body:not(:has(dialog[open])) .duel-end-turn:not([aria-disabled])")
    while target := DuelPlayer(page).next_target():
        (end_turn if end_turn.count() else target).tap()
    page.get_by_role("link", name=say("duel-end-replay")).tap()
    with page.expect_download() as saved:
        button(page, "duel-replay-save").tap()
    assert answer_of("replay", saved.value.path())["verified"] is True


def test_seeded_games_give_the_same_events_as_on_a_server(page):
    jobs = [
        partial(eval, "exec(source) or saved", {"source": _SEEDED_GAME, "name": name})
        for name in GAME_NAMES
    ]
    sent = [base64.b64encode(pickle.dumps(job)).decode() for job in jobs]
    wait_until_ready(page)

    outcomes = page.evaluate(_RUN_JOBS, [page.workers[0].url, sent])

    for job, outcome in zip(jobs, outcomes, strict=True):
        in_app = pickle.loads(base64.b64decode(outcome))
        assert in_app.error is None
        assert len(in_app.result["events"]) > 20
        assert in_app.result == job()
