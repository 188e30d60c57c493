import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, check_everywhere
from tests.support.shelves import EIGHT_CARDS, PENGUIN, Shelf

LONG_NAME = "W" * 40


@pytest.fixture
def shelf(server):
    shelf = Shelf(server)
    search = {"op": "search", "kind": "trick", "tags": ["fairy"]}
    boost = {"op": "boost", "target": "allies", "atk": 1, "max_hp": 2}
    condition = {"test": "ally", "tags": ["toy"]}
    abilities = [{"when": "play", "condition": condition, "effects": [search, boost]}]
    card = shelf.save_card({**PENGUIN, "name": LONG_NAME, "abilities": abilities})
    shelf.save_deck({**EIGHT_CARDS, "elf-queen": 1, card: 1}, name=LONG_NAME, set="set")
    shelf.add_picture()
    return shelf


class Tour:
    """Checks screens and sheets in French, whose words are the longest."""

    def __init__(self, page):
        self.page = page

    def visit(self, route, ready):
        self.page.goto(f"#/{route}")
        self.check(ready)

    def tap(self, message_id, **params):
        button(self.page, message_id, "fr", **params).first.tap()

    def check(self, ready):
        expect(self.page.locator(ready).first).to_be_visible()
        check_everywhere(self.page)

    def peek(self, ready):
        self.check(f"dialog[open] {ready}")
        self.page.keyboard.press("Escape")


def test_the_deck_screens_pass_axe_and_fit_everywhere(devices, shelf):
    tour = Tour(devices.phone(None, language="fr", storage={"shelf": shelf.key}))
    page = tour.page
    tour.visit("decks", ".shop-tile")
    tour.tap("shop-import")
    page.get_by_role("textbox").fill("3 Dargon\n2 Laser Penguin")
    tour.peek(".shop-question")
    tour.visit(f"decks/shelf/{shelf.key}", ".panel")
    tour.visit("decks/ready/basic", ".shop-lines")
    page.goto("#/decks/deck")
    tour.tap("shop-add-cards")
    page.get_by_role("searchbox").fill("reine")
    tour.check(".shop-grid")
    tour.tap("shop-filters")
    tour.peek(".shop-chip")
    page.locator(".shop-card").first.tap()
    tour.peek(".shop-minis")
    page.locator(".shop-dock button").tap()
    tour.check(".shop-lines")
    tour.tap("shop-sample")
    tour.peek(".shop-hand")
    tour.tap("shop-share")
    tour.peek(".qr")


def test_the_workshop_screens_pass_axe_and_fit_everywhere(devices, shelf):
    tour = Tour(devices.phone(None, language="fr", storage={"shelf": shelf.key}))
    tour.visit("workshop", ".shop-tile")
    tour.tap("shop-set-import")
    tour.peek("table")
    tour.visit("workshop/packs/pack", ".shop-photos img")
    tour.visit("workshop/print/deck", "select")
    tour.visit("workshop/sets/set", ".shop-card")
    tour.page.locator(".shop-card").tap()
    tour.peek(".shop-ability")


def test_the_deck_picker_passes_axe_and_fits_everywhere(devices, server, shelf):
    table = server.table("duel", names=["Ana"], bots=["easy"])
    shelf.use_at(table, "set")
    storage = {"shelf": shelf.key}
    tour = Tour(devices.seated(table.code, *table.tokens, language="fr", storage=storage))
    tour.check(".shop-kit")
    tour.tap("shop-kit-change")
    tour.peek(".shop-tile")


def test_a_deck_is_built_with_the_keyboard_and_spoken_labels(devices):
    page = devices.tv("decks")

    def press(role, name, times=1):
        target = page.get_by_role(role, name=name, exact=True).first
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                break
            page.keyboard.press("Tab")
        expect(target).to_be_focused()
        for _ in range(times):
            page.keyboard.press("Enter")

    press("button", say("shop-new-deck"))
    for name in ("Atreya", "Elf", "Rayne"):
        press("button", say("shop-add-card", card=name), times=3)
    expect(page.locator("[aria-live]").filter(has_text="Rayne: 3 in the deck.")).to_be_attached()
    expect(page.get_by_role("status").filter(has_text=say("shop-deck-legal"))).to_be_visible()
