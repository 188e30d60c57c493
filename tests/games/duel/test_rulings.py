"""Our rulings, numbered as in docs/players/duel.md. DR15 is in test_take_back.py."""

from collections import Counter

import pytest

from nightstand.engine.match import Match
from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.game import GAME
from tests.support.duel import WEAVER, card, do, refused, seats_with, when


def opening(seed, decks=("basic", "basic"), **options):
    return Match(GAME, seats_with(*decks), str(seed), options)


def lots(**options):
    views = [GAME.view(opening(seed, **options).state, None) for seed in range(120)]
    return Counter((view["first"], view["dreamweaver"]) for view in views)


def test_dr1_roles_and_first_player_are_drawn_separately_unless_the_host_sets_them():
    assert len(lots()) == 4
    assert min(lots().values()) >= 15
    assert set(lots(first=1)) == {(1, 0), (1, 1)}
    assert set(lots(first=0, dreamweaver=1)) == {(0, 1)}


def test_dr1_a_rematch_swaps_the_roles():
    match = opening(1)
    again = GAME.options(GAME.rematch_options(match.options, match.state))
    assert again["dreamweaver"] == 1 - GAME.view(match.state, None)["dreamweaver"]


def test_dr2_a_deck_has_eight_cards_and_a_monster_that_needs_no_base():
    options = GAME.options({})
    assert GAME.loadout("1 Kyla\n3 Fuse\n3 Morph\n1 Upgrade", options, None)["label"]["size"] == 8
    for text in ["1 Elf\n3 Fuse\n3 Morph", "3 Elf Queen\n3 Lost Boy\n3 Upgrade"]:
        with pytest.raises(BadInputError):
            GAME.loadout(text, options, None)


@pytest.mark.parametrize("cards", [{"elf": 7}, {"elf-queen": 9}, {"elf": 10**9}, {"elf": "3"}])
def test_dr2_no_duel_starts_with_an_unplayable_deck(cards):
    with refused("duel-unplayable-deck"):
        opening(0, ("basic", cards))


def test_dr3_a_hand_with_no_monster_to_place_is_shown_and_redrawn():
    sparse = {"elf": 1, "elf-queen": 20, "lost-boy": 20}
    match = opening(3, (sparse, "basic"), first=1)
    shown = GAME.view(match.state, 1)["sides"][0]["redraws"]
    assert shown
    assert all(len(hand) == 7 and "elf" not in hand for hand in shown)
    assert "elf" in [held["id"] for held in GAME.view(match.state, 0)["hand"]]
    match.play(1, {"type": "end_turn", "mark": "0"})
    assert [e.public["ids"] for e in match.events if e.public["type"] == "redraw"] == shown


def test_dr4_there_is_no_limit_on_the_hand_or_on_tricks(duel):
    table = duel(theirs=["Ogre"], hand=["Spark"] * 20)
    table.end_turn(2)
    assert len(table.me.hand) == 21
    for _ in range(6):
        table.play("Spark", on="Ogre")
    assert table.them["Ogre"].hurt == 6


def test_dr4_a_house_rule_limits_tricks_and_an_upgrade_is_one(duel):
    hand = ["Spark", "Upgrade", "Chosen Cress"]
    table = duel(options={"tricks_per_turn": 1}, mine=["Cress"], theirs=["Ogre"], hand=hand)
    assert table.them.view["tricks_per_turn"] == 1
    table.evolve("Chosen Cress")
    with refused("duel-trick-limit"):
        table.play("Spark", on="Ogre")
    table.end_turn(2)
    table.play("Spark", on="Ogre")


def test_dr4_a_house_rule_sets_the_least_size_of_a_deck():
    with pytest.raises(BadInputError):
        GAME.loadout("3 Elf\n3 Dragon\n3 Siren", GAME.options({"min_deck": 50}), None)
    with refused("duel-deck-too-small"):
        opening(0, ("basic", {"elf": 9}), min_deck=50)


@pytest.mark.parametrize("bystander", ["Child", "Shade"])
def test_dr5_a_human_or_shadow_does_not_shield_its_weaver_and_may_carry_equips(duel, bystander):
    table = duel(mine=["Ogre"], theirs=[bystander], their_hand=["Hat"])
    table.attack("Ogre", WEAVER)
    table.play("Hat", on=bystander)
    assert (table.them.hits, table.them[bystander].equips) == (1, ["Hat"])


def test_dr6_a_newcomer_attacks_whom_it_likes_with_no_strike_back_and_damage_stays(duel):
    table = duel(hand=["Ogre"], theirs=["Troll", "Titan"])
    table.play("Ogre")
    table.attack("Ogre", "Titan")
    table.end_turn(3)
    assert [table.me["Ogre"].hurt, table.them["Troll"].hurt, table.them["Titan"].hurt] == [0, 0, 3]


def test_dr6_a_direct_hit_is_always_one(duel):
    table = duel(mine=["Titan"])
    table.attack("Titan", WEAVER)
    assert table.them.hits == 1


