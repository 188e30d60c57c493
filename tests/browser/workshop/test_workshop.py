import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from nightstand.locales import say
from tests.support.browser import add_bot, button, make_table, start_game
from tests.support.duel_page import DuelPlayer
from tests.support.server import wait_for
from tests.support.shelves import Shelf, picture_file
from tests.support.story_room import hand
from tests.support.workshop_page import add_cards, close_sheet, field, sheet, show_bench


@pytest.fixture
def shelf(server):
    return Shelf(server)


def file(name, data):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": data}


def choose(page, message_id, option_id):
    field(page, message_id).select_option(label=say(option_id))


def test_a_card_is_made_put_in_a_deck_tested_played_and_printed(devices):
    page = devices.phone("workshop")
    button(page, "shop-make-card").tap()
    field(page, "shop-card-name").fill("Moon Cat 猫")
    field(page, "shop-picture-add").set_input_files(file("cat.png", picture_file("PNG")))
    field(page, "shop-atk").fill("7")
    button(page, "shop-slot-add-abilities").tap()
    choose(page, "shop-effect", "shop-op-draw")
    preview = page.locator(".shop-preview").get_by_role("img")
    expect(preview).to_have_accessible_name(re.compile(r"Moon Cat.* 7.*On arrival: Draw a card\."))
    expect(preview.locator("img")).to_have_attribute("src", re.compile("^_page/pictures/"))
    button(page, "shop-save-card").tap()

    button(page, "shop-set-build").tap()
    # The card is the deck's only Monster, so every opening hand holds it.
    add_cards(page, {"Moon Cat 猫": 3, "Wooden Sword": 3, "Warm Milk": 3})
    show_bench(page, "deck")
    builder = page.url
    button(page, "shop-balance").tap()
    expect(page.locator(".shop-matchups li")).to_have_count(4, timeout=120_000)
    close_sheet(page)

    button(page, "shop-test-bot").tap()
    player = DuelPlayer(page)
    player.play("Moon Cat 猫")
    expect(player.mine("Moon Cat 猫")).to_be_visible()

    page.goto(builder)
    button(page, "shop-more").tap()
    page.get_by_role("link", name=say("shop-print-deck")).tap()
    page.get_by_role("radio", name="Letter").check()
    with page.expect_download(timeout=120_000) as saved:
        button(page, "shop-print-make").tap()
    fronts = PdfReader(io.BytesIO(saved.value.path().read_bytes())).pages
    (front,) = [each for each in fronts if "Moon Cat" in each.extract_text()]
    assert front.extract_text().count("Moon Cat") == 3
    assert front.images
    assert (round(front.mediabox.width), round(front.mediabox.height)) == (612, 792)
    expect(page.locator(".shop-advice")).to_contain_text("猫")


def test_photos_are_uploaded_and_a_story_is_told_with_them(devices, shelf):
    page = devices.phone("workshop", storage={"shelf": shelf.key})
    photos = [file(f"{n}.jpg", picture_file(colour=(n * 8, 90, 160))) for n in range(20)]
    heic = file("IMG_1.HEIC", b"\0\0\0\x18ftypheic" + bytes(40))
    field(page, "shop-pack-add").set_input_files([heic, *photos])
    expect(page.get_by_role("alert")).to_contain_text("IMG_1.HEIC: This photo is in HEIC")
    expect(page.locator(".shop-photos img")).to_have_count(len(photos))
    field(page, "shop-picture-title").first.fill("Gran’s cat")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="Gran’s cat")).to_be_visible()

    code = make_table(page, "story", "Ana")
    add_bot(page)
    with page.expect_response("**/extras"):
        field(page, "shop-extras-pack").select_option(label="Our pictures (20)")
    start_game(page)

    # Half the top of the deck is ours, so one soon comes to hand.
    ours = page.locator("img[src^='_page/pictures/']")
    expect(hand(page).first).to_be_visible()
    while not hand(page).filter(has=ours).count():
        hand(page).first.tap()
    card = hand(page).filter(has=ours).first
    url = card.locator("img").first.get_attribute("src")
    card.locator("img").first.evaluate("picture => picture.decode()")
    card.tap()
    wait_for(lambda: url in shelf.server.request("GET", f"_page/tables/{code}/log").text)


def test_every_choice_that_the_editor_offers_makes_a_valid_card(devices, shelf):
    page = devices.tablet("workshop/sets/set/new", storage={"shelf": shelf.key})
    # The blank card's own preview must not be taken for a later one.
    expect(page.locator(".shop-preview").get_by_role("img")).to_be_visible()

    def expect_valid(change, *arguments, **named):
        with page.expect_response(
            lambda r: "/preview" in r.url and r.request.post_data != last[0]
        ) as seen:
            change(*arguments, **named)
        last[0] = seen.value.request.post_data
        assert seen.value.json()["fault"] is None, last[0]

    last = [None]
    expect_valid(field(page, "shop-card-name").fill, "Anything")
    expect_valid(button(page, "shop-slot-add-abilities").tap)
    for message_id in ("shop-effect", "shop-if", "shop-when", "shop-evolves"):
        picker = field(page, message_id).first
        for index in range(1, picker.locator("option").count()):
            expect_valid(picker.select_option, index=index)
    for kind in page.locator(".shop-kinds").get_by_role("radio").all()[1:]:
        expect_valid(kind.check)


def test_an_owner_changes_a_built_in_card_and_undoes_it(devices, shelf):
    page = devices.phone("workshop/sets/set", storage={"shelf": shelf.key})
    button(page, "shop-change-built-in").tap()
    field(page, "shop-search").fill("Elf Queen")
    sheet(page).get_by_role("button", name=re.compile("^Elf Queen")).tap()
    field(page, "shop-atk").fill("1200")
    button(page, "shop-save-card").tap()

    changed = page.get_by_role("button", name=re.compile(r"^Elf Queen.*1,200.*Upgrades from Elf"))
    expect(page.locator("dialog[open]")).to_have_count(0)
    changed.tap()
    button(page, "shop-restore").tap()
    button(page.get_by_role("dialog", name="Put Elf Queen back"), "shop-restore").tap()
    expect(page.get_by_text(say("shop-set-empty"))).to_be_visible()


def test_a_sheet_with_a_mistake_is_refused_by_row_then_mended_and_exported(devices, shelf):
    page = devices.phone("workshop", storage={"shelf": shelf.key})
    button(page, "shop-set-import").tap()
    text = "NAME;KIND;ATK;HP\r\nFée bleue;monster;2;{}\r\n"
    field(page, "shop-choose-file").set_input_files(
        file("Ours.csv", text.format("x").encode("cp1252"))
    )
    expect(page.get_by_role("alert")).to_have_text(
        "Row 2: “Fée bleue”, field “HP”: Use a whole number."
    )
    assert shelf.contents()["sets"] == []

    field(page, "shop-choose-file").set_input_files(
        file("Ours.csv", text.format(3).encode("utf-16"))
    )
    button(page, "shop-set-see").tap()
    button(page, "shop-more").tap()
    with page.expect_download() as saved:
        button(page, "shop-export-toml").tap()
    assert saved.value.suggested_filename == "Ours.toml"
    assert 'name = "Fée bleue"' in saved.value.path().read_text("utf-8")
