"""Nothing that a player needs is hidden, cut off or misnamed."""

import json
import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_access
from tests.support.duel_page import StackedDuel
from tests.support.server import answer

SHORT_PHONE = (375, 553)


def big_hand(server):
    """Ana's turn 7, with ten cards of which only the last, a Trap, can be played."""
    duel = StackedDuel(server, ["green-dragon", "whirlpool"], ["teddy-bear"])
    duel.turn(0, "place green-dragon")
    duel.turn(1, "place teddy-bear")
    for seat in (0, 1, 0, 1):
        duel.turn(seat)
    return duel


def test_a_big_hand_is_all_in_sight_on_a_laptop(devices, server):
    me = big_hand(server).player(devices, size=(1280, 800))

    expect(me.page.locator(".duel-held")).to_have_count(10)
    for card in me.page.locator(".duel-held").all():
        expect(card).to_be_in_viewport(ratio=0.99)


def test_a_short_phone_counts_its_hidden_cards_and_scrolls_to_them(devices, server):
    me = big_hand(server).player(devices, size=SHORT_PHONE)
    more = me.page.get_by_role("button", name=re.compile(r"^Show \d+ more cards"))
    expect(more).to_have_class(re.compile("duel-more-playable"))
    expect(me.held("Whirlpool")).not_to_be_in_viewport()
    check_access(me.page)

    more.tap()

    expect(me.held("Whirlpool")).to_be_in_viewport(ratio=0.75)


def test_the_dock_tells_a_long_attack_to_its_end(devices, server):
    duel = StackedDuel(server, ["counting-sheep", "pillow-fight"], ["green-dragon", "dragon-claws"])
    duel.turn(0, "place counting-sheep")
    duel.turn(1, "place green-dragon", "equip dragon-claws green-dragon")
    duel.turn(0, "set_trap pillow-fight")
    duel.turn(1, "attack green-dragon counting-sheep")
    page = duel.player(devices, size=SHORT_PHONE, storage={"language": "fr"}).page

    told = page.locator(".duel-ticker > span")
    expect(told).to_contain_text(say("duel-card-pillow-fight", "fr"))
    assert told.evaluate("(line) => line.scrollHeight - line.clientHeight") <= 2
    expect(told).to_be_in_viewport(ratio=0.99)


def test_either_of_two_equal_tricks_starts_an_upgrade(devices, server):
    duel = StackedDuel(server, ["elf", "upgrade", "upgrade", "elf-queen"], ["green-dragon"])
    duel.turn(0, "place elf", "choose")
    duel.turn(1, "place green-dragon")
    me = duel.player(devices)
    tricks = me.page.get_by_role("button", name=re.compile(r"^Upgrade\. "))

    expect(tricks).to_have_class([re.compile("duel-ready")] * 2)
    tricks.last.tap()
    me.mine("Elf").tap()
    expect(me.mine("Elf Queen")).to_be_visible()


def test_a_replay_has_the_viewers_side_down_and_a_file_name_of_its_own(devices, server):
    duel = StackedDuel(server, ["green-dragon"], ["teddy-bear"])
    token = duel.table.tokens[1]
    answer(duel.table.act(token, duel.table.snapshot(token)["controls"][-1]))
    page = duel.player(devices, 1).page

    page.get_by_role("link", name=say("duel-end-replay")).tap()

    with page.expect_download() as saved:
        button(page, "duel-replay-save").tap()
    expect(page.locator(".duel-bar-near")).to_contain_text("Ben")
    assert saved.value.suggested_filename == f"nightstand-duel-Ana-Ben-{duel.table.code}-1.json"


def test_a_bot_keeps_its_name_in_the_replay_and_its_file(devices, server):
    duel = StackedDuel(server, ["green-dragon"], ["teddy-bear"], bot="easy")
    token = duel.table.tokens[0]
    answer(duel.table.act(token, duel.table.snapshot(token)["controls"][-1]))
    page = duel.player(devices).page
    far_name = page.locator(".duel-bar-far .duel-weaver b")
    name = far_name.inner_text()

    page.get_by_role("link", name=say("duel-end-replay")).tap()

    with page.expect_download() as saved:
        button(page, "duel-replay-save").tap()
    expect(far_name).to_have_text(name)
    assert json.loads(saved.value.path().read_bytes())["seats"][1]["name"] == name