IMP = card(
    "Imp",
    "monster",
    when("play", do("damage", "enemies", amount=1)),
    when("turn_start", do("damage", "enemies", amount=1)),
    when("use", do("damage", "enemy", amount=1)),
    when("always", do("boost", "other_allies", atk=1)),
    side="nightmare",
)


def test_dr7_an_ability_by_choice_makes_an_off_side_monster_rest_and_others_do_not(duel):
    table = duel(cards=[IMP], hand=["Imp"], theirs=["Titan"])
    table.play("Imp")
    table.end_turn(2)
    assert not table.me["Imp"].resting
    table.use("Imp", on="Titan")
    with refused("duel-resting"):
        table.attack("Imp", "Titan")
    table.end_turn(2)
    with refused("duel-resting"):
        table.use("Imp", on="Titan")
    table.end_turn(2)
    table.use("Imp", on="Titan")


def test_dr7_a_resting_monster_keeps_its_standing_effects_shields_and_can_be_a_base(duel):
    lord = card("Imp Lord", evolves_by="upgrade", bases=["imp"], side="nightmare")
    hand = ["Upgrade", "Imp Lord"]
    table = duel(cards=[IMP, lord], mine=["Imp", "Child"], theirs=["Titan"], hand=hand)
    table.attack("Imp", "Titan")
    assert table.me["Child"].atk == 3
    with refused("duel-weaver-shielded"):
        table.attack("Titan", WEAVER)
    table.end_turn()
    assert table.me["Imp"].resting
    table.evolve("Imp Lord")
    assert not table.me["Imp Lord"].resting


def test_dr7_neutral_monsters_and_humans_never_rest(duel):
    table = duel(
        cards=[card("Witch", "human", side="nightmare")], mine=["Ogre", "Witch"], theirs=["Titan"]
    )
    for attacker in ["Ogre", "Ogre", "Witch", "Witch"]:
        table.attack(attacker, "Titan")
        table.end_turn()
    assert table.them["Titan"].hurt == 8


def test_dr8_equips_go_on_your_own_creatures_unless_they_say_otherwise(duel):
    table = duel(mine=["Ogre"], theirs=["Troll"], hand=["Hat", "Rattling Chains"])
    for equip, wrong in [("Hat", "Troll"), ("Rattling Chains", "Ogre")]:
        with refused("duel-wrong-target"):
            table.play(equip, on=wrong)


def test_dr8_equips_follow_their_creature_each_to_its_owners_limbo(duel):
    table = duel(mine=["Titan"], theirs=["Troll + Hat"], hand=["Rattling Chains"])
    table.play("Rattling Chains", on="Troll")
    table.attack("Titan", "Troll")
    assert (table.them.limbo, table.me.limbo) == (["Troll", "Hat"], ["Rattling Chains"])


def test_dr8_a_shadow_played_as_an_equip_counts_as_an_equip_and_not_as_the_creature(duel):
    table = duel(mine=["Ogre"], hand=["Creeping Shadow", "Troll", "Hat"])
    table.play("Creeping Shadow", on="Ogre")
    table.play("Troll")
    with refused("duel-one-equip"):
        table.play("Hat", on="Ogre")


def test_dr9_a_field_cannot_be_played_over_another(duel):
    with refused("duel-field-in-play"):
        duel(field="Meadow", hand=["Mountains"]).play("Mountains")


def test_dr10_a_lasting_trick_leaves_at_the_end_of_its_owners_third_turn(duel):
    table = duel(hand=["Night Light"])
    table.play("Night Light")
    table.end_turn(4)
    assert table.me.tricks == ["Night Light"]
    table.end_turn()
    assert table.me.limbo == ["Night Light"]


def test_dr10_any_other_trick_goes_to_limbo_once_resolved(duel):
    table = duel(hand=["Elvin Writing"])
    table.play("Elvin Writing")
    assert table.me.limbo == []
    assert [trick["id"] for trick in table.them.view["resolving"]] == ["elvin-writing"]
    table.choose("Mouse")
    assert table.me.limbo == ["Elvin Writing"]


def test_dr11_the_oldest_trap_that_fits_springs_for_any_of_its_owners_creatures(duel):
    traps = ["Trapdoor", "Sea Urchin", "Dreamcatcher"]
    table = duel(mine=["Child"], theirs=["Troll", "Ogre", "Shade"], their_traps=traps)
    table.attack("Child", "Shade")
    assert (table.them.limbo, table.them.traps) == (["Sea Urchin"], ["Trapdoor", "Dreamcatcher"])


def test_dr11_attack_traps_spring_before_damage_and_damage_traps_after(duel):
    before = duel(mine=["Mouse"], theirs=["Troll"], their_traps=["Sea Urchin"])
    before.attack("Mouse", "Troll")
    after = duel(mine=["Mouse"], theirs=["Troll"], their_traps=["Broken Mirror"])
    after.attack("Mouse", "Troll")
    assert before.me.limbo == after.me.limbo == ["Mouse"]
    assert (before.them["Troll"].hurt, after.them["Troll"].hurt) == (0, 1)


