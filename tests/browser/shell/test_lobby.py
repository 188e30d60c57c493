import re

from playwright.sync_api import expect

from nightstand.locales import say
from tests.browser.shell.steps import (
    choose_in_menu,
    confirm,
    expect_announced,
    expect_names,
    finished_duel,
    hand,
    story_for_two,
)
from tests.support.browser import (
    add_bot,
    add_player,
    button,
    expect_toast,
    join_table,
    make_table,
    start_game,
)
from tests.support.server import Table, answer

MARKUP = "<img src=x><b>{$a}"


def dark_modules(page):
    path = page.locator(".qr path")
    expect(path).to_have_attribute("d", re.compile("M"))
    return {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", path.get_attribute("d"))}


def test_a_tv_shows_the_way_in_and_the_first_phone_hosts(devices, server):
    tv = devices.tv()
    code = make_table(tv, "story")
    link = f"{devices.address}#/t/{code}"
    rows = answer(server.request("POST", "_page/qr", json={"text": link}))["rows"]
    expect(tv.locator(".copy-link")).to_contain_text(link)
    assert dark_modules(tv) == {
        (x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if int(dark)
    }

    phone = devices.phone()
    join_table(phone, code, "Ana")
    expect_announced(tv, say("table-joined", name="Ana"))
    expect(button(phone, "lobby-start")).to_be_disabled()
    add_bot(phone)
    start_game(phone)
    hand(phone)
    expect(tv.locator(".play-tv .qr")).to_be_visible()
    expect(tv.locator(".story-hand")).to_have_count(0)
    phone.goto(f"#/t/{code}/tv")
    expect(phone.locator(".play-tv")).to_be_visible()
    expect(phone.locator(".story-hand")).to_have_count(0)


def test_the_link_is_for_phones_even_when_the_host_is_on_localhost(start_server, devices_at):
    home = start_server(host="0.0.0.0")
    address = answer(home.request("GET", "_page/about"))["address"]
    laptop = devices_at(home.port, host="127.0.0.1").tv()
    code = make_table(laptop, "story")
    expect(laptop.locator(".copy-link > span")).to_have_text(f"{address}#/t/{code}")
    expect(laptop.get_by_text(say("invite-wifi-only"))).to_be_visible()


def test_the_host_arranges_the_table_and_a_guest_sees_it(devices, server):
    table = server.table("story", names=["Cleo"])
    answer(table.command(table.host, "sit", name="Ana"))
    host = devices.seated(table.code, table.host)
    guest = devices.phone()
    join_table(guest, table.code, "Ben")
    expect_names(host, "Cleo", "Ana", "Ben")
    expect(button(guest, "lobby-start")).to_have_count(0)
    expect(button(guest, "person-options", name="Cleo")).to_have_count(0)

    button(host, "person-options", name="Ben").tap()
    button(host, "person-earlier").tap()
    expect_names(guest, "Cleo", "Ben", "Ana")
    button(host, "ui-close").tap()

    button(guest, "person-options", name="Ben").tap()
    guest.get_by_label(say("person-name"), exact=True).fill("x" * 200)
    button(guest, "person-rename").tap()
    expect(guest.get_by_role("alert")).to_contain_text("characters")
    guest.get_by_label(say("person-name"), exact=True).fill("Benny")
    button(guest, "person-rename").tap()

    host.get_by_role("radio", name=say("game-bedtime")).tap()
    youngest = host.get_by_role("group", name=say("lobby-youngest"))
    youngest.get_by_role("radio", name="Benny").tap()
    expect_names(guest, "Benny", "Ana", "Cleo")
    expect(guest.get_by_role("heading", level=1)).to_have_text(say("game-bedtime"))

    button(host, "person-options", name="Benny").tap()
    button(host, "person-remove").tap()
    expect(guest.get_by_role("alert")).to_have_text(say("join-displaced"))
    expect_names(host, "Ana", "Cleo")


def test_the_link_is_copied_where_there_is_no_clipboard_api(devices):
    phone = devices.phone()
    code = make_table(phone, "story", "Ana")
    assert phone.evaluate("[navigator.clipboard, crypto.randomUUID, crypto.subtle]") == [None] * 3
    button(phone, "invite-copy").tap()
    expect_toast(phone, say("ui-copied"))
    phone.goto("#/")
    phone.get_by_label(say("home-code")).press("ControlOrMeta+v")
    button(phone, "home-join").tap()
    expect(phone.locator(".code")).to_contain_text(code)


def test_a_name_made_of_markup_stays_text_on_every_screen(devices, server):
    table = server.table("story", names=[MARKUP])
    answer(table.command(table.host, "tv"))
    phone = devices.phone(f"t/{table.code}")

    def expect_as_text():
        expect(phone.locator("#app")).to_contain_text(MARKUP)
        assert phone.locator("img[src=x]").count() == 0

    expect_as_text()
    join_table(phone, table.code, "Ana")
    expect_as_text()
    phone.goto("#/")
    expect(phone.locator(".unfinished")).to_be_visible()
    expect_as_text()
    phone.go_back()
    answer(table.command(table.host, "configure", game="bedtime"))
    expect(phone.get_by_role("radio", name=MARKUP)).to_be_attached()
    for game in ("story", "duel"):
        answer(table.command(table.host, "configure", game=game))
        table.start()
        expect(phone.locator(".board h1")).to_have_text(say(f"game-{game}"))
        table.step()
        expect_as_text()
        answer(table.command(table.host, "end"))
    answer(table.command(table.tokens[0], "leave"))
    expect_toast(phone, say("table-news-left", name=MARKUP))
    expect_as_text()


def test_playing_again_keeps_the_code_and_people_and_those_who_do_not_fit_watch(devices, server):
    table = finished_duel(server, "Ana", "Ben", "Cleo")
    host = devices.seated(table.code, table.host, table.tokens[0])
    cleo = devices.seated(table.code, table.tokens[2])
    expect(cleo.locator(".bar")).to_contain_text(say("play-watching"))
    host.get_by_role("button", name=re.compile("again", re.IGNORECASE)).tap()
    host.get_by_role("radio", name=say("game-story")).tap()
    expect(host.get_by_role("heading", level=1)).to_have_text(say("game-story"))
    start_game(host)
    hand(cleo)

    choose_in_menu(host, "menu-end")
    confirm(host, "menu-end")
    expect_toast(cleo, say("table-news-ended"))
    host.get_by_role("radio", name=say("game-duel")).tap()
    expect(cleo.locator(".person", has_text="Cleo")).to_contain_text(say("tag-watching"))
    expect_names(cleo, "Ana", "Ben", "Cleo")
    assert cleo.url.endswith(table.code)


def test_a_latecomer_watches_and_anyone_may_leave(devices, server):
    table = story_for_two(server)
    ben = devices.seated(table.code, table.tokens[1])
    late = devices.phone(f"t/{table.code}")
    expect(late.get_by_text(say("join-late"))).to_be_visible()
    join_table(late, table.code, "Cleo")
    expect(late.locator(".bar")).to_contain_text(say("play-watching"))

    choose_in_menu(ben, "person-leave")
    confirm(ben, "person-leave")
    expect(ben.locator(".home")).to_be_visible()
    expect_toast(late, say("table-news-left", name="Ben"))
    assert [one["bot"] for one in table.snapshot()["people"] if one["seat"] == 1] == ["normal"]


def test_two_duellists_share_a_device_without_seeing_each_others_hands(devices, server):
    phone = devices.phone()
    code = make_table(phone, "duel", "Ana")
    add_player(phone, "Ben")
    expect(button(phone, "lobby-start")).to_be_disabled()
    tokens = phone.evaluate("JSON.parse(localStorage['nightstand.1.tables'])[0].tokens")
    table = Table(server, code, tokens[0], tokens)
    for token in tokens:
        answer(table.command(token, "bring", kit=None))
    start_game(phone)

    first = 0 if table.snapshot(tokens[0])["actions"] else 1
    for seat in (first, 1 - first):
        expect(phone.locator(".pass")).to_be_visible()
        expect(phone.locator(".duel-card")).to_have_count(0)
        expect(phone.locator("#announcer")).not_to_contain_text("overheard")
        phone.locator("#announcer").evaluate("(region) => region.append('overheard')")
        button(phone, "pass-show", name=("Ana", "Ben")[seat]).tap()
        expect(phone.locator(".duel-card").first).to_be_visible()
        actions = table.snapshot(tokens[seat])["actions"]
        answer(table.act(tokens[seat], next(one for one in actions if one["type"] == "end_turn")))
    phone.reload()
    expect(button(phone, "pass-show", name=("Ana", "Ben")[first])).to_be_visible()
