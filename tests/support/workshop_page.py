"""Taps through the deck builder, the deck picker and the card editor, in English."""

import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button


def sheet(page):
    """The sheet on top."""
    return page.locator("dialog[open]").last


def close_sheet(page):
    button(sheet(page), "ui-close").tap()


def field(page, message_id):
    return page.get_by_label(say(message_id), exact=True)


def show_bench(page, bench):
    """On a phone the builder shows either its "deck" or its "cards"."""
    expect(page.locator(".shop-benches")).to_be_visible()
    if not page.locator(f".shop-bench-{bench}").is_visible():
        page.locator(".shop-dock button").tap()


def add_cards(page, cards):
    """Searches for each card by name, and adds so many copies."""
    show_bench(page, "cards")
    catalogue = page.locator(".shop-bench-cards")
    for name, count in cards.items():
        field(catalogue, "shop-search").fill(name)
        for _ in range(count):
            button(catalogue, "shop-add-card", card=name).tap()


def expect_saved(page):
    expect(page.locator(".shop-verdict")).to_have_attribute("aria-busy", "false")


def build_deck(page, name, cards):
    """Makes a deck of `{card name: copies}`, and stays in the builder."""
    page.goto("#/decks")
    button(page, "shop-new-deck").tap()
    add_cards(page, cards)
    show_bench(page, "deck")
    field(page, "shop-deck-name").fill(name)
    expect_saved(page)


def share_deck(page):
    """The route of the share link of the deck in the builder: `#/decks/shared/…`."""
    button(page, "shop-share").tap()
    link = field(sheet(page), "shop-link").input_value()
    close_sheet(page)
    return link[link.index("#") :]


def take_copy(page, route):
    page.goto(route)
    button(page, "shop-take-copy").tap()
    expect_saved(page)


def _open_picker(page, person):
    row = page.locator(".person", has_text=person) if person else page
    button(row, "shop-kit-change").first.tap()


def _use_deck(page):
    button(sheet(page), "shop-pick-use").tap()
    expect(page.locator("dialog[open]")).to_have_count(0)


def confirm_deck(page):
    """In the lobby, keeps the deck that is shown."""
    unconfirmed = button(page, "shop-kit-confirm")
    expect(unconfirmed.first).to_be_visible()
    before = unconfirmed.count()
    unconfirmed.first.tap()
    expect(unconfirmed).to_have_count(before - 1)


def pick_deck(page, name, person=None):
    """In the lobby, picks a ready deck or one from the shelf: by default for the first seat."""
    _open_picker(page, person)
    sheet(page).get_by_role("radio", name=re.compile(f"^{re.escape(name)}")).check()
    _use_deck(page)


def paste_deck(page, text, person=None):
    _open_picker(page, person)
    button(sheet(page), "shop-pick-paste").tap()
    field(sheet(page), "shop-import-paste").fill(text)
    _use_deck(page)
