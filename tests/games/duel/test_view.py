"""What the view explains, and what it and the events keep secret."""

import pytest

from nightstand.engine.inputs import listed_actions
from nightstand.engine.match import Match
from nightstand.engine.turns import bot_named
from nightstand.games.duel.game import GAME, cards_drawn, cards_played
from nightstand.games.duel.output import features
from nightstand.locales import render
from tests.support.duel import WEAVER, card, refused, seats_with


def moments(decks, seed=""):
    match = Match(GAME, seats_with(*decks), seed)
    while match.outcome is None:
        seat = match.state.waiting_on()
        yield seat, GAME.view(match.state, seat), listed_actions(GAME, match.state, seat)
        match.step([bot_named(GAME, "easy")] * 2)


PAIRS = [("basic", "tides"), ("haunting", "toybox")]


@pytest.mark.parametrize("decks", PAIRS)
def test_a_card_or_creature_has_a_refusal_exactly_when_no_action_plays_it(decks):
    for seat, view, actions in moments(decks):
        played = {a["card"] for a in actions if a["type"] not in ("end_turn", "choose", "use")}
        reasons = {held["handle"]: held["refusal"] for held in view["hand"]}
        reasons |= {c["handle"]: c["cannot_attack"] for c in view["sides"][seat]["creatures"]}
        assert {handle for handle, reason in reasons.items() if reason is None} == played
        for reason in filter(None, reasons.values()):
            assert render({"id": f"refusal-{reason['code']}", "params": reason["params"]})


def test_a_result_in_hand_says_what_it_still_needs(duel):
    table = duel(hand=["Cass/Cassandra", "Cass"])

    def needs():
        return {need["id"]: need["status"] for need in table.me.held("Cass/Cassandra")["needs"]}

    assert needs() == {"fuse": "missing", "cass": "in_hand", "cassandra": "missing"}
    table.play("Cass")
    table.choose(None)
    assert needs()["cass"] == "just_arrived"
    table.end_turn(2)
    assert needs()["cass"] == "ready"


def test_each_bonus_names_its_source(duel):
    dragon = duel(mine=["Dragon + Dragon Claws"], field="Dragon's Lair").me["Dragon"]
    assert [(b["source"], b["atk"], b["hp"], b["trait"]) for b in dragon.bonuses] == [
        ("dragon-claws", 2, 0, None),
        ("dragon-claws", 0, 0, "pierce"),
        ("dragons-lair", 1, 1, None),
    ]


def test_an_attack_shows_its_damage_and_ignores_face_down_traps(duel):
    layout = {"mine": ["Demon + Silver Fangs"], "theirs": ["Mouse", "Troll + Elvin Armor"]}
    view = duel(**layout, their_traps=["Dreamcatcher"]).me.view
    shown = [(a["damage"], a["knocks_out"], a["direct_hit"], a["rests"]) for a in view["attacks"]]
    assert shown == [(3, True, True, True), (2, False, False, True)]
    assert view == duel(**layout, their_traps=["Alarm Clock"]).me.view


def test_the_view_says_when_a_direct_hit_is_open(duel):
    assert duel(mine=["Ogre"], theirs=["Child"]).me.view["direct_hit_open"]
    assert not duel(mine=["Ogre"], theirs=["Troll"]).me.view["direct_hit_open"]


def test_a_creature_keeps_its_slot_and_a_newcomer_fills_the_gap(duel):
    table = duel(theirs=["Mouse", "Ogre"], hand=["Spark"], their_hand=["Troll"])
    table.play("Spark", on="Mouse")
    table.end_turn()
    table.play("Troll")
    assert (table.them["Troll"].slot, table.them["Ogre"].slot) == (0, 1)


def test_the_opponent_cannot_tell_what_a_search_could_find(duel):
    tables = [duel(hand=["Elf"], deck=deck) for deck in (["Elf Queen", "Hat"], ["Hat", "Hat"])]
    for table in tables:
        table.play("Elf")
    assert tables[0].them.view == tables[1].them.view
    assert [e.seen_by(1) for e in tables[0].events] == [e.seen_by(1) for e in tables[1].events]


def test_a_play_does_not_show_where_in_the_hand_the_card_was(duel):
    tables = [duel(hand=hand) for hand in (["Cobweb", "Ogre"], ["Ogre", "Magnet"])]
    for table, trap in zip(tables, ["Cobweb", "Magnet"], strict=True):
        table.play("Ogre")
        table.play(trap)
    assert tables[0].them.view == tables[1].them.view
    assert [e.seen_by(1) for e in tables[0].events] == [e.seen_by(1) for e in tables[1].events]


