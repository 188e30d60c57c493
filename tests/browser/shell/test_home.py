import pytest
from playwright.sync_api import expect

from nightstand.games import GAME_NAMES
from nightstand.locales import say
from tests.browser.shell.steps import GAMES, finished_duel
from tests.support.browser import PHONE, button, check_everywhere, join_table

FIRST_SCREEN_BYTES = 500_000


def test_the_first_screen_offers_the_games_and_a_code_field_within_its_weight(devices):
    phone = devices.phone()
    for game in GAMES:
        try_it = button(phone, "home-try-game", title=say(f"game-{game}"))
        expect(try_it).to_be_in_viewport(ratio=1)
    expect(phone.get_by_label(say("home-code"))).to_be_in_viewport()
    assert phone.get_by_role("link", name=say("home-workshop")).bounding_box()["y"] > PHONE[1]

    # The games' code is fetched ahead, and counts too.
    with phone.expect_request_finished(lambda request: "/assets/duel" in request.url):
        pass
    phone.wait_for_load_state("networkidle")
    sizes = phone.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 50_000 < sum(sizes) < FIRST_SCREEN_BYTES
    check_everywhere(phone)


@pytest.mark.parametrize("game", GAMES)
def test_one_tap_starts_a_game_against_bots(devices, server, game):
    phone = devices.phone()
    button(phone, "home-try-game", title=say(f"game-{game}")).tap()
    expect(phone.locator(".board[data-status=playing]")).to_be_visible()
    table = server.request("GET", f"api/tables/{phone.url.rpartition('/')[2]}").json()
    bots = [person["bot"] is not None for person in table["people"]]
    assert (table["game"], bots.count(False), any(bots)) == (game, 1, True)


def test_each_game_is_explained_in_pictures_within_a_minute(devices):
    phone = devices.phone()
    for game in GAMES:
        phone.goto(f"#/g/{game}/more")
        expect(phone.get_by_role("heading", level=1)).to_have_text(say(f"game-{game}"))
        button(phone, "howto-title").tap()
        expect(phone.locator(".howto-dots")).to_be_visible()
        steps = phone.locator(".howto-dots i").count()
        text = []
        for step in range(steps):
            expect(phone.locator(".howto-picture").locator("img, svg").first).to_be_visible()
            text += phone.locator(".howto-text").inner_text().split()
            button(phone, "howto-done" if step == steps - 1 else "howto-next").tap()
        expect(phone.get_by_role("dialog")).to_be_hidden()
        assert steps >= 3
        assert len(text) <= 220


def test_a_code_finds_its_table_however_it_is_typed_and_a_wrong_one_says_so(devices, server):
    table = server.table("story")
    phone = devices.phone()
    field = phone.get_by_label(say("home-code"))
    field.fill("AAAAA")
    button(phone, "home-join").tap()
    expect(phone.get_by_role("alert")).to_have_text(say("refusal-no-such-table"))
    field.fill(f" {table.code.lower()} ")
    button(phone, "home-join").tap()
    expect(phone.get_by_label(say("join-name"))).to_be_focused()


def test_home_lists_this_devices_unfinished_tables_and_no_others(devices, server):
    waiting = server.table("story", names=["Ben"])
    finished = finished_duel(server, "Ana", "Ben")
    kept = [{"code": finished.code, "tokens": finished.tokens}, {"code": "AAAAA", "tokens": ["x"]}]
    phone = devices.phone(storage={"tables": kept})
    join_table(phone, waiting.code, "Ana")
    phone.get_by_role("link", name=say("ui-back")).tap()
    listed = phone.locator(".unfinished a")
    expect(listed).to_have_text([f"{say('game-story')}{waiting.code} · Ben and Ana"])
    listed.tap()
    expect(phone.locator(".person", has_text="Ana")).to_contain_text(say("tag-you"))


def test_no_address_is_a_dead_end(devices):
    phone = devices.phone()
    for route, title in (
        ("nowhere/%", "app-lost-title"),
        ("t/AAAAA", "table-missing-title"),
        ("t/AAAAA/claim/key", "claim-failed"),
        ("g/chess", "app-lost-title"),
    ):
        phone.goto(f"#/{route}")
        expect(phone.get_by_role("heading", level=1)).to_have_text(say(title))
        phone.get_by_role("link", name=say("app-home")).tap()
        expect(phone.locator(".game-box")).to_have_count(len(GAME_NAMES))
