"""What the app does when two tabs want its storage, or the browser gives it too little."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.bedtime.child import hurry, moving_on, next_screen, take_turn, touch
from tests.support.browser import button, check_access, check_everywhere, screenshot
from tests.support.pocket import static_host, wait_until_ready
from tests.support.server import wait_for

pytestmark = pytest.mark.timeout(900)


def begin_night(page):
    button(page, "bedtime-go").tap()
    hurry(page)
    assert next_screen(page) == "dip"


def pictures(page):
    wait_until_ready(page)
    next_screen(page)
    return page.locator(".bed img").evaluate_all("(all) => all.map(({ src }) => src)")


def export_link(within):
    return within.get_by_role("link", name=say("pocket-export"))


def test_a_second_tab_takes_the_game_over_and_the_first_can_take_it_back(app_devices):
    first = app_devices.phone("g/bedtime")
    begin_night(first)
    second = first.context.new_page()
    second.goto(first.url)

    expect(first.get_by_role("dialog", name=say("pocket-displaced"))).to_be_visible()
    check_access(first)
    screenshot(first, "pocket-displaced")
    dealt = pictures(second)
    take_turn(second, "dip")
    moved = pictures(second)
    with first.expect_event("load"):
        button(first, "pocket-play-here").tap()

    expect(second.get_by_role("dialog", name=say("pocket-displaced"))).to_be_visible()
    assert pictures(first) == moved != dealt


def test_storage_that_is_not_promised_or_is_full_is_told_of_and_no_move_is_lost(app_devices):
    page = app_devices.phone()
    advice = page.get_by_role("status").filter(has_text=say("pocket-unpromised"))
    expect(export_link(advice)).to_be_visible()
    check_everywhere(page)
    screenshot(page, "pocket-home", full_page=True)
    button(advice, "pocket-understood").tap()
    page.goto("#/g/bedtime")
    begin_night(page)
    dealt = pictures(page)
    storage = page.context.new_cdp_session(page)
    storage.send("Storage.overrideQuotaForOrigin", {"origin": app_devices.origin, "quotaSize": 1})
    # An open file holds some room in reserve, which a new start gives back.
    page.reload()
    assert pictures(page) == dealt

    touch(page, ".bed-dip")

    warning = page.get_by_role("alert").filter(has_text=say("pocket-full"))
    expect(export_link(warning)).to_be_visible()
    screenshot(page, "pocket-full")
    expect(page.locator(".bed-dip")).to_be_visible()
    with moving_on(page):
        storage.send("Storage.overrideQuotaForOrigin", {"origin": app_devices.origin})
    logged = app_devices.faults
    # Playwright passes on the console only during a call.
    wait_for(lambda: page.title() and any("written again" in each for each in logged))
    logged[:] = [each for each in logged if not re.search("disk is full|written again", each)]


def test_a_browser_that_blocks_all_storage_says_so_and_still_plays(tablets, site, tmp_path):
    settings = tmp_path / "strict" / "Default" / "Preferences"
    settings.parent.mkdir(parents=True)
    settings.write_text(json.dumps({"profile": {"default_content_setting_values": {"cookies": 2}}}))
    with static_host(site) as host:
        devices = tablets(like=tmp_path / "strict", host=host, program=shutil.which("chromium"))
        page = devices.phone("g/bedtime")

        warning = page.get_by_role("alert").filter(has_text=say("pocket-blocked"))
        expect(export_link(warning)).to_be_visible()
        button(warning, "pocket-understood").tap()
        begin_night(page)
        take_turn(page, "dip")
