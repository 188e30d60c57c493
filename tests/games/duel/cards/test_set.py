"""The built-in set and the ready decks, as a whole."""

import re
import tomllib
from collections import Counter
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from nightstand.games.duel.cards import codes, vocabulary
from nightstand.games.duel.cards.pool import built_in, pool_for
from nightstand.games.duel.cards.text import face, faces
from nightstand.games.duel.decks.ready import READY_DECKS, STARTERS
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.games.duel.game import GAME
from nightstand.locales import LANGUAGES

CARDS = built_in()


def effects_of(record):
    return [effect for ability in record.abilities for effect in ability.effects]


def test_the_set_has_enough_of_every_sort():
    sorts = Counter(record.kind for record in CARDS.values())
    sorts.update(record.evolves_by for record in CARDS.values())
    sorts.update("lasting" for record in CARDS.values() if record.lasting)
    sorts.update("worn shadow" for record in CARDS.values() if record.as_equip)
    least = {"trap": 10, "shadow": 5, "human": 4, "dreamweaver": 4, "lasting": 4, "field": 6}
    least |= {"upgrade": 3, "morph": 3, "fuse": 3, "worn shadow": 2}
    assert sum(record.in_decks for record in CARDS.values()) >= 150
    assert not Counter(least) - sorts


def test_the_set_uses_every_effect():
    assert {e.op for record in CARDS.values() for e in effects_of(record)} == set(OPERATIONS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_flavour_text(language):
    assert [each["id"] for each in faces(CARDS, language) if not each["flavour"]] == []


def test_every_card_that_the_rulebook_names_outside_its_deck_is_there():
    named = "Kyla, Alternate Kyla, Banshee, Calculating Banshee, Crazy Banshee, Cress, Morph, "
    named += "Chosen Cress, Dametria, Dametria's Dolphin, Cass, Cassandra, Cass/Cassandra"
    assert set(named.split(", ")) <= {CARDS.name(card_id) for card_id in CARDS}


@pytest.mark.parametrize(
    ("op", "kinds"),
    [
        ("unequip", {"monster", "trick", "trap", "field"}),
        ("remove_field", {"monster", "trick", "trap"}),
    ],
)
def test_each_way_that_the_rulebook_allows_to_remove_a_card_exists(op, kinds):
    assert kinds == {r.kind for r in CARDS.values() if any(e.op == op for e in effects_of(r))}


def test_every_card_has_a_scenario_test():
    sources = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    tested = {name.replace("_", "-") for name in re.findall(r"def test_(\w+)\(", sources)}
    assert set(CARDS) - tested == set()


def test_the_built_in_cards_pass_the_checks_that_users_cards_do():
    assert pool_for({"cards": msgspec.to_builtins(list(CARDS.values()))}) == CARDS


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_name_of_its_own_and_a_text(language):
    written = faces(CARDS, language)
    assert all(CARDS.spellings()[face["name"]] == face["id"] for face in written)
    assert all(face["text"] for face in written)


@pytest.mark.parametrize("name", READY_DECKS)
def test_a_ready_deck_is_legal_and_holds_all_that_its_results_need(name):
    loadout = GAME.loadout(f" {name.upper()}\n", GAME.options({"min_deck": 40}), None)
    assert loadout["label"]["name"] == name
    assert name not in STARTERS or loadout["label"]["size"] == 60
    for record in map(CARDS.get, loadout["cards"]):
        assert not record.bases or {record.evolves_by, *record.bases} <= set(loadout["cards"])


def test_our_three_decks_use_every_mechanic():
    used = [CARDS[card] for name in STARTERS if name != "basic" for card in READY_DECKS[name]]
    assert {record.kind for record in used} == set(get_args(vocabulary.Kind))
    assert {record.evolves_by for record in used} == {None, *get_args(vocabulary.Evolution)}
    assert {record.side for record in used} == set(get_args(vocabulary.Side))
    assert any(record.lasting for record in used)
    assert any(record.as_equip for record in used)
    triggers = {when for each in vocabulary.KIND_TRIGGERS.values() for when in each}
    assert {a.when for record in used for a in record.abilities} >= triggers - {"opponent_trick"}


@pytest.mark.parametrize("literal", [vocabulary.Kind, vocabulary.Trigger])
def test_each_code_is_the_position_of_its_word(literal):
    words = get_args(literal)
    assert [getattr(codes, word.upper()) for word in words] == list(range(len(words)))


def test_the_manual_lists_the_whole_vocabulary_and_its_example_has_the_text_it_shows():
    manual = (Path(__file__).parents[4] / "docs" / "card-makers" / "duel-cards.md").read_text(
        "utf-8"
    )
    vocabularies = [
        vocabulary.Trigger,
        vocabulary.Target,
        vocabulary.Trait,
        vocabulary.Test,
        vocabulary.Count,
        vocabulary.Outcome,
    ]
    words = {word for literal in vocabularies for word in get_args(literal)}
    assert words | set(OPERATIONS) | set(vocabulary.ELEMENTS) <= set(re.findall(r"`(\w+)`", manual))
    ((card_id, fields),) = tomllib.loads(manual.split("```toml")[1].split("```")[0]).items()
    (line,) = face(pool_for({"cards": [{"id": card_id, **fields}]}), card_id, "en")["text"]
    assert f"> {line}\n" in manual
