"""Once a game, costs, chance, tokens, control, looks, counts, undone hits and stopped Tricks."""

import pickle
from collections import Counter
from functools import partial

import pytest

from nightstand.games.duel.bots.knowledge import known_to, sample
from nightstand.games.duel.cards.check import CardError
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.fast_rng import FastRng
from nightstand.games.duel.rules.turn import play
from tests.support.duel import WEAVER, Table, card, do, refused, when
from tests.support.duel_cards import DRAW, EVERYDAY, TWISTS, trick

duel = partial(Table, cards=EVERYDAY)


def test_all_copies_share_one_use_a_game_and_each_weaver_has_its_own():
    table = duel(mine=["Sage"], hand=["Sage"], theirs=["Sage"])
    table.use("Sage")
    table.end_turn()
    table.restart()
    table.use("Sage")
    table.end_turn()
    table.play("Sage")
    assert [action for action in table.me.actions if action["type"] == "use"] == []
    with refused("duel-used-up"):
        table.use("Sage")


def test_a_sacrifice_makes_room_in_a_full_row_and_cannot_be_skipped():
    with refused("duel-cannot-pay"):
        duel(hand=["Offering"]).play("Offering")
    table = duel(mine=["Ogre", "Mouse", "Troll"], hand=["Offering", "Swarm"])
    with refused("duel-nothing-to-act-on"):
        table.play("Swarm")
    table.play("Offering", on="Mouse")
    assert table.me.creatures == ["Ogre", "Mote", "Troll"]
    assert table.me.limbo == ["Mouse", "Offering"]


def test_a_discard_cost_is_picked_in_secret_and_a_trick_cannot_pay_with_itself():
    with refused("duel-cannot-pay"):
        duel(hand=["Bargain", "Hat"], theirs=["Ogre"]).play("Bargain")
    with refused("duel-nothing-to-act-on"):
        duel(hand=["Bargain", "Hat", "Boots"]).play("Bargain")
    table = duel(hand=["Bargain", "Hat", "Boots", "Mouse"], theirs=["Ogre"])
    table.play("Bargain")
    assert table.them.view["choice"]["options"] == []
    table.choose("Boots")
    table.restart()
    assert len(table.me.actions) == 2
    table.choose("Mouse")
    assert (table.me.hand, table.them["Ogre"].hurt) == (["Hat"], 5)


def test_a_trap_that_cannot_be_paid_for_stays_face_down():
    table = duel(mine=["Ogre"], theirs=["Troll"], their_traps=["Lure"])
    table.attack("Ogre", "Troll")
    assert (table.them["Troll"].hurt, table.them.traps) == (3, ["Lure"])


def test_an_attacker_that_changes_sides_does_not_strike():
    table = duel(mine=["Ogre"], theirs=["Troll"], their_traps=["Lure"], their_hand=["Hat"])
    table.attack("Ogre", "Troll")
    assert (table.them["Troll"].hurt, table.me.creatures) == (0, ["Ogre"])
    assert table.them.limbo == ["Hat", "Lure"]


@pytest.mark.parametrize(("rigged", "hurt", "held"), [(0, 3, 0), (5, 0, 1)])
def test_a_coin_picks_the_effect(rigged, hurt, held):
    table = duel(hand=["Gamble"], theirs=["Ogre"])
    table.state.rigged = rigged
    table.play("Gamble")
    assert (table.them["Ogre"].hurt, len(table.me.hand)) == (hurt, held)


def test_a_die_is_fair_and_its_count_is_capped():
    table = duel(hand=["Dice"], theirs=["Ogre"])
    hurts = Counter()
    for chances in range(600):
        state = table.state.clone()
        state.chances = chances
        play(state, GAME.actions(state, 0)[0], None)
        hurts[state.sides[1].creatures[0].damage] += 1
    assert sorted(hurts) == [1, 2, 3, 4, 5]
    assert all(70 < hurts[pips] < 130 for pips in range(1, 5))


@pytest.mark.parametrize(
    ("name", "final"), [("Dice", True), ("Peek", True), ("Swarm", False), ("Mend", False)]
)
def test_only_a_move_without_chance_or_a_look_can_be_taken_back(name, final):
    table = duel(hand=[name], theirs=["Ogre"], their_hand=["Hat"], hits=1, bot="normal")
    before, table.state = table.me.view, table.state.clone()
    table.play(name)
    assert bool(table.state.surprises) == final == ("take_back" not in table.me.controls)
    if not final:
        table.me.control("take_back")
        assert table.me.view == before


