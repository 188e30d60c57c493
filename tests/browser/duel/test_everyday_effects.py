"""Standing cards, looks, tokens, control and stopped Tricks, on the board and in the editor."""

import json
import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_access
from tests.support.duel_cards import EVERYDAY
from tests.support.duel_page import StackedDuel
from tests.support.server import Server, answer
from tests.support.workshop_page import close_sheet, field, sheet

MINE = ["sage", "peek", "dice", "borrow", "filch", "swarm", "bargain", "leader", "mend"]
THEIRS = ["heckler", "lure", "gamble", "leader", "adopt", "elder", "echoes", "hex", "offering"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("twists")
    (folder / "cards.json").write_text(json.dumps({"cards": EVERYDAY}))
    command = ("-m", "tests.support.duel_twists", "serve")
    twisted = Server(folder, "--cards", folder / "cards.json", command=command)
    yield twisted.start()
    twisted.close()


class TwistedDuel(StackedDuel):
    def __init__(self, server):
        stack = [MINE * 2, THEIRS * 2]
        self.table = table = server.table("duel", names=["Ana", "Ben"], first=0, stack=stack)
        for token, name, ids in zip(table.tokens, ("Plain", "Twisted"), stack, strict=True):
            deck = "\n".join([say("decklist-title-line", name=name), *map(str.title, ids)])
            answer(table.api("PUT", "/deck", token, json={"deck": deck}))
        table.start()


def test_the_board_shows_what_the_everyday_effects_do(devices, server):
    duel = TwistedDuel(server)
    duel.turn(0, "place sage")
    duel.turn(1, "place heckler")
    me = duel.player(devices)
    page = me.page

    page.get_by_role("button", name=re.compile("^Ben’s standing cards: Head Start")).tap()
    expect(
        sheet(page).get_by_role("img", name=re.compile("At the start of the duel"))
    ).to_be_visible()
    close_sheet(page)

    me.play("Swarm")
    expect(page.locator(".duel-ticker")).to_contain_text("Swarm is stopped, and does nothing.")
    me.play("Peek")
    expect(sheet(page).get_by_role("img", name=re.compile("^Lure"))).to_be_visible()
    close_sheet(page)
    me.play("Filch")
    expect(sheet(page).get_by_text(say("duel-seen-also"))).to_be_visible()
    sheet(page).get_by_role("button", name=re.compile("^Gamble")).tap()
    me.play("Borrow", on=me.theirs("Mote"))
    expect(me.mine("Mote")).to_have_accessible_name(re.compile("Ana’s Monster token.*Borrowed"))
    me.play("Dice")
    expect(page.locator(".duel-ticker")).to_contain_text("Ana rolls a")

    page.reload()
    page.get_by_role("button", name=re.compile("^Seen in Ben’s hand")).tap()
    expect(sheet(page).get_by_role("img", name=re.compile("^Lure"))).to_be_visible()
    expect(sheet(page).get_by_role("img", name=re.compile("^Gamble"))).to_have_count(0)
    close_sheet(page)
    check_access(page)


def test_the_editor_writes_a_cost_a_die_and_a_count(devices):
    page = devices.phone("workshop")
    button(page, "shop-make-card").tap()
    field(page, "shop-card-name").fill("Dice Witch")
    field(page, "shop-flavour").fill("She never peeks.")
    button(page, "shop-slot-add-abilities").tap()
    page.get_by_role("switch", name=say("shop-once")).check()
    effects = field(page, "shop-effect")
    effects.select_option(label=say("shop-op-pay_cards"))
    effects.nth(1).select_option(label=say("shop-op-roll"))
    button(page, "shop-effect-add").tap()
    field(page, "shop-on").select_option(label=say("shop-on-high"))
    field(page, "shop-per").select_option(label=say("shop-per-pips"))
    preview = page.locator(".shop-preview").get_by_role("status")
    expect(preview).to_contain_text(
        "On arrival: As a cost, discard a card of your choice. Roll a die. On a 5 or 6, deal 1 "
        "damage to an enemy creature for each pip on the die. Only once a game."
    )

    effects.nth(1).select_option(label=say("shop-op-flip"))
    expect(preview).to_contain_text("Flip a coin. Deal 1 damage to an enemy creature. Only once")
    button(page, "shop-save-card").tap()
    page.get_by_role("button", name=re.compile("^Dice Witch")).first.tap()
    expect(field(page, "shop-flavour")).to_have_value("She never peeks.")
