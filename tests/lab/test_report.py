"""Cards with known faults are planted among plain ones, and the report must get each right."""

import json
import re
from base64 import b64decode

import pytest

from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks import legal_deck
from nightstand.lab.duel.balance import BalanceRun, default_decks
from nightstand.lab.duel.trials.cards import fair_numbers
from nightstand.lab.workers import BatchRunner
from tests.support.command import answer_of
from tests.support.planted import (
    DUD,
    GIANT,
    GOATS,
    MIDGES,
    REAPER,
    SPARKS,
    decklist,
    monster,
    trick,
    write_set,
)

PLAIN = [*GOATS, *SPARKS]


def judged(planted, deals=24):
    """The finding for one card, in a deck whose other Monsters are all 3/4."""
    run = BalanceRun(
        [("planted", decklist(*PLAIN, planted))],
        games=12,
        card_games=deals,
        custom_content={"cards": [*PLAIN, MIDGES[-1], planted]},
    )
    run.run(BatchRunner(), lambda _: None)
    found = run.findings()
    cards = {card["id"]: card for card in found["decks"][0]["cards"]}
    assert found["plain"] == {"atk": 3, "hp": 4}
    assert [cards[goat["id"]]["verdict"] for goat in GOATS] == [None] * len(GOATS)
    return cards[planted["id"]]


def test_a_free_destroyer_each_turn_is_too_strong_even_with_plain_numbers():
    reaper = judged(REAPER)
    assert reaper["verdict"] == "strong"
    assert reaper["sweep"]
    assert reaper["fair"] is None or reaper["fair"]["hp"] < REAPER["hp"]


def test_a_card_that_is_never_played_is_worse_than_a_plain_one():
    dud = judged(DUD, deals=8)
    assert (dud["verdict"], dud["played"]) == ("unplayed", 0)
    assert dud["effect"]["value"] < 0


def test_a_card_with_too_small_numbers_gets_larger_ones():
    midge = judged(MIDGES[0], deals=48)
    assert midge["verdict"] == "weak"
    assert midge["fair"]["atk"] + midge["fair"]["hp"] in range(5, 9)


def test_no_numbers_are_suggested_when_none_came_near():
    sweep = [{"atk": 0, "hp": 1, "effect": {"value": 0.2}}]
    assert fair_numbers(sweep, strong=True) is None
    assert fair_numbers([*sweep, {"atk": 2, "hp": 2, "effect": {"value": -0.1}}], True)["atk"] == 2


@pytest.fixture(scope="module")
def buffed(tmp_path_factory):
    """The command's answer and page, for a set whose Giant was 3/4 and is now 9/20."""
    folder, giant = tmp_path_factory.mktemp("lab"), GIANT | {"name": "<b>Giant"}
    (folder / "planted.txt").write_text(decklist(*PLAIN, giant))
    answer = answer_of(
        *("lab", "--decks", folder / "planted.txt", "--games", 24, "-o", folder / "report.html"),
        *("--cards", write_set(folder / "new.json", *PLAIN, giant), "--workers", 2),
        *(
            "--compare",
            write_set(folder / "old.json", *PLAIN, giant | {"atk": 3, "hp": 4}, *MIDGES),
        ),
    )
    return answer, (folder / "report.html").read_text()


def test_a_card_with_too_large_numbers_gets_smaller_ones(buffed):
    answer, html = buffed
    giant = answer["decks"][0]["cards"][0]
    assert (giant["id"], giant["verdict"]) == ("giant", "strong")
    assert giant["fair"]["hp"] < 10
    advice = f"Try {giant['fair']['atk']} ATK and {giant['fair']['hp']} HP"
    assert re.search(
        rf"&lt;b&gt;Giant</b> \(planted\)\s+may be too strong[^<]*<strong>{advice}", html
    )
    assert not re.search(r'<b>Giant|<script|src=|href="(?!data:)|url\(', html)


def test_an_example_is_a_saved_game_that_the_card_won(buffed, tmp_path):
    saved = b64decode(re.search(r'"giant.json" href="data:[^,]+,([^"]+)"', buffed[1])[1])
    (tmp_path / "giant.json").write_bytes(saved)
    replayed = answer_of("replay", tmp_path / "giant.json")
    assert (replayed["verified"], replayed["outcome"]["winner"]) == (True, 1)
    assert "giant" in json.dumps(json.loads(saved)["events"])


def test_two_versions_stand_side_by_side(buffed):
    answer, html = buffed
    (deck,), (card,) = answer["comparison"]["decks"], answer["comparison"]["cards"]
    assert (card["id"], card["before"]["hp"], card["after"]["hp"]) == ("giant", 4, 20)
    assert card["decks"][0]["change"]["low"] > 0
    assert deck["change"]["value"] == pytest.approx(
        deck["after"]["value"] - deck["before"]["value"]
    )
    assert deck["change"]["low"] > 0
    assert len(answer["comparison"]["removed"]) == len(MIDGES)
    assert re.search(r"Before.*3 ATK, 4 HP.*After.*9 ATK, 20 HP", html, re.DOTALL)


def test_a_new_name_changes_no_game():
    before = pool_for({"cards": [*PLAIN[1:], PLAIN[0] | {"name": "Billy"}]})
    decks, cards = [("plain", decklist(*PLAIN))], {"cards": PLAIN}
    run = BalanceRun(decks, games=8, card_games=0, custom_content=cards, before=before)
    run.run(BatchRunner(), lambda _: None)
    (deck,) = run.findings()["comparison"]["decks"]
    assert (deck["pairs"], deck["change"]["value"]) == (8, 0)


def test_with_no_decks_named_every_new_card_gets_into_a_legal_deck():
    people = [monster(f"Aunt{letter}", 2, 2, kind="human") for letter in "AB"]
    own = [*people, *PLAIN, MIDGES[-1], DUD]
    pool = pool_for({"cards": own})
    held = {card for _, text in default_decks(pool)[4:] for card in legal_deck(text, pool).cards}
    assert held >= {card["id"] for card in own}


def test_a_change_to_a_token_shows_in_the_deck_that_summons_it():
    seed = trick("Seed", op="summon", cards=["sprout"], amount=2)
    old, new = ([*PLAIN, seed, monster("Sprout", n, n, token=True)] for n in (1, 9))
    decks, before = [("seeds", decklist(*PLAIN, seed))], pool_for({"cards": old})
    run = BalanceRun(decks, games=8, card_games=0, custom_content={"cards": new}, before=before)
    run.run(BatchRunner(), lambda _: None)
    assert run.findings()["comparison"]["decks"][0]["change"]["value"] > 0.2
