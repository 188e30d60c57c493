"""The rulebook's rules, under the numbers that docs/players/duel.md gives them."""

from collections import Counter

import pytest

from nightstand.engine.match import Match
from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.games.duel.game import GAME
from tests.support.decklists import SAMPLES
from tests.support.duel import WEAVER, card, do, refused, seats_with, when


def loadout(text):
    return GAME.loadout(text, GAME.options({}), None)


@pytest.mark.parametrize("dreamweaver", [0, 1])
def test_d1_one_player_is_the_dreamweaver_and_the_other_the_nightmareweaver(dreamweaver):
    match = Match(GAME, seats_with("basic", "tides"), "", {"dreamweaver": dreamweaver})
    roles = [side["role"] for side in GAME.view(match.state, None)["sides"]]
    assert (roles[dreamweaver], roles[1 - dreamweaver]) == ("dreamweaver", "nightmareweaver")


def test_d2_the_first_to_take_three_direct_hits_loses(duel):
    table = duel(mine=["Ogre"])
    for _ in range(2):
        table.attack("Ogre", WEAVER)
        table.end_turn()
    assert table.outcome is None
    table.attack("Ogre", WEAVER)
    assert table.outcome == {"winner": 0, "ending": "hits", "turns": 9}
    assert table.me.actions == table.them.actions == table.me.controls == []


def test_d3_a_deck_has_at_most_60_cards_and_3_of_a_name():
    assert loadout("3 Kyla\n3 Banshee\n3 Crazy Banshee")["label"]["size"] == 9
    for text in ["4 Elf\n3 Dragon\n3 Siren", (SAMPLES / "sixty-one.txt").read_text("utf-8")]:
        with pytest.raises(BadInputError):
            loadout(text)


@pytest.mark.parametrize(
    ("three", "fourth"),
    [("Kyla", "Alternate Kyla"), ("Lost Boy", "Sleepwalker"), ("Shadow Hound", "Shadow Cloak")],
)
def test_d4_a_deck_has_at_most_3_dreamweaver_cards_3_humans_and_3_shadows(three, fourth):
    text = f"3 Elf\n3 Dragon\n3 {three}"
    assert loadout(text)["label"]["size"] == 9
    with pytest.raises(BadInputError):
        loadout(f"{text}\n1 {fourth}")


def test_d5_each_draws_seven_and_every_turn_starts_with_a_draw():
    match = Match(GAME, seats_with("basic", "basic"), "", {"first": 1})
    assert [side["hand"] for side in GAME.view(match.state, None)["sides"]] == [7, 8]
    match.play(1, {"type": "end_turn", "mark": "0"})
    assert [side["hand"] for side in GAME.view(match.state, None)["sides"]] == [8, 8]


@pytest.mark.parametrize("second", ["Troll", "Child", "Shade"])
def test_d6_one_creature_is_placed_a_turn(duel, second):
    table = duel(hand=["Ogre", second])
    table.play("Ogre")
    with refused("duel-one-creature"):
        table.play(second)
    table.end_turn(2)
    table.play(second)
    assert table.me.creatures == ["Ogre", second]


def test_d6_a_side_holds_at_most_three(duel):
    table = duel(mine=["Ogre", "Child", "Shade"], hand=["Troll"])
    with refused("duel-row-full"):
        table.play("Troll")


def test_d7_an_ability_activates_when_its_creature_is_placed(duel):
    once = when("play", do("damage", "enemies", amount=2))
    standing = when("always", do("boost", "other_allies", atk=4))
    cards = [card("Herald", "monster", once, standing)]
    table = duel(cards=cards, mine=["Ogre"], theirs=["Troll"], hand=["Herald"])
    assert table.me["Ogre"].atk == 3
    table.play("Herald")
    table.end_turn(2)
    assert (table.them["Troll"].hurt, table.me["Ogre"].atk) == (2, 7)


