"""What the workshop calls saved is saved, on two devices and a bad connection too."""

import re

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, expect_toast, make_table
from tests.support.server import answer, wait_for
from tests.support.shelves import EIGHT_CARDS, PENGUIN, Shelf, picture_file
from tests.support.workshop_page import (
    close_sheet,
    expect_saved,
    field,
    share_deck,
    sheet,
    take_copy,
)

DECK_SAVES = "**/_page/shelf/decks/*"
PHOTO = {"name": "cat.jpg", "mimeType": "image/jpeg", "buffer": picture_file()}


@pytest.fixture
def shelf(server):
    return Shelf(server)


@pytest.fixture
def phone(devices, shelf):
    return lambda route: devices.phone(route, storage={"shelf": shelf.key})


def open_card(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).tap()
    expect(field(page, "shop-card-name")).to_have_value(name)


def save_card(page):
    button(page, "shop-save-card").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)


def expect_photo(holder):
    expect(holder.locator("img[src^='_page/pictures/']")).to_have_js_property("naturalWidth", 64)


def decks_on(shelf):
    return {deck["name"]: deck["cards"] for deck in shelf.contents()["decks"]}


def test_a_set_replaced_twice_from_its_own_file_keeps_its_photos(phone, shelf):
    _, url = shelf.save_pictured_card()
    page = phone("workshop/sets/set")
    button(page, "shop-more").tap()
    with page.expect_download() as saved:
        button(page, "shop-export-xlsx").tap()
    file = {"name": "My cards.xlsx", "mimeType": "", "buffer": saved.value.path().read_bytes()}
    close_sheet(page)

    for _ in range(2):
        button(page, "shop-more").tap()
        button(page, "shop-set-replace").tap()
        with page.expect_response("**/_page/shelf/sets/set"):
            field(page, "shop-choose-file").set_input_files(file)
        button(page, "shop-set-see").tap()

    page.reload()
    expect_photo(page.get_by_role("button", name=re.compile("^Laser Penguin")))
    assert [card["picture"] for card in shelf.cards()] == [url]


def test_two_devices_edit_one_card_and_both_edits_or_both_versions_stand(phone, shelf):
    shelf.save_card(PENGUIN)
    first, second = phone("workshop/sets/set"), phone("workshop/sets/set")
    for page in (first, second):
        open_card(page, "Laser Penguin")

    field(first, "shop-atk").fill("9")
    button(first, "shop-slot-add-abilities").tap()
    field(first, "shop-picture-add").set_input_files(PHOTO)
    expect_photo(sheet(first))
    save_card(first)
    expect_photo(first.get_by_role("main"))
    field(second, "shop-hp").fill("7")
    save_card(second)

    expect_photo(second.get_by_role("main"))
    (card,) = shelf.cards()
    assert (card["atk"], card["hp"], len(card["abilities"])) == (9, 7, 1)

    open_card(first, "Laser Penguin")
    field(first, "shop-hp").fill("5")
    save_card(first)
    expect_toast(first, say("shop-card-kept-apart", name="Laser Penguin #2"))
    assert [card["hp"] for card in shelf.cards()] == [7, 5]


def test_two_titles_for_one_picture_both_stand_and_a_later_one_is_not_undone(phone, shelf):
    shelf.add_picture()
    pages = phone("workshop/packs/pack"), phone("workshop/packs/pack")
    for page, title in zip(pages, ("Cat", "Tom"), strict=True):
        field(page, "shop-picture-title").fill(title)
    for page, title in zip(pages, ("Cat", "Cat / Tom"), strict=True):
        field(page, "shop-picture-title").press("Enter")
        expect(page.get_by_role("img", name=title, exact=True)).to_be_visible()

    field(pages[0], "shop-pack-name").fill("Pets")
    pages[0].keyboard.press("Enter")

    expect(field(pages[0], "shop-picture-title")).to_have_value("Cat / Tom")


def test_a_card_s_draft_outlives_a_reload_and_leaving_until_it_is_thrown_away(phone):
    page = phone("workshop")
    button(page, "shop-make-card").tap()
    field(page, "shop-card-name").fill("Moon Cat")
    field(page, "shop-picture-add").set_input_files(PHOTO)
    expect_photo(sheet(page))

    page.reload()
    expect(field(page, "shop-card-name")).to_have_value("Moon Cat")
    page.goto("#/workshop")
    page.get_by_role("link", name="Moon Cat").tap()
    expect_photo(sheet(page))

    close_sheet(page)
    button(page, "shop-discard").tap()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.goto("#/workshop")
    expect(button(page, "shop-make-card")).to_be_visible()
    expect(page.get_by_role("link", name="Moon Cat")).to_have_count(0)


