import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import button, join_table, make_table, start_game
from tests.support.decklists import SAMPLES, workbook
from tests.support.server import wait_for
from tests.support.shelves import EIGHT_CARDS, PENGUIN, Shelf
from tests.support.workshop_page import (
    add_cards,
    close_sheet,
    confirm_deck,
    expect_saved,
    field,
    paste_deck,
    pick_deck,
    share_deck,
    sheet,
    show_bench,
    take_copy,
)


@pytest.fixture
def shelf(server):
    return Shelf(server)


def cards_on(shelf):
    return [deck["cards"] for deck in shelf.contents()["decks"]]


def test_the_browser_says_whose_the_numbers_are_and_filters_in_its_own_language(devices):
    page = devices.phone("cards", language="fr")
    expect(page.get_by_text(say("shop-cards-are-ours", "fr"))).to_be_visible()
    names = page.locator(".shop-grid .duel-card-name")

    page.get_by_role("searchbox").fill("foret")
    expect(names.first).to_have_text("Forêt des fées")
    page.get_by_role("searchbox").fill("dragon")
    button(page, "shop-filters", "fr").tap()
    page.get_by_role("checkbox", name="Fusion").check()
    expect(names).to_have_text(["Dragon cyan", "Dragon orange"])


def test_the_builder_names_the_broken_rule_advises_and_deals_a_hand(devices, shelf):
    shelf.save_deck(EIGHT_CARDS, name="Rush")
    page = devices.phone("decks/deck", storage={"shelf": shelf.key})

    add_cards(page, {"Elf Queen": 1, "Elf": 1})
    expect(page.locator(".shop-verdict")).to_contain_text("at most 3 cards of one name")
    show_bench(page, "deck")
    expect(button(page, "shop-test-bot")).to_be_disabled()
    expect(page.locator(".shop-advice")).to_contain_text("without the Trick Upgrade")
    button(page, "shop-remove-card", card="Elf").tap()
    expect(page.locator(".shop-verdict")).to_have_text(say("shop-deck-legal"))

    button(page, "shop-sample").tap()
    expect(sheet(page).get_by_role("img")).to_have_count(7)
    button(page, "shop-sample-draw").tap()
    expect(sheet(page).get_by_role("img")).to_have_count(8)
    close_sheet(page)

    button(page, "shop-more").tap()
    with page.expect_download() as saved:
        button(page, "shop-save-text").tap()
    assert "3 Elf\n1 Elf Queen\n" in saved.value.path().read_text("utf-8")


def test_a_change_made_offline_or_on_a_stale_device_is_kept(devices, shelf):
    shelf.save_deck(EIGHT_CARDS)
    page = devices.phone("decks/deck", storage={"shelf": shelf.key})
    expect_saved(page)

    page.route("**/_page/shelf/decks/*", lambda route: route.abort())
    button(page, "shop-add-card", card="Siren").tap()
    expect(page.locator(".shop-verdict")).to_contain_text("Not saved yet")
    shelf.save_deck({"cass": 1})
    page.unroute("**/_page/shelf/decks/*")

    wait_for(lambda: len(cards_on(shelf)) == 2 or page.wait_for_timeout(100))
    assert cards_on(shelf) == [{**EIGHT_CARDS, "siren": 3}, {"cass": 1}]
    expect(page).not_to_have_url("#/decks/deck")


def test_an_unknown_name_is_swapped_left_out_or_made(devices, shelf):
    page = devices.phone("decks", storage={"shelf": shelf.key})
    button(page, "shop-import").tap()
    rows = [[3, "Elf"], [3, "Dargon"], [2, "Fairy King"], [1, "Orc"], [2, "Laser Penguin"]]
    file = {"name": "Gift.xlsx", "mimeType": "application/zip", "buffer": workbook(Deck=rows)}
    field(page, "shop-import-file").set_input_files(file)

    expect(sheet(page)).to_contain_text("“Dargon” was read as Dragon")
    questions = page.locator(".shop-question")
    questions.nth(0).get_by_role("checkbox", name="Fairy Wings").check()
    questions.nth(1).get_by_role("checkbox", name=say("shop-leave-out")).check()
    expect(button(page, "shop-import-keep")).to_be_disabled()
    button(questions.nth(2), "shop-make-this-card").tap()
    button(page, "shop-save-card").tap()
    expect(questions).to_have_count(2)
    button(page, "shop-import-keep").tap()

    expect(page.get_by_role("heading", name="Gift")).to_be_visible()
    assert cards_on(shelf) == [{"elf": 3, "dragon": 3, "own-laser-penguin": 2, "fairy-wings": 2}]


def test_a_link_gives_a_copy_and_a_code_moves_the_shelf(devices, shelf):
    link = shelf.save_deck(EIGHT_CARDS, name="<b>Rush</b>")["share"]
    owner = devices.phone("decks/deck", storage={"shelf": shelf.key})
    other = devices.phone(None)
    addresses = []
    other.on("request", lambda request: addresses.append(request.url.partition("#")[0]))

    take_copy(other, share_deck(owner))
    field(other, "shop-deck-name").fill("Mine now")
    expect_saved(other)
    owner.goto("#/decks")
    button(owner, "shop-shelf-move").tap()
    other.goto("#" + field(owner, "shop-link").input_value().partition("#")[2])
    button(other, "shop-shelf-take").tap()

    titles = other.locator(".shop-tiles").first.locator("b")
    expect(titles).to_have_text(["<b>Rush</b>"])
    button(other, "shop-shelf-move").tap()
    button(other, "shop-shelf-go-back").tap()
    expect(titles).to_have_text(["Mine now"])
    assert not [url for url in [*addresses, other.url] if shelf.key in url or link in url]


def test_each_player_confirms_a_deck_and_the_other_sees_only_its_name_and_size(devices, shelf):
    shelf.save_deck({**EIGHT_CARDS, shelf.save_card(PENGUIN): 2}, name="Ice", set="set")
    host = devices.phone(storage={"shelf": shelf.key})
    guest = devices.phone()
    join_table(guest, make_table(host, "duel", "Ana"), "Ben")

    pick_deck(host, "Ice")
    expect(guest.locator(".shop-kit").first).to_contain_text("Ice10 cards")
    expect(button(host, "lobby-start")).to_be_disabled()
    button(guest, "shop-extras-read", count=1).tap()
    expect(sheet(guest).get_by_role("img", name="Laser Penguin")).to_be_visible()
    close_sheet(guest)

    button(guest, "shop-kit-change").tap()
    button(guest, "shop-pick-paste").tap()
    field(guest, "shop-import-paste").fill((SAMPLES / "four-copies.txt").read_text("utf-8"))
    button(guest, "shop-pick-use").tap()
    expect(sheet(guest).get_by_role("alert")).to_contain_text("This one has 4 of Elf")
    field(guest, "shop-import-paste").fill((SAMPLES / "unknown-card.txt").read_text("utf-8"))
    button(guest, "shop-pick-use").tap()
    expect(host.locator(".shop-kit").last).to_contain_text("Unnamed deck13 cards")
    start_game(host)


def test_a_rematch_confirms_a_pasted_deck_in_one_tap(devices, server):
    table = server.table("duel", names=["Ana"], bots=["easy"])
    page = devices.seated(table.code, *table.tokens)
    paste_deck(page, (SAMPLES / "headings.txt").read_text("utf-8"))
    table.start()
    table.again()

    confirm_deck(page)

    loadout = next(each["kit"] for each in table.snapshot()["people"] if each["name"] == "Ana")
    assert loadout == {"name": "Moonlit Rush", "size": 12}