@pytest.mark.parametrize("turn", [1, 2])
def test_d8_a_first_turn_allows_one_creature_one_equip_one_field_and_nothing_else(duel, turn):
    hand = ["Ogre", "Hat", "Meadow", "Troll", "Rattling Chains", "Spark", "Dreamcatcher"]
    table = duel(turn=turn, hand=hand, theirs=["Mouse"])
    table.play("Ogre")
    table.play("Hat", on="Ogre")
    table.play("Meadow")
    assert {action["type"] for action in table.me.actions} <= {"attack", "end_turn"}
    for name, target in [("Rattling Chains", "Mouse"), ("Spark", "Mouse"), ("Dreamcatcher", None)]:
        with refused("duel-first-turn"):
            table.play(name, on=target)


def test_d8_a_first_turn_allows_no_second_field_even_once_the_first_is_gone(duel):
    table = duel(turn=1, hand=["Meadow", "Gargoyle", "Mountains"])
    table.play("Meadow")
    table.play("Gargoyle")
    with refused("duel-first-turn"):
        table.play("Mountains")


def test_d8_the_first_player_cannot_attack_on_the_first_turn_and_the_second_can(duel):
    table = duel(turn=1, hand=["Ogre"], their_hand=["Troll"])
    table.play("Ogre")
    with refused("duel-no-first-attack"):
        table.attack("Ogre", WEAVER)
    table.end_turn()
    table.play("Troll")
    table.attack("Troll", "Ogre")
    assert table.me["Ogre"].hurt == 2


def test_d9_attacking_ends_the_turn(duel):
    table = duel(mine=["Ogre", "Troll"], theirs=["Titan"])
    table.attack("Ogre", "Titan")
    assert table.me.view["active"] == table.them.seat
    assert table.me.actions == []


def test_d10_an_attack_takes_atk_off_hp_and_at_0_the_target_goes_to_limbo(duel):
    table = duel(mine=["Ogre"], theirs=["Troll"])
    table.attack("Ogre", "Troll")
    assert table.them["Troll"].hp == 17
    table.end_turn()
    table.hurt("Troll", 17)
    table.attack("Ogre", "Troll")
    assert (table.them.creatures, table.them.limbo) == ([], ["Troll"])


@pytest.mark.parametrize("target", ["Child", "Shade"])
def test_d11_monsters_attack_no_human_or_shadow_unless_a_card_says_so(duel, target):
    table = duel(mine=["Ogre", "Black Dragon"], theirs=[target])
    with refused("duel-monsters-only"):
        table.attack("Ogre", target)
    table.attack("Black Dragon", target)
    assert table.them[target].hurt > 0


def test_d12_a_dreamweaver_card_is_played_as_a_monster(duel):
    table = duel(hand=["Kyla"], theirs=["Troll", "Child"])
    table.play("Kyla")
    with refused("duel-monsters-only"):
        table.attack("Kyla", "Child")
    table.attack("Kyla", "Troll")
    table.attack("Troll", "Kyla")
    assert table.me["Kyla"].hurt == 2
    assert table.them["Troll"].hurt > 0


def test_d13_a_monster_attacks_the_weaver_only_when_the_other_side_has_no_monster(duel):
    table = duel(mine=["Ogre"], theirs=["Mouse"], hand=["Spark"])
    with refused("duel-weaver-shielded"):
        table.attack("Ogre", WEAVER)
    table.play("Spark", on="Mouse")
    table.attack("Ogre", WEAVER)
    assert table.them.hits == 1


@pytest.mark.parametrize("attacker", ["Child", "Shade"])
@pytest.mark.parametrize("target", ["Ogre", "Kyla", "Child", "Shade"])
def test_d14_humans_and_shadows_attack_any_creature(duel, attacker, target):
    table = duel(mine=[attacker], theirs=[target])
    table.attack(attacker, target)
    assert table.them[target].hurt == 2


@pytest.mark.parametrize("attacker", ["Child", "Shade"])
def test_d14_humans_and_shadows_never_attack_the_weaver(duel, attacker):
    with refused("duel-never-the-weaver"):
        duel(mine=[attacker]).attack(attacker, WEAVER)


