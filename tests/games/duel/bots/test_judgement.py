"""Costs, chance and the other effects whose worth the board does not show at once."""

import pytest

from tests.support.duel import card, do, when
from tests.support.duel_bots import take_turn


def toss(name, heads, tails):
    effects = do("flip"), heads | {"on": "heads"}, tails | {"on": "tails"}
    return card(name, "trick", when("play", *effects))


@pytest.mark.parametrize("sides", [1, -1])
def test_a_toss_is_judged_by_both_of_its_faces(duel, sides):
    good = toss("Good", *[do("destroy", "enemies"), do("damage", "allies", amount=1)][::sides])
    bad = toss("Bad", *[do("damage", "enemies", amount=4), do("destroy", "allies")][::sides])
    table = duel(cards=[good, bad], mine=["Ogre"], theirs=["Ogre", "Ogre"], hand=["Bad", "Good"])
    take_turn(table, "normal")
    assert table.me.hand == ["Bad"]


@pytest.mark.parametrize(("enemy", "used"), [("Ogre", 0), ("Mouse", 1)])
def test_an_ability_that_works_once_is_kept_for_when_it_counts(duel, enemy, used):
    archer = card("Archer", "human", when("use", do("damage", "enemy", amount=1), once=True), atk=0)
    table = duel(cards=[archer], mine=["Archer"], theirs=[enemy], deck=["Ogre"] * 9)
    table.state.setting.decks[0] = table.state.sides[0].deck.copy()
    take_turn(table, "normal")
    assert len(table.state.sides[0].used) == used


def test_the_least_creature_pays_for_a_sacrifice(duel):
    rite = card("Rite", "trick", when("play", do("sacrifice", "ally"), do("destroy", "enemy")))
    table = duel(cards=[rite], mine=["Titan", "Mouse"], theirs=["Ogre", "Titan"], hand=["Rite"])
    take_turn(table, "normal")
    assert table.me.creatures == ["Titan"]
    assert "Titan" in table.them.limbo


def test_a_creature_is_not_borrowed_for_nothing(duel):
    lure = card("Lure", "trick", when("play", do("control", "enemy")))
    table = duel(cards=[lure], theirs=["Child"], hand=["Lure"])
    take_turn(table, "normal")
    assert table.me.hand == ["Lure"]


def test_cards_that_only_wait_for_a_trigger_are_put_into_play(duel):
    veto = card(
        "Veto", "trick", when("opponent_trick", do("stop_trick"), do("expire")), lasting=True
    )
    thorns = card("Thorns", "equip", when("attacked", do("damage", "attacker", amount=1)))
    table = duel(cards=[veto, thorns], mine=["Ogre"], theirs=["Ogre"], hand=["Veto", "Thorns"])
    take_turn(table, "normal")
    assert (table.me.tricks, table.me["Ogre"].equips) == (["Veto"], ["Thorns"])


def test_a_look_at_the_hand_takes_a_card_from_it(duel):
    spy = card("Spy", "trick", when("play", do("look_discard")))
    table = duel(cards=[spy], hand=["Spy"], their_hand=["Titan", "Mouse", "Hat"])
    take_turn(table, "normal")
    assert len(table.them.limbo) == 1