@pytest.mark.parametrize("op", ["destroy", "bounce"])
def test_a_token_that_leaves_play_vanishes(op):
    cards = [*EVERYDAY, trick("Away", do(op, "allies"))]
    table = Table(cards=cards, hand=["Swarm", "Mouse", "Away"])
    table.play("Swarm")
    table.play("Mouse")
    assert table.me.creatures == ["Mote", "Mote", "Mouse"]
    table.play("Away")
    assert sorted(table.me.hand + table.me.limbo) == ["Away", "Mouse", "Swarm"]
    assert len(table.told("vanish")) == 2


def test_a_borrowed_creature_fights_for_one_turn_and_goes_home():
    table = duel(hand=["Borrow"], theirs=["Ogre + Hat"])
    table.play("Borrow", on="Ogre")
    table.restart()
    assert table.me["Ogre"].borrowed
    table.attack("Ogre", WEAVER)
    assert (table.them.hits, table.them["Ogre"].equips, table.me.creatures) == (1, ["Hat"], [])


def test_a_borrowed_creature_whose_row_has_filled_goes_to_its_owners_hand():
    nest = card("Nest", "monster", when("attacked", do("summon", cards=["mote"], amount=3)))
    table = Table(cards=[*EVERYDAY, nest], hand=["Borrow"], theirs=["Ogre", "Nest"])
    table.play("Borrow", on="Ogre")
    table.attack("Ogre", "Nest")
    assert table.them.creatures == ["Mote", "Nest", "Mote"]
    assert "Ogre" in table.them.hand


def test_a_creature_taken_for_good_counts_its_new_allies_and_falls_to_its_owners_limbo():
    table = duel(mine=["Ogre", "Troll"], hand=["Adopt", "Offering"], theirs=["Leader"])
    assert table.them["Leader"].atk == 1
    table.play("Adopt", on="Leader")
    table.end_turn(2)
    table.restart()
    assert table.me["Leader"].atk == 5
    table.play("Offering", on="Leader")
    assert table.them.limbo == ["Leader"]


def test_a_look_is_told_to_one_seat_and_remembered_without_telling_which_trap_was_set():
    table = duel(hand=["Peek"], their_hand=["Ogre", "Lure", "Whirlpool", "Hat"])
    table.play("Peek")
    assert table.told("look", 0)[0]["ids"] == ["hat", "lure", "ogre", "whirlpool"]
    assert table.told("look") == table.told("look", 1) == [{"type": "look", "seat": 0}]
    assert GAME.view(table.state, None)["sides"][1]["seen"] == []
    table.end_turn()
    table.play("Ogre")
    table.play("Lure")
    table.restart()
    assert table.me.view["sides"][1]["seen"] == ["hat"]
    known = known_to(table.state, 0)
    assert [piece.card.id for piece in known.sides[1].hand] == ["hat", "", ""]
    assert sample(known, 0, FastRng("")).sides[1].hand[0].card.id == "hat"


def test_a_look_may_pick_a_discard():
    table = duel(hand=["Filch"], their_hand=["Ogre", "Spark", "Spark", "Dice"])
    table.play("Filch")
    assert table.offered == ["Dice", "Spark"]
    table.choose("Spark")
    assert table.them.limbo == ["Spark"]
    assert table.me.view["sides"][1]["seen"] == ["dice", "ogre", "spark"]


def test_an_amount_counts_and_a_count_of_none_is_nothing_to_act_on():
    with refused("duel-nothing-to-act-on"):
        duel(hand=["Echoes"], theirs=["Ogre"], limbo=["Hat"]).play("Echoes", on="Ogre")
    table = duel(hand=["Echoes"], theirs=["Ogre"], limbo=["Spark", "Hat", "Dice", "Peek"])
    table.play("Echoes", on="Ogre")
    assert table.them["Ogre"].hurt == 6


def test_a_hit_is_undone():
    with refused("duel-nothing-to-act-on"):
        duel(hand=["Mend"]).play("Mend")
    table = duel(hand=["Mend"], hits=2)
    table.play("Mend")
    assert table.me.hits == 1