@pytest.mark.parametrize(
    ("role", "off_side", "at_home"),
    [("dreamweaver", "Demon", "Angel"), ("nightmareweaver", "Angel", "Demon")],
)
def test_d15_a_monster_of_the_other_side_is_used_every_other_turn(duel, role, off_side, at_home):
    table = duel(role=role, mine=[off_side, at_home], theirs=["Titan"])
    table.attack(off_side, "Titan")
    table.end_turn()
    with refused("duel-resting"):
        table.attack(off_side, "Titan")
    table.attack(at_home, "Titan")
    table.end_turn()
    assert table.me[at_home].cannot_attack is None
    table.attack(off_side, "Titan")
    assert table.them["Titan"].hurt == 6


def test_d16_each_creature_takes_one_equip_a_turn_and_carries_two(duel):
    table = duel(mine=["Ogre", "Troll", "Child"], hand=["Hat"] * 3 + ["Boots"] * 2)
    for wearer in table.me.creatures:
        table.play("Hat", on=wearer)
    with refused("duel-one-equip"):
        table.play("Boots", on="Ogre")
    table.end_turn(2)
    table.play("Boots", on="Ogre")
    table.end_turn(2)
    with refused("duel-equips-full"):
        table.play("Boots", on="Ogre")
    assert table.me["Ogre"].equips == ["Hat", "Boots"]


def test_d16_three_equips_a_turn_is_the_most_even_with_enemies_to_put_them_on(duel):
    hand = ["Hat"] * 3 + ["Rattling Chains"]
    table = duel(mine=["Ogre", "Troll", "Child"], theirs=["Titan"], hand=hand)
    for wearer in table.me.creatures:
        table.play("Hat", on=wearer)
    with refused("duel-one-equip"):
        table.play("Rattling Chains", on="Titan")


def test_d17_the_field_affects_both_sides_and_stays_until_it_is_removed(duel):
    table = duel(mine=["Elf"], theirs=["Rayne"], hand=["Fairy Forest"], their_hand=["Cleansweep"])
    before = table.me["Elf"].atk, table.them["Rayne"].atk
    table.play("Fairy Forest")
    table.end_turn(9)
    assert (table.me["Elf"].atk - 1, table.them["Rayne"].atk - 1) == before
    table.play("Cleansweep")
    assert (table.field, table.me.limbo) == (None, ["Fairy Forest"])
    assert (table.me["Elf"].atk, table.them["Rayne"].atk) == before


def test_d18_tricks_are_played_face_up_and_a_lasting_one_stays_three_turns(duel):
    table = duel(hand=["Night Light"])
    assert [action["type"] for action in table.me.actions] == ["trick", "end_turn"]
    table.play("Night Light")
    for turns_left in (3, 2, 1):
        (trick,) = table.them.view["sides"][0]["tricks"]
        assert (trick["id"], trick["turns_left"]) == ("night-light", turns_left)
        table.end_turn(2)
    assert (table.me.tricks, table.me.limbo) == ([], ["Night Light"])


def test_d19_up_to_three_traps_lie_face_down(duel):
    table = duel(hand=["Sea Urchin"] * 3 + ["Cobweb"])
    for _ in range(3):
        table.play("Sea Urchin")
    with refused("duel-traps-full"):
        table.play("Cobweb")
    assert [trap["id"] for trap in table.them.view["sides"][0]["traps"]] == [None] * 3


def test_d19_one_trap_springs_for_each_attack_or_damage_received(duel):
    traps = ["Sea Urchin", "Alarm Clock", "Alarm Clock"]
    table = duel(mine=["Ogre"], theirs=["Troll"], hand=["Spark"], their_traps=traps)
    table.play("Spark", on="Troll")
    assert table.them.limbo == ["Alarm Clock"]
    table.attack("Ogre", "Troll")
    assert table.them.limbo == ["Alarm Clock", "Sea Urchin"]


