"""One scenario for each creature. `test_set.py` checks that no card lacks its test."""

from tests.games.duel.cards.scenes import (
    Table,
    bonus_to,
    evolved,
    hunts,
    pierces,
    placed,
    searches,
    sneaks,
)
from tests.support.duel import WEAVER, refused


def test_atreya():
    assert searches("Atreya") == {"Upgrade", "Morph", "Fuse", "Full Moon"}


def test_elf():
    assert searches("Elf") == {"Elf Queen", "Dark Elf Queen"}


def test_elf_queen():
    table = Table(mine=["Elf", "Rayne", "Ogre"], hand=["Upgrade", "Elf Queen"], theirs=["Mouse"])
    table.hurt("Ogre", 5)
    table.evolve("Elf Queen")
    assert (table.me["Ogre"].hurt, bonus_to(table.me["Elf Queen"])) == (2, (1, 0))
    assert pierces(table, "Elf Queen")


def test_dark_elf_queen():
    table = evolved("Dark Elf Queen", mine=["Dragon"], theirs=["Mouse", "Troll"])
    table.choose("Troll")
    assert (table.them["Troll"].hurt, bonus_to(table.me["Dark Elf Queen"])) == (1, (1, 0))
    assert pierces(table, "Dark Elf Queen")


def test_rayne():
    assert searches("Rayne") == {"Upgrade", "Morph", "Fuse", "Full Moon", "Mountains"}


def test_imaginary_fairy():
    table = placed("Imaginary Fairy", their_hand=["Spark", "Rattling Chains"])
    assert table.me.hand == ["Mouse"]
    table.end_turn()
    assert table.them.held("Spark")["refusal"]["code"] == "duel-nothing-to-act-on"
    assert table.them.held("Rattling Chains")["refusal"]["code"] == "duel-no-wearer"


def test_siren():
    table = placed("Siren", theirs=["Ogre"])
    table.end_turn()
    with refused("duel-asleep"):
        table.attack("Ogre", "Siren")
    table.end_turn(2)
    table.attack("Ogre", "Siren")


def test_dragon():
    colours = ["Blue", "Crystal", "Cyan", "Red", "Yellow", "Orange"]
    assert searches("Dragon") == {f"{colour} Dragon" for colour in colours}


def test_black_dragon():
    assert hunts(placed("Black Dragon", theirs=["Child"]), "Black Dragon")


def test_blue_dragon():
    assert searches("Blue Dragon") == {"Crystal Dragon", "Cyan Dragon"}


def test_green_dragon():
    table = placed("Green Dragon")
    table.hurt("Green Dragon", 2)
    table.end_turn(2)
    assert table.me["Green Dragon"].hurt == 1


def test_red_dragon():
    assert searches("Red Dragon") == {"Yellow Dragon", "Orange Dragon"}


def test_crystal_dragon():
    assert searches("Crystal Dragon") == {"Blue Dragon", "Cyan Dragon"}


def test_yellow_dragon():
    assert searches("Yellow Dragon") == {"Red Dragon", "Orange Dragon"}


def test_cyan_dragon():
    assert pierces(evolved("Cyan Dragon", theirs=["Mouse"]), "Cyan Dragon")


def test_orange_dragon():
    table = evolved("Orange Dragon", theirs=["Ogre", "Child"])
    assert (table.them["Ogre"].hurt, table.them["Child"].hurt) == (1, 1)
    assert "pierce" in table.me["Orange Dragon"].traits


def test_banshee():
    assert searches("Banshee") == {
        "Elf Queen",
        "Dark Elf Queen",
        "Chosen Cress",
        "Werewolf",
        "Dametria's Dolphin",
    }


def test_crazy_banshee():
    assert pierces(evolved("Crazy Banshee", theirs=["Mouse"]), "Crazy Banshee")


def test_calculating_banshee():
    table = evolved("Calculating Banshee", their_traps=["Cobweb", "Magnet"], their_hand=["Hat"])
    assert (table.them.limbo, table.them.traps) == (["Cobweb", "Hat"], ["Magnet"])


