"""Standing cards, and whole duels with every everyday effect: stored, replayed and learnt from."""

import json
from pathlib import Path

import pytest

from nightstand.engine.inputs import listed_actions
from nightstand.engine.match import Match
from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.game import GAME
from nightstand.games.duel.output import features
from nightstand.locales import render
from tests.support.duel import WEAVER, Table, do, when
from tests.support.duel_cards import EVERYDAY, TWISTS, everyday_seats, standing_card

STORED = Path(__file__).parents[2] / "stored" / "duel-choices" / "state-4.json"
CARDS = EVERYDAY + TWISTS


def test_they_act_from_the_deal_and_the_log_tells_it_even_after_a_restart():
    match = Match(GAME, everyday_seats(), "deal", {"first": 0})
    state = GAME.load(json.loads(json.dumps(GAME.dump(match.state))), match.pinned_content)
    side = GAME.view(state, None)["sides"][1]
    assert [shown["id"] for shown in side["standing"]] == [raw["id"] for raw in TWISTS]
    assert [(each["id"], each["hp"]) for each in side["creatures"]] == [("mote", 3)]
    assert side["hand"] == 8
    events = []
    GAME.apply(state, 0, GAME.actions(state, 0)[-1], 0, events)
    told = [event.public for event in events]
    assert [event["count"] for event in told if event["type"] == "draw"] == [7, 7, 1, 1, 1]
    assert sum(event["type"] == "standing" for event in told) == len(TWISTS)


def test_they_work_for_every_creature_and_cannot_be_removed():
    wall = standing_card("Wall", when("attacked", do("block"), once=True))
    table = Table(
        cards=[*CARDS, wall],
        mine=["Ogre"],
        theirs=["Troll"],
        their_standing=["Gloom", "Wall"],
    )
    table.attack("Ogre", "Troll")
    table.end_turn()
    table.attack("Ogre", "Troll")
    assert (table.them["Troll"].hurt, table.them.tricks) == (2, [])
    assert table.me["Ogre"].bonuses[0]["source"] == "gloom"


@pytest.mark.parametrize(("hits", "after"), [(1, 1), (2, 3)])
def test_one_that_answers_a_hit_comes_too_late_for_the_last(hits, after):
    table = Table(cards=CARDS, mine=["Ogre"], their_standing=["Last Breath"], their_hits=hits)
    table.attack("Ogre", WEAVER)
    assert table.them.hits == after


@pytest.mark.parametrize("name", ["Gloom", "Mote"])
def test_no_decklist_can_bring_a_standing_card_or_a_token(name):
    with pytest.raises(BadInputError) as caught:
        GAME.loadout(f"3 Sage\n3 Leader\n3 Heckler\n1 {name}", GAME.options({}), {"cards": CARDS})
    assert f"{name} cannot go in a deck" in render(caught.value.refusal.as_message())


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bots_duel_fits_the_first_releases_shapes_for_learning(level):
    assert (features.ACTION_COUNT, features.OBSERVATION_SIZE) == (1378, 742)
    match = Match(GAME, everyday_seats(), level)
    while match.outcome is None:
        seat = match.state.waiting_on()
        view = GAME.view(match.state, seat)
        assert len(features.observe(view, seat)) == features.OBSERVATION_SIZE
        for action in listed_actions(GAME, match.state, seat):
            assert 0 <= features.action_index(view, seat, action) < features.ACTION_COUNT
        match.step([GAME.bot(level)] * 2)


def test_a_stored_state_of_format_4_opens_whole():
    stored = json.loads(STORED.read_text("utf-8"))
    state = GAME.load(stored["state"], stored["material"])
    (mine, theirs), view = state.sides, GAME.view(state, 1)
    assert (mine.used, len(theirs.seen), len(theirs.standing)) == (("mend play",), 1, 1)
    assert [each["borrowed"] for each in view["sides"][0]["creatures"]] == [False, True]
    GAME.apply(state, 1, GAME.actions(state, 1)[1], 0, None)
    assert [creature.card.id for creature in state.sides[0].creatures] == ["elder"]
