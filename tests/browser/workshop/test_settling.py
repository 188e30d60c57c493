"""What is typed or imported is taken, or its owner is told why not."""

from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button
from tests.support.shelves import Shelf
from tests.support.workshop_page import field, sheet


def pasted(devices, shelf, text):
    page = devices.phone("decks", storage={"shelf": shelf.key})
    button(page, "shop-import").tap()
    field(page, "shop-import-paste").fill(text)
    return page


def test_any_card_can_be_picked_for_a_line_and_keeps_its_count(devices, server):
    shelf = Shelf(server)
    page = pasted(devices, shelf, "// Deck: Gift\n3 Dragon Slayer\n2-3 Elf")
    slayer, elf = (
        sheet(page).get_by_role("listitem").filter(has_text=t) for t in ("Slayer", "2-3")
    )

    slayer.get_by_role("combobox", name=say("decklist-pick-any")).select_option(label="Siren")
    elf.get_by_role("checkbox", name="Elf").check()
    button(elf, "ui-more", label=say("decklist-copies")).tap()
    expect(sheet(page)).to_contain_text(say("shop-import-tally", count=5, open=0))
    button(page, "shop-import-keep").tap()

    expect(page.get_by_role("heading", name="Gift")).to_be_visible()
    assert [deck["cards"] for deck in shelf.contents()["decks"]] == [{"siren": 3, "elf": 2}]


def test_a_typed_tag_is_saved_and_a_seventh_pushes_none_out(devices, server):
    shelf = Shelf(server)
    page = pasted(devices, shelf, "3 Elf\n2 Laser Penguin")
    button(page, "shop-make-this-card").tap()
    full = page.get_by_text(say("cardset-tags-full", limit=6))
    field(page, "shop-own-tag").fill("a, b, c, d, e, f")
    field(page, "shop-own-tag").press("Enter")

    page.get_by_role("checkbox", name="Beast").tap()
    expect(full).to_be_in_viewport()
    expect(page.get_by_role("checkbox", name="Beast")).not_to_be_checked()
    page.get_by_role("checkbox", name="f", exact=True).tap()
    field(page, "shop-own-tag").fill("Frosty")
    expect(full).to_be_hidden()
    with page.expect_request(lambda request: request.url.endswith("/cards")) as saving:
        button(page, "shop-save-card").tap()

    expect(sheet(page)).to_contain_text(say("shop-import-tally", count=5, open=0))
    assert '["a","b","c","d","e","frosty"]' in saving.value.post_data
