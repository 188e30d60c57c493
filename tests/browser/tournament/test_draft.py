"""Drafts in the browser: a whole room's, and one person's against bots."""

import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_access, check_everywhere
from tests.support.server import PATIENCE, answer
from tests.support.tournament_page import expect_standings, holding
from tests.support.tournaments import Tournament


def pack(page):
    return page.get_by_role("list", name=say("limited-pack"), exact=True).get_by_role("button")


def heading(page, message_id, **params):
    return page.get_by_role("heading", name=say(message_id, **params), exact=True)


def card_buttons(page, message_id):
    """The buttons that do this to any card."""
    return page.get_by_role("button", name=re.compile("^" + say(message_id, card=".+")))


def take_first(page, pick):
    """Takes the first card of the first pack's pick of this number."""
    expect(pack(page)).to_have_count(16 - pick)
    pack(page).first.tap()
    card_buttons(page, "limited-take").tap()
    expect(heading(page, "limited-pick-of", pack=1, packs=4, pick=pick + 1)).to_be_visible()


def confirm(page, message_id):
    button(page, message_id).tap()
    button(page.get_by_role("dialog"), message_id).tap()


def build(page):
    button(page, "limited-build").tap()
    expect(heading(page, "limited-deck", count=40)).to_be_visible()


def test_a_tv_and_four_phones_finish_a_drafted_swiss_through_a_kill_and_a_drop(devices, server):
    swiss = Tournament.make(server, ["Ada", "Bo", "Cy", "Di"], decks="draft")
    kept = {"code": swiss.code, "token": swiss.organiser, "organiser": True}
    tv = devices.tv(f"club/{swiss.code}/tv", storage={"tournaments": [kept]})
    phones = [holding(devices, swiss, token) for token in swiss.tokens.values()]
    ada, bo, cy, _ = phones

    def own(player):
        return swiss.view(swiss.tokens[player])["stage"]["own"]

    button(tv, "club-deal").click()
    swiss.until(lambda seen: seen["stage"])
    expect(tv.get_by_role("list", name=say("limited-pod")).get_by_role("listitem")).to_have_count(8)
    for phone in phones:
        take_first(phone, 1)
    check_access(tv)

    # Di leaves, and a bot picks on in that seat.
    first_picks = [own(player)["cards"] for player in range(3)]
    answer(swiss.command("drop", player=3))
    for phone in (ada, bo, cy):
        take_first(phone, 2)
    for phone in (ada, bo, cy):
        confirm(phone, "limited-auto")
    build(ada)
    card_buttons(ada, "shop-remove-card").first.tap()
    before = swiss.until(
        lambda seen: sum(seen["stage"]["own"]["deck"].values()) == 39, swiss.tokens[0]
    )["stage"]["own"]

    server.restart()
    ada.reload()
    expect(heading(ada, "limited-deck", count=39)).to_be_visible()
    assert own(0) == before
    assert [own(player)["cards"][:1] for player in range(3)] == first_picks
    for phone in (bo, cy):
        build(phone)
    for phone in (ada, bo, cy):
        confirm(phone, "limited-done")

    for number in (1, 2, 3):
        swiss.until(lambda seen, number=number: seen["round"] == number)
        expect(heading(tv, "club-round-of", round=number, rounds=3)).to_be_visible()
        for match in swiss.view()["matches"]:
            people = [player for player in match["players"] if player in swiss.tokens]
            if people and not match["over"]:
                for player in people:
                    expect(phones[player].locator(".duel")).to_be_visible()
                swiss.concede(match, max(people))
        swiss.until(lambda seen: all(match["over"] for match in seen["matches"]))
        if number < 3:
            button(tv, "club-start-round", round=number + 1).click()

    final = swiss.view()
    assert final["status"] == "over"
    people = [line["name"] for line in final["standings"] if line["bot"] is None]
    assert sorted(people) == ["Ada", "Bo", "Cy"]
    assert sum(line["bot"] is not None for line in final["standings"]) == 4
    assert sum(line["points"] for line in final["standings"]) == sum(
        2 if match["winner"] is None else 3 for match in final["matches"]
    )
    for page in (tv, *phones):
        expect_standings(page, final["standings"])


@pytest.mark.both
def test_one_person_drafts_against_seven_bots_and_sits_down_to_play(devices):
    phone = devices.phone("g/duel/more")
    phone.get_by_role("link", name=say("box-mode-draft.hint")).tap()
    button(phone, "limited-solo-start").tap()
    take_first(phone, 1)
    phone.reload()
    take_first(phone, 2)
    pack(phone).first.tap()
    check_everywhere(phone)
    confirm(phone, "limited-auto")
    build(phone)
    check_everywhere(phone)
    confirm(phone, "limited-done")
    # Pairing the round is a job of low priority.
    expect(phone.locator(".duel")).to_be_visible(timeout=1000 * PATIENCE)
