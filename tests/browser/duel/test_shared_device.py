"""Two people duel on one device, and each sees only what they may know."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, expect_toast
from tests.support.duel_page import DuelPlayer, StackedDuel
from tests.support.server import answer

ANAS_SECRETS = re.compile("whirlpool|night.terror", re.IGNORECASE)
BENS_SECRETS = re.compile("lullaby", re.IGNORECASE)


def shared_duel(devices, server):
    """Turn 3, with the device in Ana's hands."""
    duel = StackedDuel(
        server,
        ["green-dragon", "whirlpool", "wooden-sword", "night-terror"],
        ["teddy-bear", "lullaby"],
    )
    duel.turn(0, "place green-dragon")
    duel.turn(1, "place teddy-bear")
    page = devices.seated(duel.table.code, *duel.table.tokens)
    pass_to(page, "Ana")
    return duel, DuelPlayer(page)


def expect_cover(page, name):
    """The whole page is searched, so that what only a screen reader is told counts too."""
    expect(button(page, "pass-show", name=name)).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not ANAS_SECRETS.search(page.content())
    assert not BENS_SECRETS.search(page.content())


def pass_to(page, name):
    expect_cover(page, name)
    button(page, "pass-show", name=name).tap()


def test_a_take_back_is_asked_between_two_covers_and_names_the_move(devices, server):
    _, me = shared_duel(devices, server)
    page = me.page
    me.play("Whirlpool")
    me.play("Wooden Sword", on=me.mine("Green Dragon"))

    button(page, "duel-take-back").tap()
    expect_cover(page, "Ben")
    page.reload()
    pass_to(page, "Ben")

    expect(page.get_by_role("dialog")).to_contain_text("Ana equips Green Dragon with Wooden Sword.")
    assert not ANAS_SECRETS.search(page.content())
    button(page, "duel-consent-yes").tap()
    pass_to(page, "Ana")
    expect(me.held("Wooden Sword")).to_be_visible()
    assert not BENS_SECRETS.search(page.content())


def test_no_toast_or_open_question_outlasts_its_holder(devices, server):
    duel, me = shared_duel(devices, server)
    page = me.page
    me.mine("Green Dragon").tap()
    page.get_by_role("button", name=re.compile("^Ben, Nightmareweaver")).tap()
    expect_toast(page, say("refusal-duel-weaver-shielded"))
    page.keyboard.press("Escape")
    button(page, "duel-concede").tap()
    expect(page.get_by_role("dialog")).to_be_visible()

    duel.turn(0)

    expect_cover(page, "Ben")
    assert say("refusal-duel-weaver-shielded") not in page.content()


def test_the_device_is_covered_when_its_holder_leaves_the_table(devices, server):
    duel, me = shared_duel(devices, server)
    expect(me.held("Whirlpool")).to_be_visible()

    answer(duel.table.command(duel.table.tokens[0], "leave"))

    expect_cover(me.page, "Ben")