def test_cress():
    assert searches("Cress") == {"Chosen Cress", "Upgrade"}


def test_chosen_cress():
    assert pierces(evolved("Chosen Cress", theirs=["Mouse"]), "Chosen Cress")


def test_cass():
    assert searches("Cass") == {"Cassandra", "Cass/Cassandra"}


def test_cassandra():
    assert searches("Cassandra") == {"Cass", "Fuse"}


def test_cass_cassandra():
    table = evolved("Cass/Cassandra", theirs=["Titan", "Mouse"])
    table.choose("Titan")
    assert table.them.limbo == ["Titan"]
    assert pierces(table, "Cass/Cassandra")


def test_dametria():
    assert searches("Dametria") == {"Dametria's Dolphin", "Morph"}


def test_dametrias_dolphin():
    assert evolved("Dametria's Dolphin", theirs=["Titan"]).them.hand == ["Titan"]


def test_moon_jelly():
    table = Table(mine=["Mouse"], theirs=["Moon Jelly"])
    table.attack("Mouse", "Moon Jelly")
    table.end_turn()
    assert table.them["Moon Jelly"].hurt == 1
    assert table.me["Mouse"].asleep


def test_anglerfish():
    assert searches("Anglerfish") == {"Cobweb"}


def test_hermit_crab():
    table = placed("Hermit Crab", theirs=["Ogre + Hat + Boots", "Troll"])
    table.end_turn()
    table.attack("Ogre", "Hermit Crab")
    assert (table.them.limbo, table.me["Hermit Crab"].hurt) == (["Hat", "Boots"], 2)


def test_inkling():
    assert placed("Inkling", deck=["Hat", "Boots"]).me.hand == ["Hat"]


def test_kraken():
    assert pierces(evolved("Kraken", theirs=["Mouse"]), "Kraken")
    assert hunts(evolved("Kraken", theirs=["Child"]), "Kraken")


def test_sky_whale():
    table = evolved("Sky Whale", theirs=["Mouse", "Ogre", "Mouse"])
    assert (table.them.creatures, table.them.hand) == (["Ogre"], ["Mouse", "Mouse"])


def test_wolf_cub():
    assert searches("Wolf Cub") == {"Werewolf", "Full Moon"}


def test_werewolf():
    assert hunts(evolved("Werewolf", theirs=["Child"]), "Werewolf")
    assert pierces(evolved("Werewolf", theirs=["Mouse"]), "Werewolf")


def test_closet_monster():
    assert hunts(placed("Closet Monster", theirs=["Child"]), "Closet Monster")
    assert sneaks("Closet Monster")


def test_night_owl():
    assert placed("Night Owl", their_traps=["Magnet", "Cobweb"]).them.limbo == ["Magnet"]


def test_wisp():
    table = Table(mine=["Wisp"], theirs=["Titan", "Ogre"])
    table.use("Wisp", on="Ogre")
    with refused("duel-already-used"):
        table.use("Wisp", on="Ogre")
    table.end_turn()
    table.attack("Titan", "Wisp")
    assert (table.them["Titan"].hurt, table.them["Ogre"].hurt) == (1, 2)


def test_gargoyle():
    table = placed("Gargoyle", field="Meadow", tricks=["Full Moon"], their_tricks=["Thick Fog"])
    assert (table.field, table.me.tricks, table.them.limbo) == (None, ["Full Moon"], ["Thick Fog"])


def test_scarecrow():
    assert placed("Scarecrow", theirs=["Ogre + Hat"]).them["Ogre"].equips == []


def test_teddy_bear():
    table = Table(mine=["Ogre"], theirs=["Troll", "Teddy Bear"])
    with refused("duel-guarded"):
        table.attack("Ogre", "Troll")
    table.attack("Ogre", "Teddy Bear")