@pytest.mark.parametrize(
    ("bases", "trick", "result"),
    [
        pytest.param(["Cress"], "Upgrade", "Chosen Cress", id="d20"),
        pytest.param(["Dametria"], "Morph", "Dametria's Dolphin", id="d21"),
        pytest.param(["Cass", "Cassandra"], "Fuse", "Cass/Cassandra", id="d22"),
    ],
)
class TestUpgradeMorphAndFuse:
    def test_the_result_goes_on_top_and_may_attack(self, duel, bases, trick, result):
        table = duel(mine=bases, hand=[trick, result])
        table.evolve(result)
        assert (table.me.creatures, table.me.limbo, table.me.hand) == ([result], [trick], [])
        assert [table.name(base) for base in table.me[result].under] == bases
        table.attack(result, WEAVER)
        assert table.them.hits == 1

    def test_every_base_has_been_in_play_a_turn(self, duel, bases, trick, result):
        table = duel(mine=bases[1:], hand=[trick, result, bases[0]])
        with refused("duel-needs-base"):
            table.evolve(result)
        table.play(bases[0])
        table.choose(None)
        with refused("duel-base-too-new"):
            table.evolve(result)
        table.end_turn(2)
        table.evolve(result)
        assert table.me.creatures == [result]

    def test_it_takes_its_own_trick(self, duel, bases, trick, result):
        others = sorted({"Upgrade", "Morph", "Fuse"} - {trick})
        with refused("duel-needs-trick"):
            duel(mine=bases, hand=[*others, result]).evolve(result)


def test_d23_only_a_shadow_that_says_so_may_be_played_as_an_equip(duel):
    table = duel(mine=["Ogre"], hand=["Shade", "Creeping Shadow", "Creeping Shadow"])
    with refused("duel-wrong-target"):
        table.play("Shade", on="Ogre")
    table.play("Creeping Shadow", on="Ogre")
    table.play("Creeping Shadow")
    assert table.me["Ogre"].equips == ["Creeping Shadow"]
    assert table.me.creatures == ["Ogre", "Creeping Shadow"]


def test_d24_each_card_has_its_place_in_the_layout(duel):
    table = duel(hand=["Ogre", "Hat", "Cobweb", "Night Light", "Meadow"])
    for name in table.me.hand:
        table.play(name, on="Ogre" if name == "Hat" else None)
    assert (table.me.creatures, table.me["Ogre"].equips) == (["Ogre"], ["Hat"])
    assert (table.me.traps, table.me.tricks, table.field) == (["Cobweb"], ["Night Light"], "Meadow")


def test_d25_the_basic_deck_is_the_rulebooks_list():
    basic, cards = READY_DECKS["basic"], built_in()
    assert loadout((SAMPLES / "rulebook-paste.txt").read_text("utf-8"))["cards"] == basic
    assert (sum(basic.values()), len(basic)) == (60, 30)
    kinds = Counter(
        "result" if cards[c].bases else cards[c].kind for c in Counter(basic).elements()
    )
    assert kinds == {"monster": 19, "result": 4, "human": 1, "equip": 15, "trick": 15, "field": 6}
    sided = {card_id: cards[card_id].side for card_id in basic if cards[card_id].side != "neutral"}
    assert sided == {"elf-queen": "dream", "dark-elf-queen": "nightmare"}


@pytest.mark.parametrize(
    ("tag", "ids"),
    {
        "fairy": "atreya dark-elf-queen elf elf-queen imaginary-fairy rayne",
        "dark": "black-dragon",
        "water": "blue-dragon cyan-dragon siren",
        "plant": "green-dragon",
        "fire": "dragon orange-dragon red-dragon",
        "light": "crystal-dragon",
        "unknown": "orange-dragon yellow-dragon",
    }.items(),
)
def test_d25_each_card_has_its_printed_element_or_type(tag, ids):
    assert sorted(c for c in READY_DECKS["basic"] if tag in built_in()[c].tags) == ids.split()
