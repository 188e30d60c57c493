import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import choose_in_menu, confirm, expect_announced
from tests.support import keyboard
from tests.support.browser import (
    TV,
    add_bot,
    button,
    check_access,
    check_everywhere,
    check_fit,
    join_table,
    make_table,
    start_game,
    wait_for_pictures,
)
from tests.support.server import answer

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff-Mary"


def test_each_screen_around_the_games_passes_axe_and_fits_everywhere(devices, server):
    table = server.table("story", names=[LONG_NAME], bots=["normal"])
    phone = devices.phone("g/story", language="fr")
    expect(phone.locator(".box")).to_be_visible()
    check_everywhere(phone)
    button(phone, "howto-title", "fr").tap()
    check_everywhere(phone)
    phone.goto("#/t/AAAAA")
    expect(phone.locator(".code-form")).to_be_visible()
    check_everywhere(phone)
    phone.goto(f"#/t/{table.code}")
    button(phone, "join-sit", "fr").tap()
    expect(phone.get_by_role("alert")).to_be_visible()
    check_everywhere(phone)
    join_table(phone, table.code, "Béa")
    check_everywhere(phone)


@pytest.mark.parametrize("game", ["duel", "bedtime"])
def test_so_does_a_hosts_lobby(devices, server, game):
    table = server.table(game, names=[LONG_NAME])
    answer(table.command(table.host, "sit", name="Ana"))
    phone = devices.seated(table.code, table.host, language="es")
    expect(phone.locator(".lobby")).to_be_visible()
    check_everywhere(phone)


def test_so_do_the_menu_and_the_hand_over_screen(devices, server):
    table = server.table("duel", names=[LONG_NAME])
    answer(table.command(table.host, "sit", name="Ana"))
    table.start()
    phone = devices.seated(table.code, table.host, table.tokens[0])
    expect(phone.locator(".pass")).to_be_visible()
    check_everywhere(phone)
    button(phone, "menu-title").tap()
    check_everywhere(phone)
    button(phone, "ui-close").tap()
    choose_in_menu(phone, "menu-end")
    check_access(phone)
    confirm(phone, "menu-end")
    button(phone, "person-options", name="Ana").tap()
    check_everywhere(phone)


def test_the_checks_notice_a_planted_fault(devices):
    phone = devices.phone("nowhere")
    phone.locator("main").evaluate("(main) => main.append(document.createElement('input'))")
    with pytest.raises(AssertionError, match="label"):
        check_access(phone)
    phone.locator("input").evaluate("(input) => { input.style.minWidth = '500px' }")
    with pytest.raises(AssertionError, match="input"):
        check_fit(phone)

    with phone.expect_console_message(lambda message: message.text.startswith("The policy")):
        phone.locator("main").evaluate("(main) => main.setAttribute('style', 'color: red')")
    assert any("style-src" in fault for fault in devices.faults)
    devices.faults.clear()


def press(page, target):
    """Also fails if the last step lost the focus."""
    expect(target).to_be_enabled()
    keyboard.expect_focus_kept(page)
    keyboard.press(page, target)


def test_the_keyboard_alone_makes_starts_and_ends_a_game_and_never_loses_its_place(devices):
    laptop = devices.tv(has_touch=False)
    expect(laptop.locator(".home")).to_be_visible()
    laptop.keyboard.press("Tab")
    press(laptop, laptop.get_by_role("link", name=say("game-story")))
    press(laptop, button(laptop, "box-way-here"))
    expect(laptop.get_by_label(say("join-name"))).to_be_focused()
    laptop.keyboard.type("Ana\n")
    press(laptop, button(laptop, "lobby-add-bot"))
    expect_announced(laptop, "has joined")
    press(laptop, button(laptop, "lobby-start"))
    expect(laptop.locator(".board")).to_be_visible()
    press(laptop, button(laptop, "menu-title"))
    laptop.keyboard.press("Escape")
    expect(button(laptop, "menu-title")).to_be_focused()
    laptop.keyboard.press("Enter")
    press(laptop, button(laptop, "menu-end"))
    press(laptop, laptop.locator(".sheet-foot").get_by_role("button", name=say("menu-end")))
    expect(laptop.locator(".lobby h1")).to_be_focused()


def test_the_widest_code_fits_its_place(start_server, devices_at):
    only_w = "import secrets, nightstand.cli as c; secrets.choice = lambda _: 'W'; c.main()"
    devices = devices_at(start_server(command=("-c", only_w, "serve")).port)
    phone = devices.phone()
    assert make_table(phone, "story", "Ana") == "WWWWW"
    for page in (phone, devices.seated("WWWWW", size=TV)):
        expect(page.locator(".invite-code")).to_be_visible()
        wait_for_pictures(page)
        letters = page.locator(".invite-code [aria-hidden]").bounding_box()
        assert letters["width"] <= page.locator(".invite-code").bounding_box()["width"]
    check_everywhere(phone)
    add_bot(phone)
    start_game(phone)
    check_everywhere(phone)