def test_a_cards_handle_changes_when_it_goes_back_into_a_hand(duel):
    table = duel(theirs=["Ogre"], hand=["Riptide"])
    in_play = table.them["Ogre"].handle
    table.play("Riptide", on="Ogre")
    assert table.them.held("Ogre")["handle"] != in_play
    assert "now" not in table.told("to_hand", seat=0)[0]


def test_a_hidden_handle_and_an_unknown_one_get_the_same_refusal(duel):
    table = duel(their_hand=["Ogre"])
    for handle in (table.them.held("Ogre")["handle"], 9999):
        with refused("duel-no-such-card"):
            table.send(0, {"type": "place", "mark": "1", "card": handle, "target": None})


def test_the_first_move_tells_of_the_deal_and_each_hand_only_to_its_owner():
    match = Match(GAME, seats_with("basic", "basic"), "deal", {"first": 0})
    hand = [held["id"] for held in GAME.view(match.state, 0)["hand"]]
    match.play(0, {"type": "end_turn", "mark": "0"})
    draws = [event for event in match.events if event.public["type"] == "draw"]
    assert match.events[0].public["type"] == "start"
    assert [c["id"] for event in draws for c in event.seen_by(0).get("cards", [])] == hand
    assert not any("cards" in event.seen_by(None) for event in draws)


def test_a_stacked_deal_comes_in_the_order_given():
    stack = ["elf", "fuse", "elf", "siren", "rayne", "mountains", "dragon", "lost-boy"]
    options = {"first": 0, "stack": [stack, []]}
    match = Match(GAME, seats_with("basic", "basic"), "", options)
    assert [held["id"] for held in GAME.view(match.state, 0)["hand"]] == stack
    with refused("duel-stack-missing"):
        Match(GAME, seats_with("tides", "basic"), "", options)


@pytest.mark.parametrize(("pace", "pauses"), [(1, [1300, 2000]), (0, [0, 0])])
def test_a_bot_waits_after_each_move_and_longer_after_an_attack(duel, pace, pauses):
    table = duel(options={"pace": pace}, hand=["Ogre"])
    table.play("Ogre")
    assert [GAME.bot_due(table.state, seat) for seat in (0, 1)] == [pauses[0], None]
    table.attack("Ogre", WEAVER)
    assert [GAME.bot_due(table.state, seat) for seat in (0, 1)] == [None, pauses[1]]


def test_what_a_seat_drew_and_played_is_what_the_events_tell():
    match = Match(GAME, seats_with("haunting", "basic"), "tally")
    match.finish([GAME.bot("normal")] * 2)
    mine = [seen for event in match.events if (seen := event.seen_by(0))]
    drawn = [c["id"] for seen in mine if seen["type"] == "draw" for c in seen.get("cards", [])]
    found = [
        seen["card"] for seen in mine if seen["type"] == "to_hand" and seen["origin"] == "deck"
    ]
    drawn += [c["id"] for c in found if c["owner"] == 0]
    assert sorted(cards_drawn(match.state, 0).elements()) == sorted(drawn)
    from_hand = sum(1 + (seen["type"] == "evolve") for seen in mine if "was" in seen)
    assert cards_played(match.state, 0).total() == from_hand


@pytest.mark.parametrize("decks", PAIRS)
def test_features_have_a_fixed_size_and_only_copies_share_an_action_number(decks):
    for seat, view, actions in moments(decks):
        vector = features.observe(view, seat)
        assert len(vector) == features.OBSERVATION_SIZE
        assert min(vector) >= 0
        assert max(vector) <= 1
        ids = {held["handle"]: held["id"] for held in view["hand"]}
        meanings = {str(a | {"card": ids.get(a.get("card"), a.get("card"))}) for a in actions}
        numbers = {features.action_index(view, seat, action) for action in actions}
        assert len(numbers) == len(meanings)
        assert numbers <= set(range(features.ACTION_COUNT))


def test_users_cards_and_every_pair_of_bases_get_action_numbers_of_their_own(duel):
    twins = card("Twins", evolves_by="fuse", bases=["mouse", "mouse"])
    table = duel(cards=[twins], mine=["Mouse"] * 3, hand=["Fuse", "Twins", "Hat", "Boots"])
    numbers = [features.action_index(table.me.view, 0, action) for action in table.me.actions]
    assert len(set(numbers)) == len(numbers)
