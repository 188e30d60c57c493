"""A shelf cannot be lost: the host's page, the shelf's file, and the first release's storage."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.bedtime.child import open_settings, play_night
from tests.support.browser import TV, button, check_everywhere, screenshot
from tests.support.history import Home, host_key
from tests.support.server import answer
from tests.support.shelves import EIGHT_CARDS
from tests.support.voices import (
    SECURE_HOST,
    hear,
    overhear,
    start_recording,
    time_heard,
    wait_until_sent,
)

FIRST_RELEASE = Path(__file__).parents[2] / "stored" / "format-1"
PAGE_SECONDS = 2.5


@pytest.fixture(scope="module")
def browser(microphone_browser):
    return microphone_browser


def books(page):
    return page.get_by_role("region", name=say("history-books")).get_by_role("link")


def put_to_bed(page, record):
    """Plays a night from the bedtime start. With `record`, its story is told aloud."""

    def look(screen):
        nonlocal record
        if record and screen == "story":
            record = False
            open_settings(page)
            start_recording(page)
            time_heard(page, time_heard(page) + PAGE_SECONDS)

    page.goto("#/g/bedtime")
    page.get_by_role("button", name="Mia").tap()
    page.get_by_role("radio", name=say("bedtime-length-short")).check()
    button(page, "bedtime-go").tap()
    play_night(page, look)
    wait_until_sent(page)


def test_after_three_nights_and_a_new_address_a_family_hears_night_one_again(
    devices_at, lagging, start_server
):
    old = start_server()
    home = Home(old)
    answer(home.call("PUT", "shelf/name", json={"name": "The attic"}))
    mia = {"name": "Mia", "animal": "fox", "language": "en"}
    answer(home.call("PUT", "shelf/players/mia", json=mia))
    devices = devices_at(lagging(old.port), host=SECURE_HOST)
    tablet = devices.phone(storage={"shelf": home.key}, setup=overhear)
    for night in range(3):
        put_to_bed(tablet, record=night == 0)
    tablet.goto("#/shelf")
    expect(books(tablet)).to_have_count(3)
    night_one = home.open(home.rounds()[-1]["id"])["book"]
    tablet.close()
    old.kill()

    new = start_server(db=old.db)
    assert new.port != old.port
    devices = devices_at(lagging(new.port))
    phone = devices.phone("shelf")
    expect(phone.get_by_text(say("history-no-books"))).to_be_visible()
    expect(phone.get_by_text(say("archive-host"))).to_be_visible()
    host = devices.tv(f"host/{host_key(new)}")
    button(host, "host-link-for", name="The attic").click()
    link = host.get_by_role("link", name=say("host-link-here")).get_attribute("href")
    screenshot(host, "host-link")
    phone.goto(link)
    expect(phone.get_by_text(say("archive-shelf-rounds", count=3))).to_be_visible()
    screenshot(phone, "shelf-take")
    button(phone, "shop-shelf-take").tap()

    expect(books(phone)).to_have_count(3)
    books(phone).last.tap()
    expect(phone.get_by_role("article")).to_contain_text(night_one["title"])
    screenshot(phone, "reader-cover")
    button(phone, "story-page-after").tap()
    expect(phone.get_by_role("article")).to_contain_text(night_one["pages"][0]["text"])
    expect(button(phone, "voices-listen")).to_be_visible()
    screenshot(phone, "reader-page")
    assert hear(phone) > 1
    with phone.expect_download() as saving:
        button(phone, "voices-save-with").tap()
    assert "data:audio/mpeg;base64," in saving.value.path().read_text("utf-8")
    assert len(Home(new, home.key).rounds()) == 3


def test_the_hosts_page_needs_its_link_and_saves_a_backup_and_deletes_a_shelf(devices, server):
    home = Home(server)
    answer(home.call("PUT", "shelf/name", json={"name": "<b>Cellar</b>"}))
    table = server.table("story", names=["Ana", "Ben"])
    page = devices.phone("host")
    expect(page.get_by_text(say("refusal-host-key"))).to_be_visible()
    page.goto(f"#/host/{host_key(server)}")
    expect(page).to_have_url(re.compile("#/host$"))
    page.reload()
    watch = page.get_by_role("link", name=say("host-watch-table", code=table.code))
    expect(watch).to_be_visible()
    check_everywhere(page)
    screenshot(page, "host-360", full_page=True)
    page.set_viewport_size({"width": TV[0], "height": TV[1]})
    screenshot(page, "host-1280")

    with page.expect_download() as saving:
        button(page, "host-backup-save").tap()
    assert saving.value.path().read_bytes().startswith(b"SQLite format 3")
    button(page, "host-delete", name="<b>Cellar</b>").tap()
    button(page.get_by_role("dialog"), "shop-delete").tap()
    expect(page.get_by_role("heading", name="<b>Cellar</b>", exact=True)).to_have_count(0)
    assert answer(home.call("GET", "shelf/players"))["name"] == ""


def test_a_shelf_moves_as_a_file_and_a_damaged_one_is_refused(devices, server):
    home, other = Home(server), Home(server)
    home.save_deck(EIGHT_CARDS, name="Ice")
    page = devices.phone("shelf", storage={"shelf": home.key})
    with page.expect_download() as saving:
        button(page, "archive-export").tap()
    whole = saving.value.path().read_bytes()

    page = devices.phone("shelf", storage={"shelf": other.key})
    for contents, said in (
        (whole[:-600], say("refusal-archive-cut-short")),
        (whole, say("archive-imported", count=1)),
        (whole, say("archive-imported", count=0)),
    ):
        file = {"name": "a.nightstand", "mimeType": "application/octet-stream", "buffer": contents}
        page.get_by_label(say("archive-import")).set_input_files(file)
        expect(page.get_by_text(said)).to_be_visible()
    screenshot(page, "shelf-archive", full_page=True)
    assert [deck["name"] for deck in other.contents()["decks"]] == ["Ice"]


def test_the_first_releases_database_and_browser_storage_open_whole(
    devices_at, lagging, start_server, tmp_path
):
    held = json.loads((FIRST_RELEASE / "held.json").read_text("utf-8"))
    database = shutil.copy(FIRST_RELEASE / "database.db", tmp_path / "old.db")
    server = start_server(db=database, expire_days=100_000)
    storage = {
        "shelf": held["shelf"],
        "tables": [{"code": each["code"], "tokens": each["tokens"]} for each in held["tables"]],
        "name": "Ana",
        "language": "fr",
        "muted": True,
        "bedtime.played": True,
        "bedtime.animal": "fox",
    }
    page = devices_at(lagging(server.port)).phone("decks", storage=storage)
    expect(page.get_by_text("Ice", exact=True)).to_be_visible()
    page.goto("#/g/bedtime")
    expect(page.get_by_role("radio", name=say("bedtime-animal-fox", "fr"))).to_be_checked()
    for table in held["tables"]:
        page.goto("#/shelf")
        expect(page.get_by_role("heading", name=say("history-title", "fr"))).to_be_visible()
        page.goto(f"#/t/{table['code']}")
        expect(page.locator(".board")).to_be_visible()
    kept = {
        key: json.loads(page.evaluate(f"localStorage['nightstand.1.{key}']")) for key in storage
    }
    for each in (kept, storage):
        each["tables"].sort(key=lambda table: table["code"])
    assert kept == storage
