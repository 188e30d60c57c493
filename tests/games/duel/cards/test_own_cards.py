"""Users' cards: their checks, their text, and whatever the vocabulary lets them do."""

import json
import random

import pytest

from nightstand.engine.inputs import listed_actions
from nightstand.engine.match import Match
from nightstand.games.duel.cards.check import CardError
from nightstand.games.duel.cards.pool import built_in, pool_for
from nightstand.games.duel.cards.text import face, faces
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import STEP_CAP
from nightstand.locales import LANGUAGES, render
from tests.conformance.probes.duel import pieces
from tests.support.duel import WEAVER, card, do, refused, seats_with, when
from tests.support.duel_cards import any_cards, any_standing, seats_for

FIRST = "abilities[0].effects[0]"


def with_effect(effect, trigger="play", kind="monster"):
    return card("Odd", kind, when(trigger, effect))


@pytest.mark.parametrize(
    ("raw", "field", "advice"),
    [
        ("Odd", "card", "named fields"),
        (card("Odd", "spell"), "kind", "monster, "),
        (card("Odd", hp=0), "hp", "from 1 to"),
        (card("Odd", atk="3"), "atk", "whole number"),
        (card("Odd", colour="red"), "colour", "no such field"),
        (card("Odd", id="../x"), "id", "letters"),
        (card("Odd", picture="https://elsewhere.test/a.png"), "picture", "relative"),
        (card("Odd", tags="fire"), "tags", "list"),
        (card("Odd", "equip", atk=2), "atk", "Only creatures"),
        (card("Odd", evolves_by="fuse", bases=["elf"]), "bases", "2 other cards"),
        (card("Odd", evolves_by="morph", bases=["elk"]), "bases", "no card “elk”"),
        (card("Odd", bases=["elf"]), "evolves_by", "missing"),
        (card("Odd", lasting=True), "lasting", "Leave it out"),
        (card("Odd", "monster", {"when": "play"}), "abilities[0].effects", "missing"),
        (with_effect(do("explode")), f"{FIRST}.op", "damage"),
        (with_effect(do("block")), f"{FIRST}.op", "damage"),
        (with_effect(do("damage", "enemy")), f"{FIRST}.amount", "missing"),
        (with_effect(do("damage", "attacker", amount=1)), f"{FIRST}.target", "self, ally"),
        (with_effect(do("draw", player="you", amount=99)), f"{FIRST}.amount", "1 to 10"),
        (with_effect(do("boost", "self")), f"{FIRST}.atk", "needs some"),
        (with_effect(do("search", cards=["elk"])), f"{FIRST}.cards", "no card"),
        (with_effect(do("boost", "allies", atk=1), "always", "field"), f"{FIRST}.target", "all"),
        (with_effect(do("block"), "attacked", "trick"), "abilities[0].when", "play"),
    ],
)
def test_a_mistake_names_the_field_and_the_fix(raw, field, advice):
    with pytest.raises(CardError) as caught:
        pool_for({"cards": [raw]})
    assert caught.value.field == field
    assert advice in render(caught.value.problem)
    assert all(field in render(caught.value.refusal.as_message(), tongue) for tongue in LANGUAGES)


def test_an_override_keeps_the_built_in_names_and_picture_and_changes_no_other_table():
    custom_content = {"cards": [{"id": "elf", "kind": "monster", "atk": 1500, "hp": 2000}]}
    elf = face(pool_for(custom_content), "elf", "fr")
    assert (elf["name"], elf["atk"], elf["picture"]) == ("Elfe", 1500, "art/duel/elf.svg")
    assert elf["custom"]
    assert built_in()["elf"].atk != 1500