def test_guardian_bear():
    table = evolved("Guardian Bear", mine=["Mouse"], theirs=["Ogre"])
    table.end_turn()
    assert table.me["Mouse"].atk == 2
    with refused("duel-guarded"):
        table.attack("Ogre", "Mouse")


def test_tin_soldier():
    assert searches("Tin Soldier") == {"Dragon Claws"}


def test_jack_in_the_box():
    assert placed("Jack-in-the-Box", theirs=["Ogre"]).them["Ogre"].hurt == 1


def test_counting_sheep():
    table = placed("Counting Sheep", theirs=["Ogre", "Titan"], deck=["Hat", "Boots"])
    table.choose("Ogre")
    table.end_turn()
    assert table.them["Ogre"].asleep
    table.attack("Titan", "Counting Sheep")
    assert table.me.hand == ["Hat", "Boots"]


def test_kyla():
    table = Table(mine=["Kyla", "Ogre"], theirs=["Kyla"])
    table.hurt("Ogre", 3)
    table.use("Kyla", on="Ogre")
    assert table.me["Ogre"].hurt == 1
    assert (bonus_to(table.me["Kyla"]), bonus_to(table.them["Kyla"])) == ((0, 1), (0, 0))


def test_alternate_kyla():
    table = Table(mine=["Alternate Kyla"], theirs=["Alternate Kyla"], hand=["Hat"])
    table.use("Alternate Kyla")
    mine, theirs = table.me["Alternate Kyla"], table.them["Alternate Kyla"]
    assert (bonus_to(mine), bonus_to(theirs), theirs.hurt) == ((0, 0), (0, 1), 2)


def test_sandman():
    table = placed("Sandman", theirs=["Ogre", "Child"])
    table.end_turn()
    assert "attack" not in [action["type"] for action in table.them.actions]


def test_tide_weaver():
    table = placed("Tide Weaver", mine=["Siren", "Ogre"], theirs=["Siren"])
    assert [bonus_to(table.me[name]) for name in table.me.creatures] == [(1, 0), (0, 0), (1, 0)]
    assert bonus_to(table.them["Siren"]) == (0, 0)


def test_lost_boy():
    assert placed("Lost Boy", deck=["Hat", "Boots"]).me.hand == ["Hat"]


def test_sleepwalker():
    assert sneaks("Sleepwalker")


def test_lighthouse_keeper():
    assert searches("Lighthouse Keeper") == {"Mountains"}


def test_night_nurse():
    table = placed("Night Nurse", mine=["Ogre"], theirs=["Troll"])
    table.hurt("Ogre", 3)
    table.hurt("Troll", 3)
    table.end_turn(2)
    assert (table.me["Ogre"].hurt, table.them["Troll"].hurt) == (2, 3)


def test_creeping_shadow():
    assert Table(mine=["Ogre + Creeping Shadow"]).me["Ogre"].atk == 5


def test_clinging_shadow():
    table = Table(mine=["Ogre"], theirs=["Mouse"], hand=["Clinging Shadow"])
    table.play("Clinging Shadow", on="Mouse")
    assert (table.them.limbo, table.me.limbo) == (["Mouse"], ["Clinging Shadow"])
    table.attack("Ogre", WEAVER)


def test_shadow_cloak():
    ogre = Table(mine=["Ogre + Shadow Cloak"]).me["Ogre"]
    assert (bonus_to(ogre), ogre.traits) == ((0, 1), ["stealth", "ward"])
    assert placed("Shadow Cloak").me["Shadow Cloak"].traits == []


def test_shadow_hound():
    table = placed("Shadow Hound", theirs=["Ogre"], their_hand=["Hat"])
    table.attack("Shadow Hound", "Ogre")
    assert table.them.limbo == ["Hat"]


def test_shadow_puppet():
    table = placed("Shadow Puppet", mine=["Ogre"])
    assert [bonus_to(table.me[name]) for name in table.me.creatures] == [(1, 0), (0, 0)]
