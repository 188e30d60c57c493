"""The Long Night, played through the page on a phone."""

import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_access, check_everywhere
from tests.support.campaign import SHORT_NIGHT
from tests.support.duel_page import DuelPlayer


def heading(page, message_id, /, **params):
    return page.get_by_role("heading", name=say(message_id, **params), exact=True)


def enter_house(page):
    page.get_by_role("button", name=f". {say('night-state-open')}. ").first.tap()
    button(page, "night-enter").tap()
    expect(page.locator(".duel")).to_be_visible()


def back_to_map(page):
    page.get_by_role("link", name=say("origin-night")).tap()


def win_dream(page):
    enter_house(page)
    DuelPlayer(page).finish()
    expect(heading(page, "duel-end-you-win")).to_be_visible()
    back_to_map(page)


def take_rewards(page, next_dream):
    """Takes the first choice of each offer, until the map is back."""
    title = page.get_by_role("heading", level=2).first
    on_map = say("night-progress", number=next_dream, total=3)
    while (text := title.inner_text()) != on_map:
        if text in (say("night-offer-removal"), say("night-again-removal")):
            page.get_by_role("listitem").get_by_role("button").first.tap()
            page.get_by_role("dialog").get_by_role("button", name=re.compile("^Remove ")).tap()
        else:
            page.get_by_role("button", name=re.compile("^Take ")).first.tap()
        expect(page.get_by_role("heading", name=text, exact=True)).to_have_count(0)


def test_a_short_run_is_won_through_a_restart(start_server, lagging, devices_at):
    server = start_server(command=SHORT_NIGHT)
    page = devices_at(lagging(server.port)).phone("g/duel")
    page.get_by_role("link", name=say("box-mode-night")).tap()
    page.get_by_role("radio", name=say("duel-role-nightmareweaver")).check()
    expect(page.get_by_role("radio", name=say("night-starter-rockpool"))).to_be_disabled()
    check_everywhere(page)
    button(page, "night-begin").tap()
    expect(heading(page, "night-progress", number=1, total=3)).to_be_visible()
    check_everywhere(page)

    win_dream(page)
    expect(heading(page, "night-offer-bundle")).to_be_focused()
    offered = page.get_by_role("heading", level=3).all_inner_texts()
    check_everywhere(page)
    server.restart()
    page.reload()
    expect(page.get_by_role("heading", level=3)).to_have_text(offered)

    for next_dream in (2, 3):
        expect(heading(page, "night-offer-bundle")).to_be_visible()
        take_rewards(page, next_dream)
        win_dream(page)
    expect(heading(page, "night-end-won")).to_be_focused()
    button(page, "night-keep-deck").tap()
    expect(page.get_by_role("link", name=say("night-open-deck"))).to_be_visible()
    check_access(page)
    button(page, "night-another").tap()
    expect(page.get_by_role("radio", name=say("night-starter-rockpool"))).to_be_enabled()
    expect(page.get_by_role("radio", name=say("night-level-2"))).to_be_checked()


@pytest.mark.both
def test_a_duel_can_be_left_and_resumed_and_its_loss_is_forgiven(devices):
    page = devices.phone("night")
    button(page, "night-begin").tap()
    enter_house(page)
    table = page.url
    button(page, "menu-title").tap()
    back_to_map(page)
    button(page, "night-resume").tap()
    page.wait_for_url(table)

    button(page, "duel-concede").tap()
    page.get_by_role("dialog").get_by_role("button", name=say("duel-concede")).tap()
    back_to_map(page)
    expect(page.get_by_text(say("night-after-lost"))).to_be_visible()
    expect(page.get_by_text(say("night-last-chance"))).to_be_visible()
