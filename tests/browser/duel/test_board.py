"""What the duel's board shows, and each way to make a move on it."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from nightstand.locales import say
from tests.support.browser import PHONE, TV, button, expect_toast
from tests.support.duel_page import StackedDuel, crowded_duel
from tests.support.fingers import Fingers, centre
from tests.support.workshop_page import close_sheet, sheet


def touch(page, *points, until=None):
    """One finger goes down at the first point, slides through the others, and lifts."""
    fingers = Fingers(page)
    for point in points:
        fingers.press(*point, radius=1)
        page.evaluate("new Promise(requestAnimationFrame)")
    if until:
        until.wait_for()
    fingers.lift()


@pytest.mark.parametrize("size", [PHONE, TV])
def test_d24_the_board_is_laid_out_as_in_the_rulebook_and_all_in_sight(devices, server, size):
    me = crowded_duel(server).player(devices, size=size)
    page = me.page
    rows = [".duel-far .duel-traps", ".duel-far .duel-creatures", ".duel-field"]
    rows += [".duel-near .duel-creatures", ".duel-near .duel-traps"]
    heights = [centre(page.locator(row))[1] for row in rows]
    assert heights == sorted(heights)

    field = page.locator(".duel-field").bounding_box()
    assert field["width"] > field["height"]
    assert centre(page.locator(".duel-field"))[0] == pytest.approx(
        centre(page.locator(".duel-mat"))[0], abs=2
    )
    trick = page.locator(".duel-near .duel-trick")
    assert centre(trick)[1] == pytest.approx(heights[-1], abs=2)
    expect(trick).to_have_accessible_name(re.compile("^2 turns left. Night Light"))
    expect(me.mine("Elf").locator(".duel-equips img")).to_have_count(2)
    expect(page.get_by_role("img", name=say("duel-trap-hidden"))).to_have_count(2)
    expect(page.locator(".duel-hits svg")).to_have_count(6)
    for part in page.locator(".duel-creature, .duel-limbo, .duel-hits, .duel-end-turn").all():
        expect(part).to_be_in_viewport(ratio=0.99)


def test_a_card_that_cannot_be_played_says_why_and_a_result_what_it_needs(devices, server):
    me = crowded_duel(server).player(devices)
    picked = me.page.locator(".duel-picked")

    me.held("Cyan Dragon").tap()

    expect(me.held("Cyan Dragon")).to_have_class(re.compile("duel-grey"))
    expect(picked.locator(".duel-needs li")).to_have_text(
        [say("duel-need-missing", card=card) for card in ("Fuse", "Blue Dragon", "Crystal Dragon")]
    )
    expect(picked.locator(".duel-picked-next")).to_have_text(
        "It needs the Trick Fuse in your hand."
    )
    expect(me.page.locator(".duel-lit")).to_have_count(0)


def test_an_attack_lights_its_targets_and_shows_its_damage(devices, server):
    duel = StackedDuel(server, ["green-dragon"], ["teddy-bear", "lost-boy"])
    duel.turn(0, "place green-dragon")
    duel.turn(1, "place teddy-bear")
    duel.turn(0)
    duel.turn(1, "place lost-boy")
    me = duel.player(devices)
    before = duel.table.snapshot()["view"]["sides"][1]["creatures"][0]["hp"]

    me.mine("Green Dragon").tap()
    expect(me.page.locator(".duel-picked")).to_contain_text("Attacking ends your turn.")
    expect(me.page.locator(".duel-lit")).to_have_count(1)
    damage = int(me.theirs("Teddy Bear").locator(".duel-expected").inner_text().lstrip("−"))
    me.theirs("Lost Boy").tap()
    expect_toast(me.page, say("refusal-duel-monsters-only"))
    me.theirs("Teddy Bear").tap()

    after = duel.table.until(lambda seen: seen["view"]["active"] == 1)["view"]
    assert after["sides"][1]["creatures"][0]["hp"] == before - damage


def test_a_search_that_finds_nothing_says_so(devices, server):
    me = StackedDuel(server, ["red-dragon"], ["teddy-bear"]).player(devices)

    me.play("Red Dragon")

    expect(sheet(me.page)).to_contain_text(say("duel-nothing-fits"))
    button(me.page, "duel-take-nothing").tap()
    expect(button(me.page, "duel-end-turn")).to_be_enabled()


def test_an_upgrade_is_one_drag(devices, server):
    me = crowded_duel(server).player(devices)
    start, end = centre(me.held("Elf Queen")), centre(me.mine("Elf"))

    touch(me.page, start, (start[0], start[1] - 30), (start[0], start[1] - 60), end)

    expect(me.mine("Elf Queen")).to_be_visible()
    expect(me.held("Upgrade")).to_have_count(0)


def test_a_long_press_zooms_and_names_the_source_of_each_bonus(devices, server):
    me = crowded_duel(server).player(devices)

    touch(me.page, centre(me.mine("Elf")), until=sheet(me.page))

    sums = sheet(me.page).locator(".duel-sums")
    for source in ("As printed", "Fairy Wings", "Elvin Armor", "Fairy Forest", "Now"):
        expect(sums).to_contain_text(source)
    close_sheet(me.page)
    expect(me.page.locator(".duel-picked")).to_have_count(0)


def test_an_off_side_monster_is_seen_to_rest_and_a_limbo_can_be_read(devices, server):
    duel = StackedDuel(server, ["scarecrow"], ["counting-sheep"])
    duel.turn(0, "place scarecrow")
    duel.turn(1, "place counting-sheep")
    duel.turn(0)
    duel.turn(1)
    duel.turn(0, "attack scarecrow counting-sheep")
    me = duel.player(devices)

    expect(me.mine("Scarecrow").locator(".duel-dozing")).to_have_text("Resting")
    button(me.page, "duel-limbo-count", name="Ben", count=1).tap()
    expect(sheet(me.page).get_by_role("img", name="Counting Sheep")).to_be_visible()


def test_dr15_a_face_up_card_is_taken_back_only_with_consent(devices, server):
    duel = StackedDuel(server, ["green-dragon"], ["teddy-bear"])
    ana, ben = duel.player(devices, 0), duel.player(devices, 1)
    ana.play("Green Dragon")

    button(ana.page, "duel-take-back").tap()
    button(ben.page, "duel-consent-yes").tap()

    expect(ana.held("Green Dragon")).to_be_visible()
    expect(ben.theirs("Green Dragon")).to_have_count(0)


def test_a_hint_points_at_the_direct_hit_and_passing_it_up_is_questioned(devices, server):
    duel = StackedDuel(server, ["green-dragon"], ["teddy-bear"])
    duel.turn(0, "place green-dragon")
    duel.turn(1)
    me = duel.player(devices)
    view = duel.table.snapshot()["view"]

    me.end_turn()
    expect(sheet(me.page)).to_contain_text(say("duel-warn-title"))
    button(me.page, "duel-warn-back").tap()
    button(me.page, "duel-hint").tap()
    expect(me.page.locator(".duel-picked")).to_contain_text("Land a direct hit with Green Dragon.")
    assert duel.table.snapshot()["view"] == view

    me.page.locator("button:has(.duel-pointing)").tap()
    expect(me.page.locator(".duel-bar-far .duel-hit-taken")).to_have_count(1)


def test_a_bots_moves_are_shown_one_by_one_and_can_be_read_back(devices, server):
    bots_hand = ["green-dragon", "dragon-claws", "dragons-lair"]
    duel = StackedDuel(server, ["teddy-bear"], bots_hand, bot="normal", pace=1)
    me = duel.player(devices)
    me.play("Teddy Bear")
    me.page.evaluate("""() => {
      window.shown = new Set();
      const dock = document.querySelector(".duel-dock");
      const note = () => shown.add(dock.querySelector(".duel-ticker").textContent);
      new MutationObserver(note).observe(dock, { subtree: true, characterData: true });
    }""")

    me.end_turn()
    expect(me.page.locator(".duel-turn small")).to_have_text("Turn 3")

    moves = ["places Green Dragon", "with Dragon Claws", "Green Dragon attacks"]
    shown = me.page.evaluate("[...shown]")
    assert len({next(line for line in shown if move in line) for move in moves}) == len(moves)
    me.page.reload()
    button(me.page, "duel-log").tap()
    for line in ["Ana places Teddy Bear.", *moves]:
        expect(sheet(me.page).get_by_role("listitem").filter(has_text=line)).to_have_count(1)
    duel.table.again()
    inputs = duel.table.api("GET", "/replay?round=1").json()["inputs"]
    gaps = [b["at"] - a["at"] for a, b in pairwise(inputs) if b.get("seat") == 1]
    assert len(gaps) >= len(moves) and min(gaps) >= 1000


def test_a_tv_shows_the_board_and_no_hand_or_trap(devices, server):
    duel = crowded_duel(server)
    tv = devices.seated(duel.table.code, size=TV)

    expect(tv.locator(".duel-creature")).to_have_count(6)
    expect(tv.get_by_role("img", name=say("duel-trap-hidden"))).to_have_count(2)
    expect(tv.locator(".duel-log")).to_contain_text("Ana sets a Trap.")
    assert not re.search("warm.milk|whirlpool|cyan.dragon", tv.content(), re.IGNORECASE)
