"""Puzzles on a phone: a wrong try, hints, the solution and the path."""

import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_access, check_everywhere
from tests.support.duel_page import DuelPlayer
from tests.support.puzzles import LAST


def heading(page, message_id):
    return page.get_by_role("heading", name=say(message_id), exact=True)


def follow_hints(page):
    """Asks until a whole move is told, and makes it by what is then pointed at."""
    player, verdict = DuelPlayer(page), page.locator(".duel-ending")
    ask = button(page, "duel-hint").or_(button(page, "puzzle-hint-more"))
    told = button(page, "puzzle-solution")
    while True:
        player.settle()
        expect(verdict.or_(ask).or_(told)).to_be_visible()
        if verdict.count():
            return
        if told.count():
            page.locator("button:has(.duel-pointing)").last.tap()
        else:
            said = page.locator(".duel-dock").inner_text()
            ask.tap()
            expect(page.locator(".duel-dock")).not_to_have_text(said, use_inner_text=True)


@pytest.mark.both
def test_a_puzzle_is_solved_after_a_wrong_try(devices):
    page = devices.phone("g/duel")
    page.get_by_role("link", name=say("box-mode-puzzles")).tap()
    begin = page.get_by_role("button", name=say("puzzles-begin"))
    expect(begin).to_be_visible()
    check_everywhere(page)
    begin.tap()

    DuelPlayer(page).end_turn()
    expect(heading(page, "puzzle-lost")).to_be_focused()
    check_access(page)
    button(page, "puzzle-retry").tap()
    expect(heading(page, "puzzle-lost")).to_have_count(0)
    check_everywhere(page)

    follow_hints(page)
    expect(heading(page, "puzzle-won")).to_be_visible()
    expect(page.get_by_text(say("puzzle-won-text", solved=1, total=LAST))).to_be_visible()
    page.get_by_role("link", name=say("puzzles-all")).tap()
    page.reload()
    expect(page.get_by_role("button", name=re.compile(", solved$"))).to_have_count(1)


def test_the_solution_plays_itself_out_and_solves_nothing(devices):
    page = devices.phone("puzzles")
    page.get_by_role("button", name=say("puzzles-daily")).tap()
    DuelPlayer(page).end_turn()
    page.get_by_role("link", name=say("puzzle-watch")).tap()
    slider = page.get_by_role("slider")
    expect(slider).to_have_value(slider.get_attribute("max"))
    page.goto("#/puzzles")
    expect(page.get_by_role("button", name=say("puzzles-begin"))).to_be_visible()