def test_dr11_one_attack_springs_at_most_one_trap_in_all(duel):
    theirs = ["Broken Mirror", "Sea Urchin"]
    table = duel(mine=["Ogre"], theirs=["Troll"], traps=["Alarm Clock"], their_traps=theirs)
    table.attack("Ogre", "Troll")
    assert (table.me.traps, table.them.traps) == (["Alarm Clock"], ["Broken Mirror"])


def test_dr11_a_direct_hit_springs_no_trap(duel):
    table = duel(mine=["Ogre"], their_traps=["Dreamcatcher", "Alarm Clock"])
    table.attack("Ogre", WEAVER)
    assert (table.them.hits, table.them.limbo) == (1, [])


def test_dr12_an_upgrade_clears_damage_keeps_equips_and_leaves_the_turns_creature_free(duel):
    table = duel(mine=["Elf + Hat"], theirs=["Ogre"], hand=["Upgrade", "Dark Elf Queen", "Troll"])
    table.hurt("Elf", 1)
    table.evolve("Dark Elf Queen")
    assert (table.me["Dark Elf Queen"].hurt, table.me["Dark Elf Queen"].equips) == (0, ["Hat"])
    assert table.them["Ogre"].hurt > 0, "its ability activates"
    table.play("Troll")


def test_dr12_after_a_fusion_the_owner_keeps_two_equips(duel):
    bases = ["Cass + Hat + Boots", "Cassandra + Trident + Wooden Sword"]
    table = duel(mine=bases, hand=["Fuse", "Cass/Cassandra"])
    table.evolve("Cass/Cassandra")
    with refused("duel-choice-first"):
        table.end_turn()
    table.choose("Hat")
    table.restart()
    table.choose("Trident")
    assert table.me["Cass/Cassandra"].equips == ["Boots", "Wooden Sword"]
    assert table.me.limbo == ["Fuse", "Hat", "Trident"]


def test_dr12_the_cards_underneath_go_to_limbo_with_the_top_one(duel):
    table = duel(mine=["Cress"], theirs=["Titan"], hand=["Upgrade", "Chosen Cress"])
    table.evolve("Chosen Cress")
    table.end_turn()
    table.attack("Titan", "Chosen Cress")
    assert table.me.limbo == ["Upgrade", "Chosen Cress", "Cress"]


def test_dr12_a_result_cannot_be_placed_without_its_trick(duel):
    with refused("duel-needs-trick"):
        duel(mine=["Cress"], hand=["Chosen Cress"]).play("Chosen Cress")


def test_dr13_a_draw_from_an_empty_deck_is_a_direct_hit(duel):
    table = duel(their_deck=[], their_hits=1)
    table.end_turn()
    assert table.them.hits == 2
    table.end_turn(2)
    assert table.outcome == {"winner": 0, "ending": "empty_deck", "turns": 8}


def test_dr13_only_the_draw_at_the_start_of_a_turn_hurts(duel):
    table = duel(deck=["Ogre"], hand=["Message in a Bottle"])
    table.play("Message in a Bottle")
    assert (table.me.hand, table.me.hits) == (["Ogre"], 0)


def test_dr13_a_game_that_reaches_turn_200_is_drawn(duel):
    table = duel(turn=199)
    table.end_turn()
    assert table.outcome == {"winner": None, "ending": "turn_limit", "turns": 200}


def test_dr14_a_player_may_concede_at_any_time(duel):
    table = duel(hand=["Elvin Writing"])
    table.play("Elvin Writing")
    table.them.control("concede")
    assert table.outcome == {"winner": 0, "ending": "conceded", "turns": 5}
    assert table.me.limbo == ["Elvin Writing"]


def test_dr14_third_hits_at_the_same_moment_are_a_draw(duel):
    table = duel(hits=2, their_hits=2, hand=["Rude Awakening"])
    table.play("Rude Awakening")
    assert table.outcome == {"winner": None, "ending": "hits", "turns": 5}


def test_dr16_elements_are_tags_that_cards_refer_to_and_no_more(duel):
    cards = [card("Flame", atk=3, tags=["fire"]), card("Wave", atk=3, tags=["Water"])]
    table = duel(cards=cards, mine=["Flame"], theirs=["Wave"], hand=["Sunken City"])
    table.attack("Flame", "Wave")
    table.attack("Wave", "Flame")
    assert table.me["Flame"].hurt == table.them["Wave"].hurt == 3
    table.play("Sunken City")
    assert (table.me["Flame"].atk, table.them["Wave"].atk) == (3, 4)


def test_dr17_either_role_plays_a_dreamweaver_card_and_it_shields_its_weaver(duel):
    table = duel(role="nightmareweaver", hand=["Kyla"], theirs=["Ogre"])
    table.play("Kyla")
    table.attack("Kyla", "Ogre")
    assert not table.me["Kyla"].resting
    with refused("duel-weaver-shielded"):
        table.attack("Ogre", WEAVER)
