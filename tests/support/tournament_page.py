"""Steps through a tournament's screens, as a person takes them."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import PHONE, button


def make_tournament(page, game="duel", *choices):
    """Taps from the game's box to a new tournament's lobby, and returns its code."""
    page.goto(f"#/g/{game}/more")
    page.get_by_role("link", name=say("tournament-title"), exact=True).tap()
    for choice in choices:
        page.get_by_role("radio", name=say(choice), exact=True).tap()
    button(page, "club-open").tap()
    page.wait_for_url(re.compile("#/club/[A-Z]+$"))
    return page.url.rpartition("/")[2]


def enter_name(page, name):
    """Fills in the form that enters a player."""
    page.get_by_label(say("join-name")).fill(name)
    button(page, "club-join").tap()
    expect(page.get_by_role("region", name=say("tag-you"), exact=True)).to_contain_text(name)


def holding(devices, tournament, token, route="", size=PHONE, **options):
    """A device that has this token of a tournament made through the API."""
    kept = {"tournaments": [{"code": tournament.code, "token": token}]}
    return devices.open(f"club/{tournament.code}{route}", size, storage=kept, **options)


def expect_standings(page, standings):
    """The page's table has these players, in this order, with these points."""
    table = page.get_by_role("table", name=say("club-standings"))
    expect(table.get_by_role("rowheader")).to_contain_text([line["name"] for line in standings])
    points = [re.compile(rf"{line['opponents_points']}{line['points']}$") for line in standings]
    expect(table.get_by_role("row").filter(has=page.get_by_role("rowheader"))).to_have_text(points)
