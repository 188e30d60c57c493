"""Duels from the home page to the verdict, at phone size and by taps alone."""

import json

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import add_bot, button, join_table, make_table, start_game
from tests.support.decklists import SAMPLES
from tests.support.duel_page import DuelPlayer
from tests.support.server import Table, answer
from tests.support.workshop_page import (
    build_deck,
    confirm_deck,
    paste_deck,
    pick_deck,
    share_deck,
    take_copy,
)


def hurry_bots(page):
    page.get_by_role("radio", name=say("duel-pace-quick")).tap()


def verdict(page):
    return page.locator("#duel-verdict")


def expect_verdict(page, outcome, seat):
    verdicts = {seat: say("duel-end-you-win"), None: say("duel-end-draw")}
    expect(verdict(page)).to_contain_text(verdicts.get(outcome["winner"], " wins!"))


def test_the_rulebooks_list_is_pasted_and_duels_a_bot(devices, server):
    page = devices.phone()
    table = Table(server, make_table(page, "duel", "Ana"), None)
    add_bot(page, "normal")
    paste_deck(page, (SAMPLES / "rulebook-paste.txt").read_text("utf-8"))
    expect(page.locator(".shop-kit").first).to_contain_text("60 cards")
    hurry_bots(page)
    start_game(page)

    DuelPlayer(page).finish()

    expect_verdict(page, table.snapshot()["outcome"], 0)
    ours, basic = (seat["kit"]["cards"] for seat in answer(table.api("GET", "/replay"))["seats"])
    assert ours == basic


def test_two_browsers_duel_and_a_rematch_swaps_their_roles(devices, server):
    phones = ana, ben = devices.phone(), devices.phone()
    table = Table(server, make_table(ana, "duel", "Ana"), None)
    join_table(ben, table.code, "Ben")
    confirm_deck(ana)
    pick_deck(ben, "The Haunting", "Ben")
    start_game(ana)
    roles = [side["role"] for side in table.snapshot()["view"]["sides"]]

    # Both play for a while. Then Ben only passes, so that the duel cannot drag on.
    while (seat := (view := table.snapshot()["view"])["waiting_on"]) is not None:
        DuelPlayer(phones[seat]).take_turn(passing=seat == 1 and view["turn"] > 6)

    for seat, phone in enumerate(phones):
        expect_verdict(phone, table.snapshot()["outcome"], seat)
    button(ana, "duel-end-again").tap()
    for phone in phones:
        confirm_deck(phone)
    start_game(ana)
    assert [side["role"] for side in table.snapshot()["view"]["sides"]] == roles[::-1]


def test_a_deck_is_built_shared_duelled_with_and_replayed(devices):
    maker, friend = devices.phone(), devices.phone()
    build_deck(maker, "Rush", {"Green Dragon": 3, "Black Dragon": 3, "Wooden Sword": 3})
    take_copy(friend, share_deck(maker))
    make_table(friend, "duel", "Ben")
    add_bot(friend, "easy")
    pick_deck(friend, "Rush", "Ben")
    hurry_bots(friend)
    start_game(friend)
    DuelPlayer(friend).finish()

    friend.get_by_role("link", name=say("duel-end-replay")).tap()
    slider = friend.get_by_role("slider")
    steps = int(slider.get_attribute("max"))
    board = friend.locator(".duel-replay-board")
    seen = []
    for step in range(5):
        expect(slider).to_have_accessible_name(say("duel-replay-position", step=step, steps=steps))
        seen.append(board.locator(".duel-mat, .duel-hand").all_text_contents())
        button(friend, "duel-replay-forward").tap()
    assert seen[0] != seen[-1]
    for earlier in reversed(seen):
        button(friend, "duel-replay-back").tap()
        expect(board.locator(".duel-mat, .duel-hand")).to_have_text(earlier)
    expect(button(friend, "duel-replay-back")).to_be_disabled()
    slider.fill(str(steps))
    expect(board.locator(".duel-hit-taken").nth(2)).to_be_visible()

    with friend.expect_download() as saved:
        button(friend, "duel-replay-save").tap()
    maker.goto("#/replay")
    picker = maker.locator("input[type=file]")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"3 Elf"})
    expect(maker.get_by_role("alert")).to_have_text(say("refusal-save-not-json", line=1))
    as_notepad_saves = json.dumps(json.loads(saved.value.path().read_bytes())).encode("utf-16")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": as_notepad_saves})
    expect(maker.get_by_role("slider")).to_have_attribute("max", str(steps))


@pytest.mark.both
def test_the_guided_duel_is_won_by_tapping_where_the_guide_points(devices):
    page = devices.phone("g/duel")
    page.get_by_role("link", name=say("box-page-tutorial")).tap()
    button(page, "duel-guide-start").tap()
    pointed = page.locator("button:has(> .duel-pointing, .duel-pointing)").last
    next_step = pointed.or_(button(page, "duel-guide-next")).or_(verdict(page)).last
    lessons = set()

    while next_step.get_attribute("id") != "duel-verdict":
        lessons.add(page.locator(".duel-advice").last.inner_text())
        next_step.tap()
        DuelPlayer(page).settle()

    expect(verdict(page)).to_have_text(say("duel-end-you-win"))
    taught = " ".join(lessons)
    for word in (
        "Equip",
        "Field",
        "Upgrade",
        "Trap",
        "Trick",
        "Human",
        "direct hit",
        "’s Inkling attacks",
    ):
        assert word in taught
