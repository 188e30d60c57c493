"""The duel with no mouse and no eyes, on the smallest screens, and with large text."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import TV, button, check_access, check_everywhere
from tests.support.duel_page import StackedDuel, crowded_duel
from tests.support.keyboard import hears, listen, press
from tests.support.workshop_page import sheet


def test_a_duel_is_won_with_the_keyboard_and_spoken_labels(devices, server):
    duel = StackedDuel(server, ["green-dragon", "dragon-claws"], ["teddy-bear"])
    page = duel.player(devices, has_touch=False).page
    expect(page.locator(".duel")).to_be_visible()
    listen(page)

    def say_so(*beginnings):
        for words in beginnings:
            press(page, page.get_by_role("button", name=re.compile(f"^{re.escape(words)}")).first)

    say_so("Green Dragon. ", "Place Green Dragon.")
    hears(page, "Ana places Green Dragon.")
    say_so("Dragon Claws. ", "Equip Green Dragon with Dragon Claws.")
    hears(page, "Ana equips Green Dragon with Dragon Claws.")
    say_so("End turn")
    duel.turn(1, "place teddy-bear")
    hears(page, "Ben places Teddy Bear.")
    say_so("Green Dragon, Ana’s Monster", "Attack Teddy Bear with Green Dragon. Expect ")
    hears(page, "Teddy Bear is knocked out.")
    while (seen := duel.table.snapshot())["status"] == "playing":
        duel.turn(1)
        hears(page, f"Turn {seen['view']['turn'] + 1}: Ana.")
        say_so("Green Dragon, Ana’s Monster", "Land a direct hit with Green Dragon.")
        hears(page, f"Ben takes direct hit {seen['view']['sides'][1]['hits'] + 1} of 3!")
    expect(page.get_by_role("heading", name=say("duel-end-you-win"))).to_be_focused()


def test_every_screen_of_a_duel_passes_axe_and_fits(devices, server):
    duel = crowded_duel(server)
    page = duel.player(devices, language="fr").page

    def check(selector):
        expect(page.locator(selector).first).to_be_visible()
        check_everywhere(page)

    def check_sheet(opener):
        opener.tap()
        check("dialog[open]")
        button(sheet(page), "ui-close", "fr").tap()

    check(".duel-creature")
    page.locator(".duel-near .duel-creature.duel-ready").first.tap()
    check(".duel-lit")
    check_sheet(button(page, "duel-zoom", "fr"))
    button(page, "duel-put-back", "fr").tap()
    check_sheet(page.locator(".duel-limbo").first)
    check_sheet(button(page, "duel-log", "fr"))
    tv = devices.seated(duel.table.code, size=TV)
    expect(tv.locator(".duel-log li").first).to_be_attached()
    check_access(tv)

    button(page, "duel-concede", "fr").tap()
    check("dialog[open]")
    button(sheet(page), "duel-concede", "fr").tap()
    check(".duel-ending")
    page.get_by_role("link", name=say("duel-end-replay", "fr")).tap()
    check(".duel-transport")
    page.goto("#/replay")
    page.reload()
    check(".duel-intro")
    page.goto("#/tutorial")
    button(page, "duel-guide-start", "fr").tap()
    check(".duel-advice")


def test_so_does_a_search_of_the_deck(devices, server):
    duel = StackedDuel(server, ["elf", *["siren", "dragon"] * 3, "kyla", "elf-queen"], ["inkling"])
    duel.move(0, "place", "elf")
    page = duel.player(devices, language="es").page
    expect(page.locator(".duel-option")).to_be_visible()
    check_everywhere(page)