def test_a_round_pins_its_cards_and_those_they_name_and_no_others():
    custom_content = {
        "cards": [card("Seeker", "monster", when("play", do("search", cards=["kraken"])))]
    }
    pinned = GAME.pinned_content(seats_with({"seeker": 8}, {"siren": 8}), custom_content)
    assert [record["id"] for record in pinned["cards"]] == ["inkling", "kraken", "seeker", "siren"]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "en",
            "On arrival: If a Field is in play, all of this: deal 1 damage to an enemy Spirit or "
            "Dark creature. That creature gets −2 ATK and +1 armour this turn. Draw 2 cards.",
        ),
        (
            "fr",
            "À son arrivée : Si un Terrain est en jeu, tout ceci : infligez 1 dégât à une "
            "créature adverse de type Esprit ou Ténèbres. La même créature reçoit −2 ATQ et +1 en"
            " armure ce tour-ci. Piochez 2 cartes.",
        ),
        (
            "es",
            "Al llegar: Si hay un Campo en juego, todo esto: inflige 1 de daño a una criatura "
            "rival de tipo Espíritu u Oscuridad. Esa criatura recibe −2 ATQ y +1 de armadura este"
            " turno. Roba 2 cartas.",
        ),
    ],
)
def test_text_is_generated_from_the_effects(language, text):
    effects = [
        do("damage", "enemy", amount=1, tags=["spirit", "dark"]),
        do("boost", "that", atk=-2, armor=1),
        do("draw", player="you", amount=2),
    ]
    odd = card("Odd", "monster", when("play", *effects, condition={"test": "field"}))
    (line,) = face(pool_for({"cards": [odd]}), "odd", language)["text"]
    assert line.replace("\N{NO-BREAK SPACE}", " ") == text


def test_a_later_step_acts_on_the_creature_that_an_earlier_one_picked(duel):
    steps = do("grant", "enemy", trait="bound", stays=True), do("damage", "that", amount=2)
    curse = card(
        "Curse", "trick", when("play", *steps, condition={"test": "ally", "tags": ["human"]})
    )
    table = duel(cards=[curse], hand=["Curse", "Child"], theirs=["Ogre", "Troll"])
    with refused("duel-condition"):
        table.play("Curse", on="Troll")
    table.play("Child")
    table.play("Curse", on="Troll")
    table.end_turn()
    assert table.them["Troll"].hurt == 2
    with refused("duel-bound"):
        table.attack("Troll", WEAVER)


def test_a_creature_that_loses_the_hp_that_kept_it_standing_is_knocked_out(duel):
    table = duel(theirs=["Mouse + Pearl Shell"], hand=["Spark", "Sticky Fingers"])
    table.play("Spark", on="Mouse")
    table.play("Sticky Fingers", on="Mouse")
    assert table.them.limbo == ["Pearl Shell", "Mouse"]


def test_the_step_cap_stops_a_card_that_loops(duel):
    again = when("defeated", do("revive", cards=["phoenix"]))
    phoenix = card("Phoenix", "monster", when("play", do("destroy", "self")), again)
    table = duel(cards=[phoenix], hand=["Phoenix"])
    table.play("Phoenix")
    assert len(table.told("ability")) == STEP_CAP
    assert len(table.told("step_cap")) == 1
    table.end_turn()
    assert table.them.actions


def test_the_step_cap_ends_a_turn_that_a_script_could_play_for_ever(duel):
    echo = card("Echo", "trick", when("play", do("recover", cards=["echo"])))
    table = duel(cards=[echo], hand=["Echo"], limbo=["Echo"], bot="normal")
    for _ in range(STEP_CAP + 2):
        table.send(0, table.me.actions[0])
    assert table.me.view["active"] == 1


@pytest.mark.parametrize("seed", range(40))
def test_any_cards_that_pass_the_checks_have_text_and_make_a_sound_game(seed):
    rng = random.Random(seed)
    cards = any_cards(rng)
    standing = [any_standing(rng, "twist")] if seed % 2 else []
    custom_content = {"cards": cards + standing}
    written = [
        f for f in faces(pool_for(custom_content), LANGUAGES[seed % len(LANGUAGES)]) if f["custom"]
    ]
    assert all(line.endswith(".") and "{" not in line for f in written for line in f["text"])

    seats = seats_for(cards, standing)
    match = Match(GAME, seats, str(seed), pinned_content=GAME.pinned_content(seats, custom_content))
    at_start = pieces(match.state)
    while match.outcome is None:
        seat = match.state.waiting_on()
        if seat == 0:
            match.step([GAME.bot("normal"), None])
        else:
            match.play(seat, rng.choice(listed_actions(GAME, match.state, seat)))
        before = GAME.view(match.state, seat)
        match.state = GAME.load(
            json.loads(json.dumps(GAME.dump(match.state))), match.pinned_content
        )
        assert GAME.view(match.state, seat) == before
        assert pieces(match.state) == at_start
        assert all(len(side["creatures"]) <= 3 for side in before["sides"])