def test_a_deck_s_save_lands_once_if_its_answer_is_lost_and_later_if_the_page_is_left(phone, shelf):
    shelf.save_deck({"elf": 1}, name="Rush")
    page = phone("decks/deck")

    def lose_answer(route):
        shelf.call(
            "PUT",
            "shelf/decks/deck",
            json=route.request.post_data_json,
            edit=route.request.headers["x-edit-id"],
        )
        route.abort()

    page.route(DECK_SAVES, lose_answer)
    for _ in range(2):
        button(page, "shop-add-card", card="Elf").first.tap()
        expect(page.get_by_text("Not saved yet")).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    home = page.url.partition("#")[0]
    page.goto("about:blank")
    page.unroute(DECK_SAVES)
    assert decks_on(shelf) == {"Rush": {"elf": 2}}

    page.goto(f"{home}#/decks")

    expect(page.get_by_role("link", name=re.compile(r"Rush\s*3 cards"))).to_be_visible()
    assert decks_on(shelf) == {"Rush": {"elf": 3}}


def test_tapping_on_after_a_clash_forks_once_under_another_name(phone, shelf):
    shelf.save_deck({"elf": 1}, name="Rush")
    page = phone("decks/deck")
    more = button(page, "shop-add-card", card="Elf").first
    expect(more).to_be_visible()
    shelf.save_deck({"elf": 9}, name="Rush")

    held = []
    page.route(DECK_SAVES, lambda route: held.append(route) if not held else route.fallback())
    more.tap()
    more.tap()
    wait_for(lambda: held or page.wait_for_timeout(20))
    held[0].fallback()
    expect(page.get_by_role("heading", name="Rush #2")).to_be_visible()
    expect(page).not_to_have_url("#/decks/deck")
    more.tap()

    expect(page.get_by_role("heading", name="4 cards")).to_be_visible()
    expect_saved(page)
    assert decks_on(shelf) == {"Rush": {"elf": 9}, "Rush #2": {"elf": 4}}


def test_a_friend_s_set_says_whose_it_is_and_is_not_taken_for_the_table_s(devices, phone, shelf):
    friend = Shelf(shelf.server)
    friend.save_deck({friend.save_card({**PENGUIN, "name": "Yeti"}): 1}, set="set")
    shelf.save_card(PENGUIN)
    link = share_deck(devices.phone("decks/deck", storage={"shelf": friend.key, "name": "Ben"}))
    page = phone("")
    take_copy(page, link)
    copy = shelf.contents()["sets"][0]
    assert copy["name"] == "My cards (from Ben)"
    answer(shelf.call("PUT", f"shelf/sets/{copy['id']}/name", json={"name": "My cards"}))

    page.goto("#/")
    make_table(page, "duel", "Ana")
    with page.expect_response("**/extras"):
        field(page, "shop-card-set").select_option(index=2)
    expect(button(page, "shop-extras-read", count=1)).to_be_visible()
    button(page, "shop-kit-change").first.tap()
    button(page, "shop-pick-paste").tap()
    field(page, "shop-import-paste").fill("3 Zzyzx")
    button(page, "shop-make-this-card").tap()
    with page.expect_response("**/extras"):
        button(page, "shop-save-card").tap()

    assert [card["name"] for card in shelf.cards()] == ["Laser Penguin", "Zzyzx"]


def test_deleting_a_deck_s_card_warns_first_and_at_each_use(phone, shelf):
    shelf.save_deck({**EIGHT_CARDS, shelf.save_card(PENGUIN): 2}, name="Ice", set="set")
    page = phone("workshop/sets/set")
    open_card(page, "Laser Penguin")
    button(page, "shop-delete").tap()
    expect(sheet(page)).to_contain_text(say("shop-held-in", count=1, decks="Ice"))
    button(sheet(page), "shop-delete").tap()
    expect(page.get_by_text(say("shop-set-empty"))).to_be_visible()

    left_out = say("shop-card-left-out", count=2, card="Laser Penguin")
    for route in ("workshop/print/deck", f"decks/shared/{shelf.contents()['decks'][0]['share']}"):
        page.goto(f"#/{route}")
        expect(page.get_by_text(left_out)).to_be_visible()
    page.goto("#/workshop/print/another")
    expect(page.get_by_text(say("shop-print-missing"))).to_be_visible()
    expect(button(page, "shop-print-make")).to_be_disabled()


def test_a_browser_that_stores_nothing_is_given_a_link_which_only_works_whole(devices):
    page = devices.phone(None)
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })"
    )
    page.goto("#/workshop/sets/set/new")
    expect(sheet(page).get_by_text(say("shop-shelf-not-kept"))).to_be_visible()
    field(page, "shop-card-name").fill("Moon Cat")
    save_card(page)
    button(page, "shop-shelf-link").tap()
    link = "#" + field(page, "shop-link").input_value().partition("#")[2]
    page.reload()

    page.goto(link[:-4])
    expect(page.get_by_text(say("shop-shelf-cut-short"))).to_be_visible()
    page.goto(link)
    button(page, "shop-shelf-take").tap()
    expect(button(page, "shop-new-deck")).to_be_visible()
    page.goto("#/workshop/sets/set")
    expect(page.get_by_role("button", name=re.compile("^Moon Cat"))).to_be_visible()
