from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, make_table
from tests.support.planted import ability
from tests.support.server import wait_for
from tests.support.shelves import Shelf
from tests.support.workshop_page import close_sheet, pick_deck, sheet

# Over by turn 12 for want of cards, so the bots are soon done. Its Upgrades have nothing to do.
POOR = {"elf": 3, "upgrade": 3, "fuse": 3}
HIT = ability("play", op="hit", player="opponent")


def test_a_swap_takes_one_tap_and_the_word_shows_in_builder_and_lobby(devices, server):
    shelf = Shelf(server)
    dart = shelf.save_card({"name": "Dart", "kind": "trick", "abilities": HIT})
    shelf.save_deck(POOR, name="Mine", set="set")
    page = devices.phone("decks/deck", storage={"shelf": shelf.key})
    expect(page.get_by_text(say("strength-gentle.about"))).to_be_visible(timeout=120_000)

    button(page, "improve").tap()
    button(sheet(page), "improve-stop").tap()
    button(page, "improve").tap()
    swap = sheet(page).get_by_role("listitem").first
    expect(swap).to_contain_text("Dart in place of", timeout=240_000)
    button(swap, "improve-swap").tap()
    expect(button(swap, "improve-swapped")).to_be_disabled()
    close_sheet(page)
    wait_for(lambda: shelf.contents()["decks"][0]["cards"].get(dart) == 3)
    (saved,) = shelf.contents()["decks"]
    assert (sum(saved["cards"].values()), saved["problems"]) == (sum(POOR.values()), [])

    shelf.save_deck(POOR, "other", name="Poor")
    make_table(page, "duel", "Ana")
    expect(page.locator(".shop-kit")).to_contain_text(say("strength-steady"))
    pick_deck(page, "Poor")
    expect(page.locator(".shop-kit")).to_contain_text(say("strength-gentle"), timeout=120_000)
