"""The shelf's screens: players, books, captions, duels and best scores."""

import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import PHONE, TV, button, check_everywhere, screenshot
from tests.support.history import Home, conceded, played, told
from tests.support.server import Table, answer, wait_for

MIA = {"name": "Mia", "animal": "fox", "language": "fr"}


@pytest.fixture
def server(windable_server):
    return windable_server


@pytest.fixture
def home(server):
    return Home(server)


def link(page, name):
    return page.get_by_role("link", name=name)


def books(page):
    return page.get_by_role("region", name=say("history-books")).get_by_role("link")


def table_of(page, server):
    """The table that this device last sat at, with its tokens."""
    [kept, *_] = page.evaluate("JSON.parse(localStorage['nightstand.1.tables'])")
    return Table(server, kept["code"], kept["tokens"][0], kept["tokens"])


def test_a_player_sits_down_with_one_tap_and_a_guest_with_a_name(devices, server):
    page = devices.phone()
    link(page, say("history-open")).tap()
    button(page, "history-rename").tap()
    page.get_by_role("textbox").fill("The attic")
    button(page, "history-save").tap()
    expect(page.get_by_role("heading", name="The attic")).to_be_visible()
    button(page, "players-add").tap()
    page.get_by_role("textbox", name=say("players-name")).fill("Mia")
    page.get_by_role("radio", name=say("bedtime-animal-fox")).check()
    page.get_by_role("radio", name="Français").check()
    check_everywhere(page)
    screenshot(page, "shelf-player")
    button(page, "history-save").tap()
    expect(page.get_by_role("button", name="Mia")).to_be_visible()

    table = server.table("bedtime")
    page.goto(f"#/t/{table.code}")
    expect(page.get_by_role("button", name="Mia")).to_be_visible()
    screenshot(page, "shelf-join")
    page.get_by_role("button", name="Mia").tap()
    button(page, "lobby-add-person", "fr").tap()
    sheet = page.get_by_role("dialog")
    sheet.get_by_role("textbox").fill("Guest")
    expect(sheet.get_by_role("button", name="Mia")).to_have_count(0)
    button(page, "lobby-add", "fr").tap()
    seated = [("Mia", {"animal": "fox"}), ("Guest", None)]
    table.until(lambda seen: [(p["name"], p["kit"]) for p in seen["people"][1:]] == seated)


def test_tonights_story_is_one_tap_away_tomorrow(devices, server, home):
    answer(home.call("PUT", "shelf/players/mia", json=MIA))
    page = devices.phone("g/bedtime", storage={"shelf": home.key})
    page.get_by_role("button", name="Mia").tap()
    button(page, "bedtime-go", "fr").tap()
    page.wait_for_url(re.compile("#/t/"))
    table = table_of(page, server)
    page.goto("#/")
    assert table.finish()["view"]["sleepers"][0]["animal"] == "fox"

    page.goto("#/g/bedtime")
    expect(link(page, say("history-last-night", "fr"))).to_be_visible()
    screenshot(page, "shelf-start")
    link(page, say("history-last-night", "fr")).tap()
    first, second, *_ = home.open(home.rounds()[0]["id"], "fr")["book"]["pages"]
    assert "Mia" in str(home.open(home.rounds()[0]["id"], "fr")["book"]["pages"])
    expect(page.get_by_role("article")).to_contain_text(first["text"])
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("article")).to_contain_text(second["text"])
    page.reload()
    expect(page.get_by_role("article")).to_contain_text(second["text"])
    check_everywhere(page)
    page.go_back()
    expect(button(page, "bedtime-go", "fr")).to_be_visible()


def test_a_guests_copy_takes_a_caption_saves_as_a_pdf_and_is_deleted(devices, server, home):
    host = Home(server)
    table = told(host)
    page = devices.seated(table.code, table.tokens[1], storage={"shelf": home.key})
    wait_for(home.rounds, "the guest's copy")
    page.goto("#/shelf")
    books(page).tap()
    button(page, "story-page-after").tap()
    expect(button(page, "story-page-after")).to_be_focused()
    button(page, "history-caption-add").tap()
    page.get_by_role("textbox").fill("It <b>sneezed</b>")
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "history-caption-add").tap()
    button(page, "history-save").tap()
    expect(page.get_by_role("article")).to_contain_text("It <b>sneezed</b>")
    with page.expect_download() as saving:
        button(page, "story-save-pdf").tap()
    assert saving.value.path().read_bytes().startswith(b"%PDF")

    button(page, "history-delete").tap()
    button(page.get_by_role("dialog"), "history-delete").tap()
    expect(page.get_by_text(say("history-no-books"))).to_be_visible()
    assert len(host.rounds()) == 1


def test_the_shelf_lists_books_best_scores_and_duels_with_their_replays(devices, server, home):
    answer(home.call("PUT", "shelf/players/mia", json=MIA))
    played(home, "bedtime")
    story = told(home, cards=4)
    duel = server.table("duel", names=["Mia", "Ben"])
    home.tie(duel, duel.tokens[0])
    for loser in [0] + [1] * 12:
        duel.start()
        conceded(duel, loser)
        duel.again()
    assert len(home.rounds("duel")) == 13

    page = devices.phone("shelf", storage={"shelf": home.key})
    expect(books(page)).to_have_count(2)
    scores = page.get_by_role("region", name=say("history-best-scores"))
    score = abs(story.snapshot()["outcome"]["score"])
    expect(scores.get_by_role("listitem")).to_have_text(re.compile(f"Ana and Ben.*{score}$"))
    records = page.get_by_role("list", name=say("history-records"))
    expect(records).to_contain_text(say("history-record", wins=12, losses=1, draws=0))
    duels = page.get_by_role("list", name=say("history-duels")).get_by_role("listitem")
    expect(duels).to_have_count(12)
    button(page, "history-more-duels").tap()
    expect(duels.last).to_contain_text(say("history-lost", name="Mia", opponent="Ben"))
    check_everywhere(page)
    for width, height in (PHONE, TV):
        page.set_viewport_size({"width": width, "height": height})
        screenshot(page, f"shelf-{width}", full_page=True)
    link(duels.last, say("duel-end-replay")).tap()
    expect(page.locator(".duel-replay")).to_contain_text("Mia")


def test_a_storys_ending_praises_a_score_above_the_groups_best_at_other_tables(
    devices, server, home
):
    def ending(right):
        table = told(home, cards=2, right=right)
        page = devices.seated(table.code, *table.tokens, storage={"shelf": home.key})
        return page, table.snapshot()["outcome"]["score"]

    told(home, cards=2, right=False)
    page, best = ending(right=True)
    expect(page.get_by_text(say("story-best"))).to_be_visible()
    page, _ = ending(right=False)
    expect(page.get_by_text(say("history-group-best", score=best))).to_be_visible()
    expect(page.get_by_text(say("story-best"))).to_have_count(0)
