"""What a card's text promises is what the card does."""

import re

import pytest

from nightstand.games.duel.cards.pool import built_in, first_edition, pool_for
from nightstand.games.duel.cards.text import face
from nightstand.locales import LANGUAGES, say
from tests.games.duel.cards.scenes import Table
from tests.support.duel import card, do, when

CARDS = built_in()


def text(card_id, language="en", pool=CARDS):
    return " ".join(face(pool, card_id, language)["text"])


@pytest.mark.parametrize(
    ("card_id", "en", "fr", "es"),
    [
        ("banshee", "Upgrade or Morph creature", "une créature de type", "una criatura de tipo"),
        ("cress", "or the Trick Upgrade", "ou la Ruse", "o el Truco"),
        ("earthquake", "Needs a Field", "Il faut un Terrain", "Requiere un Campo"),
        ("cleansweep", "Needs a Field", "Il faut un Terrain", "Requiere un Campo"),
        ("sticky-fingers", "target with an Equip", "cible équipée", "objetivo con Equipo"),
        ("lullaby", "Needs a target.", "Il faut une cible.", "Requiere un objetivo."),
        ("rising-tide", "counting this one", "celui-ci compris", "contando este"),
        ("orange-dragon", "when its attack", "quand son attaque", "cuando su ataque"),
        ("shadow-hound", "attack lands", "attaque a porté", "acertar su ataque"),
        ("broken-mirror", "that dealt it", "qui les a infligés", "que lo causó"),
        ("warm-milk", "if it survives", "si elle survit", "si sobrevive"),
        ("wooden-sword", "also has +1", "a en plus +1", "tiene además +1"),
        ("creeping-shadow", "May be played", "Peut aussi se jouer", "También puede jugarse"),
    ],
)
def test_the_text_states_the_condition_in_each_language(card_id, en, fr, es):
    for language, words in {"en": en, "fr": fr, "es": es}.items():
        assert words in text(card_id, language, first_edition())


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_begins_with_or(language):
    joiner = say("duel-text-or", language, first="", last="", initial="").strip().capitalize()
    assert not [card_id for card_id in CARDS if text(card_id, language).startswith(f"{joiner} ")]


def test_a_trick_with_several_effects_is_held_back_on_an_empty_board_only_if_it_says_so():
    tricks = [r for r in CARDS.values() if r.kind == "trick" and r.abilities]
    acts = {r.id: [e for a in r.abilities for e in a.effects if e.target != "that"] for r in tricks}
    several = [card_id for card_id, effects in acts.items() if len(effects) > 1]
    assert len(several) >= 4
    for card_id in several:
        name = CARDS.name(card_id)
        held_back = Table(hand=[name]).me.held(name)["refusal"] is not None
        says_so = re.search("^Needs (?!a card left)|^If |^As a cost", text(card_id))
        assert held_back == bool(says_so), name


def test_an_arrival_needs_nothing_since_each_of_its_effects_acts_alone():
    assert "Needs" not in text("gargoyle") + text("calculating-banshee")


def test_an_own_card_states_its_need_too():
    steps = do("heal", "ally", amount=2), do("draw", player="you", amount=1)
    pool = pool_for({"cards": [card("Medic", "monster", when("use", *steps))]})
    assert text("medic", pool=pool).startswith("Once a turn, by choice: Needs a damaged target.")


def test_a_sleepers_view_names_the_last_turn_of_its_sleep(duel):
    table = duel(turn=5, theirs=["Ogre"], hand=["Siren"])
    table.play("Siren")
    assert table.them["Ogre"].sleeps_through == 6
    table.end_turn(2)
    assert not table.them["Ogre"].asleep


@pytest.mark.parametrize("hand", [["Cyan Dragon"], ["Cyan Dragon", "Fuse"]])
def test_on_a_first_turn_a_result_is_refused_for_its_missing_base(duel, hand):
    assert duel(turn=1, hand=hand).me.held("Cyan Dragon")["refusal"]["code"] == "duel-needs-base"
