"""The coach, on a phone: a hint with its reason, and the review of a duel with a blunder."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_everywhere, screenshot
from tests.support.duel_page import StackedDuel


def turning_point(page, kind):
    return page.get_by_role("region", name=say(f"coach-point-{kind}", name="Ana"))


def test_the_ending_leads_to_a_review_that_finds_the_blunder_and_deals_it_again(devices, server):
    duel = StackedDuel(server, ["green-dragon"], ["teddy-bear"])
    duel.turn(0, "place green-dragon")
    for moves in (["attack green-dragon"], ["attack green-dragon"], []):
        duel.turn(1)
        duel.turn(0, *moves)
    duel.turn(1)
    duel.turn(0, "attack green-dragon")
    page = duel.player(devices).page

    page.get_by_role("link", name=say("coach-invite")).tap()
    point = turning_point(page, "missed-win")
    expect(point).to_contain_text(say("duel-move-direct", card="Green Dragon"))
    page.get_by_text(say("coach-by-turn")).tap()
    expect(page.get_by_role("row").last).to_have_text(re.compile(r"100%\s*0%"))
    check_everywhere(page)
    button(point, "coach-show").tap()
    expect(page.locator(".duel-advice")).to_contain_text(say("coach-why-wins", amount=1))
    expect(page.get_by_role("img", name=re.compile(r"Ana \d+%, Ben \d+%"))).to_be_visible()

    button(page, "coach-try").tap()
    button(page, "duel-hint").tap()
    expect(page.locator(".duel-picked")).to_contain_text(say("coach-why-wins", amount=1))
    screenshot(page, "coach-hint")
    button(page, "duel-do-attack").tap()
    expect(page.get_by_role("heading", name=say("duel-end-you-win"))).to_be_visible()
