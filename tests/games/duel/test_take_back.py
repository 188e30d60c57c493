"""DR15, and what a table does about a seat that is away."""

import pytest

from nightstand.engine.game import HOST
from nightstand.engine.inputs import listed_controls
from nightstand.games.duel.game import GAME
from tests.support.duel import WEAVER, refused


def test_dr15_against_a_bot_this_turns_moves_are_taken_back_one_by_one(duel):
    table = duel(bot="normal", theirs=["Mouse"], hand=["Ogre", "Hat", "Spark"])
    views = []
    for name, target in [("Ogre", None), ("Hat", "Ogre"), ("Spark", "Mouse")]:
        views.append(table.me.view)
        table.play(name, on=target)
    table.restart()
    while views:
        table.me.control("take_back")
        assert table.me.view == views.pop()
    with refused("duel-no-take-back"):
        table.me.control("take_back")


def test_dr15_a_move_that_waits_for_a_choice_is_taken_back_whole(duel):
    table = duel(bot="normal", theirs=["Ogre", "Troll"], hand=["Siren"])
    before = table.me.view
    table.play("Siren")
    table.me.control("take_back")
    table.play("Siren")
    table.choose("Ogre")
    table.me.control("take_back")
    assert table.me.view == before


@pytest.mark.parametrize(
    ("final", "target"),
    [
        ("Message in a Bottle", None),
        ("Elvin Writing", None),
        ("Night Owl", None),
        ("Spark", "Troll"),
    ],
    ids=["a draw", "a search", "a Trap shown", "a Trap that did not spring"],
)
def test_dr15_a_move_that_shows_something_new_is_final_with_all_before_it(duel, final, target):
    table = duel(bot="normal", theirs=["Troll"], hand=["Meadow", final], their_traps=["Cobweb"])
    table.play("Meadow")
    table.play(final, on=target)
    assert table.me.controls == ["concede"]


def test_dr15_a_move_that_uses_chance_is_final(duel):
    hand = ["Upgrade", "Calculating Banshee"]
    table = duel(bot="normal", mine=["Banshee"], hand=hand, their_hand=["Hat", "Boots"])
    table.evolve("Calculating Banshee")
    assert table.me.controls == ["concede"]


def test_dr15_an_attack_and_the_end_of_a_turn_are_final(duel):
    table = duel(bot="normal", hand=["Ogre", "Troll"])
    table.play("Ogre")
    table.attack("Ogre", WEAVER)
    assert table.me.controls == ["concede"]
    table.end_turn()
    table.play("Troll")
    table.end_turn(2)
    assert table.me.controls == ["concede"]


def test_dr15_against_a_person_a_face_up_card_needs_their_consent(duel):
    table = duel(hand=["Ogre"])
    table.play("Ogre")
    table.me.control("take_back")
    assert table.me.creatures == ["Ogre"]
    assert table.them.view["take_back_asked"]
    with refused("not-open"):
        table.me.control("allow_take_back")
    table.them.control("allow_take_back")
    assert (table.me.creatures, table.me.hand) == ([], ["Ogre"])


def test_dr15_a_refusal_stands(duel):
    table = duel(hand=["Ogre"])
    table.play("Ogre")
    table.me.control("take_back")
    table.them.control("refuse_take_back")
    assert (table.me.creatures, table.me.controls) == (["Ogre"], ["concede"])


def test_dr15_a_face_down_trap_needs_no_consent(duel):
    table = duel(hand=["Cobweb"])
    table.play("Cobweb")
    table.me.control("take_back")
    assert (table.me.traps, table.me.hand) == ([], ["Cobweb"])
    assert "cobweb" not in str([event.seen_by(1) for event in table.events])


def test_a_request_holds_nothing_up_and_playing_on_withdraws_it(duel):
    table = duel(hand=["Ogre", "Meadow"])
    table.play("Ogre")
    open_before = table.me.actions
    table.me.control("take_back")
    assert table.me.actions == open_before
    table.play("Meadow")
    assert table.them.controls == ["concede"]


def test_after_a_take_back_the_old_move_is_stale_and_no_handle_is_used_again(duel):
    table = duel(bot="normal", hand=["Ogre"])
    place = table.me.actions[0]
    table.send(0, place)
    shown = table.me["Ogre"].handle
    table.me.control("take_back")
    with refused("duel-stale"):
        table.send(0, place)
    table.play("Ogre")
    assert table.me["Ogre"].handle != shown


def test_a_bot_that_takes_over_is_asked_for_no_consent(duel):
    table = duel(hand=["Ogre"])
    table.play("Ogre")
    table.me.control("take_back")
    GAME.notify(table.state, 1, "bot", 0, None)
    table.me.control("take_back")
    assert table.me.hand == ["Ogre"]


def test_the_host_may_skip_only_an_away_seat_that_the_duel_waits_on(duel):
    table = duel(hand=["Elvin Writing"])
    table.play("Elvin Writing")
    GAME.notify(table.state, 1, "away", 0, None)
    assert listed_controls(GAME, table.state, HOST) == []
    GAME.notify(table.state, 1, "back", 0, None)
    GAME.notify(table.state, 0, "away", 0, None)
    (skip,) = listed_controls(GAME, table.state, HOST)
    table.send(HOST, skip)
    assert table.them.view["waiting_on"] == 1
    assert listed_controls(GAME, table.state, HOST) == []