def test_each_answer_stops_one_trick_and_none_is_wasted_on_a_stopped_one():
    table = duel(hand=["Spark"] * 3, theirs=["Heckler"], their_tricks=["Hex"])
    hurts = []
    for _ in range(3):
        table.play("Spark", on="Heckler")
        hurts.append(table.them["Heckler"].hurt)
    assert hurts == [0, 0, 1]
    assert (table.me.limbo, table.them.limbo) == (["Spark"] * 3, ["Hex"])


def test_a_stopped_upgrade_keeps_its_result_secret():
    table = duel(mine=["Sage"], hand=["Elder", "Upgrade"], theirs=["Heckler"])
    table.evolve("Elder")
    assert (table.me.creatures, table.me.hand, table.me.limbo) == (["Sage"], ["Elder"], ["Upgrade"])
    assert "elder" not in str([event.seen_by(1) for event in table.events])


@pytest.mark.parametrize(("bounced", "row"), [("Ogre", ["Elder"]), ("Sage", ["Ogre"])])
def test_an_upgrade_waits_for_the_answer_through_a_restart_and_needs_its_base(bounced, row):
    gust = card("Gust", "monster", when("opponent_trick", do("bounce", "enemy")))
    zones = {"mine": ["Sage", "Ogre"], "hand": ["Elder", "Upgrade"], "theirs": ["Gust"]}
    table = Table(cards=[*EVERYDAY, gust], **zones)
    table.evolve("Elder")
    table.restart()
    assert [shown["id"] for shown in table.them.view["resolving"]] == ["upgrade"]
    table.choose(bounced)
    assert (table.me.creatures, table.me.limbo) == (row, ["Upgrade"])


def test_a_bots_view_keeps_its_tokens_on_the_way_to_a_worker():
    table = duel(hand=["Swarm"])
    table.state.setting.decks[0] = [table.state.sides[0].hand[0].card, *table.state.sides[0].deck]
    known = pickle.loads(pickle.dumps(GAME.bot_view(table.state, 0))).known
    play(known, GAME.actions(known, 0)[0], None)
    assert [creature.card.id for creature in known.sides[0].creatures] == ["mote", "mote"]


@pytest.mark.parametrize(
    ("raw", "field"),
    [
        (card("Odd", "trap", when("opponent_trick", do("stop_trick"))), "when"),
        (card("Odd", "monster", when("always", do("boost", "self", atk=1), once=True)), "once"),
        (card("Odd", "monster", when("always", do("boost", "self", atk=1, per="hand"))), "per"),
        (trick("Odd", do("stop_trick")), "op"),
        (trick("Odd", do("pay_cards", amount=1)), "op"),
        (trick("Odd", DRAW, do("sacrifice", "ally")), "op"),
        (trick("Odd", do("sacrifice", "enemy"), DRAW), "target"),
        (trick("Odd", {**DRAW, "on": "heads"}), "on"),
        (trick("Odd", do("roll"), {**DRAW, "on": "heads"}), "on"),
        (trick("Odd", {**DRAW, "up_to": 2}), "up_to"),
        (trick("Odd", do("summon", cards=["elf"], amount=1)), "cards"),
        (card("Odd", "equip", token=True), "token"),
        (card("Odd", flavour="la" * 71), "flavour"),
    ],
)
def test_a_mistake_names_its_field(raw, field):
    with pytest.raises(CardError) as caught:
        pool_for({"cards": [raw]})
    assert caught.value.field.rpartition(".")[2] == field


@pytest.mark.parametrize(
    ("card_id", "language", "text"),
    [
        ("sage", "en", "Once a game, by choice: Draw a card."),
        ("leader", "en", "This creature has +2 ATK for each of your other creatures."),
        (
            "offering",
            "en",
            "As a cost, knock out one of your creatures. Place up to 2 Mote (1/2) tokens.",
        ),
        (
            "gamble",
            "es",
            "Lanza una moneda. Si sale cara, inflige 3 de daño a una criatura rival al azar. "
            "Si sale cruz, roba una carta.",
        ),
        (
            "heckler",
            "fr",
            "Quand votre adversaire joue une Ruse : Arrêtez cette Ruse. Une seule fois par partie.",
        ),
        ("welcome", "en", "When one of your creatures arrives: Your creature gets +1 HP for good."),
    ],
)
def test_the_text_says_what_the_card_does(card_id, language, text):
    (line,) = face(pool_for({"cards": EVERYDAY + TWISTS}), card_id, language)["text"]
    assert " ".join(line.split()) == text
