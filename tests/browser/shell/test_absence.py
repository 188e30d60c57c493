import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import expect_announced, hand, held
from tests.support.browser import button, check_everywhere, expect_toast, start_game
from tests.support.server import Server, answer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """People are missed after three seconds here."""
    waits = {"away_seconds": 3, "host_away_seconds": 4, "heartbeat_seconds": 0.5}
    impatient = Server(tmp_path_factory.mktemp("impatient"), **waits)
    yield impatient.start()
    impatient.close()


def hosted_by_ana(server, game, **options):
    table = server.table(game, **options)
    answer(table.command(table.host, "sit", name="Ana"))
    table.join("Ben")
    table.start()
    return table


def ben_in(snapshot):
    return next(person for person in snapshot["people"] if person["name"] == "Ben")


def test_an_away_seat_moves_to_a_new_browser_by_a_link_that_works_once(
    server, devices, wifi_to, devices_at
):
    table = hosted_by_ana(server, "story")
    wifi = wifi_to(server.port)
    ana = devices.seated(table.code, table.host)
    old = devices_at(wifi.port).seated(table.code, table.tokens[0])
    cards = held(old)
    wifi.drop()

    button(ana, "table-is-away", name="Ben").tap()
    button(ana, "person-hand-over").tap()
    route = ana.locator(".copy-link > span").text_content().partition("#/")[2]
    check_everywhere(ana)
    new = devices.phone(route)
    assert held(new) == cards
    assert "claim" not in new.url
    expect_toast(ana, say("table-news-handed-over", name="Ben"))

    wifi.restore()
    expect(old.get_by_role("alert")).to_have_text(say("join-displaced"))
    old.goto(f"#/{route}")
    expect(old.get_by_text(say("refusal-claim-used"))).to_be_visible()


def test_the_host_skips_an_away_seat_or_lends_it_to_a_bot_until_its_player_is_back(server, devices):
    table = hosted_by_ana(server, "duel")
    ana = devices.seated(table.code, table.host)

    def end_anas_turn():
        for action in table.snapshot(table.host)["actions"]:
            if action["type"] == "end_turn":
                answer(table.act(table.host, action))

    with table.live(table.tokens[0]) as bens_phone:
        bens_phone.next("snapshot")
    end_anas_turn()
    button(ana, "table-is-away", name="Ben").tap()
    button(ana, "person-skip").tap()
    table.until(lambda seen: seen["actions"], table.host)

    button(ana, "table-is-away", name="Ben").tap()
    button(ana, "person-give-to-bot").tap()
    table.until(lambda seen: ben_in(seen)["bot"])
    end_anas_turn()
    table.until(lambda seen: seen["actions"], table.host)

    devices.seated(table.code, table.tokens[0])
    expect_announced(ana, say("table-is-back", name="Ben"))
    table.until(lambda seen: not ben_in(seen)["bot"])


def test_when_the_host_has_gone_the_first_person_present_can_start(server, devices):
    table = server.table("story", names=["Ben"], bots=["normal"])
    ben = devices.seated(table.code, table.tokens[0])
    expect(ben.locator(".person", has_text="Ben")).to_contain_text(say("tag-host"))
    start_game(ben)
    hand(ben)
