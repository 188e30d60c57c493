"""One scenario for each Equip, Field, Trick and Trap."""

from tests.games.duel.cards.scenes import (
    Table,
    attacked_into,
    bonus_to,
    cast_with,
    evolved,
    hunts,
    pierces_next_turn,
    placed,
    searches,
    sneaks,
    under,
    worn,
)
from tests.support.duel import refused


def test_dragon_claws():
    assert bonus_to(worn("Dragon Claws").me["Ogre"]) == (2, 0)
    assert pierces_next_turn("Dragon Claws", "Dragon")


def test_dragon_wings():
    assert bonus_to(worn("Dragon Wings").me["Ogre"]) == (1, 1)
    assert sneaks("Dragon + Dragon Wings")
    assert not sneaks("Ogre + Dragon Wings")


def test_elvin_armor():
    table = Table(mine=["Ogre"], theirs=["Troll + Elvin Armor"], hand=["Spark"])
    assert table.me.held("Spark")["refusal"]["code"] == "duel-nothing-to-act-on"
    table.attack("Ogre", "Troll")
    assert table.them["Troll"].hurt == 2


def test_fairy_shoes():
    table = worn("Fairy Shoes")
    assert (bonus_to(table.me["Ogre"]), table.me.hand) == ((1, 0), ["Mouse"])


def test_fairy_wings():
    assert bonus_to(worn("Fairy Wings").me["Ogre"]) == (2, 0)
    assert pierces_next_turn("Fairy Wings", "Elf")


def test_trident():
    assert bonus_to(worn("Trident").me["Ogre"]) == (2, 0)
    assert pierces_next_turn("Trident", "Siren")


def test_pearl_shell():
    table = Table(mine=["Titan"], theirs=["Ogre + Pearl Shell"], their_deck=["Hat", "Boots"])
    assert bonus_to(table.them["Ogre"]) == (0, 2)
    table.attack("Titan", "Ogre")
    assert table.them.hand == ["Hat", "Boots"]


def test_wooden_sword():
    assert bonus_to(worn("Wooden Sword").me["Ogre"]) == (2, 0)
    assert bonus_to(worn("Wooden Sword", "Tin Soldier").me["Tin Soldier"]) == (3, 0)


def test_security_blanket():
    ogre = worn("Security Blanket").me["Ogre"]
    assert (bonus_to(ogre), ogre.armor) == ((0, 1), 1)


def test_rattling_chains():
    assert placed("Rattling Chains", on="Ogre", theirs=["Ogre"]).them["Ogre"].atk == 1
    assert placed("Rattling Chains", on="Mouse", theirs=["Mouse"]).them["Mouse"].atk == 0


def test_silver_fangs():
    assert bonus_to(worn("Silver Fangs").me["Ogre"]) == (2, 0)
    assert pierces_next_turn("Silver Fangs", "Wolf Cub")


def test_dragons_lair():
    assert under("Dragon's Lair", "Dragon", "Elf") == [(1, 1), (0, 0)]


def test_fairy_forest():
    assert under("Fairy Forest", "Dragon", "Elf") == [(0, 0), (1, 0)]
    table = Table(field="Fairy Forest", theirs=["Elf"])
    table.hurt("Elf", 2)
    table.end_turn(2)
    assert table.them["Elf"].hurt == 1


def test_mountains():
    assert under("Mountains", "Dragon", "Gargoyle", "Elf") == [(1, 0), (1, 0), (0, 0)]


def test_sunken_city():
    assert under("Sunken City", "Siren", "Elf") == [(1, 0), (0, 0)]
    assert placed("Sunken City").me.hand == ["Mouse"]


def test_haunted_house():
    assert under("Haunted House", "Banshee", "Cassandra", "Elf") == [(1, 0), (1, 0), (0, 0)]
    assert hunts(placed("Haunted House", mine=["Banshee"], theirs=["Child"]), "Banshee")


def test_pillow_fort():
    assert under("Pillow Fort", "Tin Soldier", "Elf") == [(1, 1), (0, 0)]


def test_quicksand():
    table = placed("Quicksand", mine=["Ogre + Hat"], theirs=["Troll + Boots"])
    table.end_turn()
    assert (table.me.limbo, table.them.limbo) == ([], ["Boots"])
    table.end_turn()
    assert table.me.limbo == ["Hat"]


def test_upgrade():
    assert evolved("Elf Queen").me.limbo == ["Upgrade"]
    with refused("duel-needs-result"):
        placed("Upgrade", mine=["Elf"])


def test_morph():
    assert evolved("Kraken").me.limbo == ["Morph"]


def test_fuse():
    assert evolved("Cyan Dragon").me.limbo == ["Fuse"]


def test_cleansweep():
    table = placed("Cleansweep", field="Meadow", their_tricks=["Thick Fog"])
    assert (table.field, table.me.hand, table.them.limbo) == (None, ["Mouse"], ["Thick Fog"])


def test_elvin_writing():
    table = placed("Elvin Writing", deck=["Hat", "Elf", "Cress", "Dragon"])
    assert table.offered == ["Dragon", "Elf"]
    table.choose("Elf")
    assert table.me.hand == ["Elf", "Hat"]


def test_fairy_tricks():
    assert cast_with("Elf", "Fairy Tricks", on="Ogre", theirs=["Ogre"]).them["Ogre"].hurt == 3


def test_riptide():
    table = cast_with("Siren", "Riptide", on="Mouse", theirs=["Mouse + Hat"])
    assert (table.them.hand, table.them.limbo) == (["Mouse"], ["Hat"])
    with refused("duel-nothing-to-act-on"):
        placed("Riptide", mine=["Siren"], theirs=["Ogre"])


def test_message_in_a_bottle():
    table = cast_with("Siren", "Message in a Bottle", deck=["Hat", "Boots", "Ogre"])
    assert table.me.hand == ["Hat", "Boots"]


def test_night_terror():
    assert cast_with("Wisp", "Night Terror", on="Ogre", theirs=["Ogre"]).them["Ogre"].hurt == 3


def test_recurring_dream():
    limbo = ["Ogre", "Child", "Kraken", "Inkling"]
    table = Table(hand=["Recurring Dream", "Hat", "Hat"], limbo=limbo)
    table.play("Recurring Dream")
    table.choose("Hat")
    assert table.offered == ["Ogre", "Inkling"]
    table.choose("Inkling")
    assert (table.me.creatures, table.me.hand) == (["Inkling"], ["Mouse"])


def test_wishing_star():
    assert searches("Wishing Star") == {"Upgrade", "Morph", "Fuse", "Full Moon"}


def test_sticky_fingers():
    assert placed("Sticky Fingers", on="Ogre", theirs=["Ogre + Hat"]).them.limbo == ["Hat"]


def test_rude_awakening():
    table = placed("Rude Awakening", theirs=["Ogre", "Mouse"])
    assert (table.me.hits, table.them.hits) == (1, 0)
    assert (table.them["Ogre"].hurt, table.them.limbo) == (3, ["Mouse"])


def test_lullaby():
    ogre = placed("Lullaby", on="Ogre", theirs=["Ogre"]).them["Ogre"]
    assert (ogre.asleep, ogre.hurt) == (True, 1)


def test_full_moon():
    table = placed("Full Moon", mine=["Wolf Cub", "Wisp", "Ogre"], theirs=["Wisp"])
    assert [bonus_to(table.me[name]) for name in table.me.creatures] == [(2, 0), (2, 0), (0, 0)]
    assert bonus_to(table.them["Wisp"]) == (0, 0)


def test_rising_tide():
    table = placed("Rising Tide", mine=["Ogre", "Siren"], theirs=["Troll"])
    table.end_turn(8)
    assert (table.me["Ogre"].hurt, table.them["Troll"].hurt) == (0, 2)


def test_night_light():
    table = placed("Night Light", mine=["Ogre"], theirs=["Troll"])
    assert (table.me["Ogre"].armor, table.them["Troll"].armor) == (1, 0)


def test_lucid_dream():
    table = placed("Lucid Dream", mine=["Ogre"], theirs=["Ogre"])
    assert (table.me["Ogre"].atk, table.them["Ogre"].atk) == (4, 3)


def test_thick_fog():
    table = placed("Thick Fog", mine=["Ogre"], theirs=["Ogre"])
    assert (table.me["Ogre"].atk, table.them["Ogre"].atk) == (3, 2)


def test_dreamcatcher():
    table = Table(mine=["Ogre"], theirs=["Troll"], their_traps=["Dreamcatcher"] * 2)
    table.attack("Ogre", "Troll")
    assert (table.them["Troll"].hurt, table.me.view["active"]) == (0, 1)
    table.end_turn()
    table.attack("Ogre", "Troll")
    assert table.them["Troll"].hurt == 3


def test_whirlpool():
    table = Table(mine=["Ogre"], theirs=["Siren"], their_traps=["Whirlpool"], their_hand=["Hat"])
    table.attack("Ogre", "Siren")
    assert (table.me.hand, table.them["Siren"].hurt) == (["Ogre"], 0)
    assert attacked_into("Whirlpool", their_hand=["Hat"]).them.traps == ["Whirlpool"]


def test_sea_urchin():
    table = attacked_into("Sea Urchin")
    assert (table.me["Ogre"].hurt, table.them["Troll"].hurt) == (2, 3)


def test_trapdoor():
    assert attacked_into("Trapdoor", "Angel").me.limbo == ["Angel"]
    assert attacked_into("Trapdoor", "Ogre").them.traps == ["Trapdoor"]


def test_cobweb():
    table = attacked_into("Cobweb")
    table.end_turn()
    assert (table.them["Troll"].hurt, table.me["Ogre"].atk, table.me["Ogre"].asleep) == (2, 2, True)


def test_broken_mirror():
    assert attacked_into("Broken Mirror").me["Ogre"].hurt == 3
    by_a_trick = placed("Spark", on="Troll", theirs=["Troll"], their_traps=["Broken Mirror"])
    assert by_a_trick.them.traps == ["Broken Mirror"]


def test_magnet():
    table = attacked_into("Magnet", "Ogre + Trident")
    assert (table.me.limbo, table.them["Troll"].hurt) == (["Trident"], 3)
    assert attacked_into("Magnet").them.traps == ["Magnet"]


def test_earthquake():
    table = attacked_into("Earthquake", field="Meadow")
    assert (table.field, table.me["Ogre"].hurt) == (None, 1)


def test_alarm_clock():
    assert len(attacked_into("Alarm Clock").them.hand) == 3


def test_pillow_fight():
    table = Table(mine=["Ogre"], theirs=["Juggler"], their_traps=["Pillow Fight"])
    table.attack("Ogre", "Juggler")
    toy = table.them["Juggler"]
    assert (toy.hurt, toy.armor, table.me["Ogre"].hurt) == (1, 0, 2)
    assert attacked_into("Pillow Fight").them.traps == ["Pillow Fight"]


def test_warm_milk():
    assert attacked_into("Warm Milk", "Ogre + Trident").them["Troll"].hurt == 1
    assert attacked_into("Warm Milk", "Titan").them.traps == ["Warm Milk"]


def test_false_awakening():
    table = attacked_into("False Awakening", "Titan", their_limbo=["Ogre"])
    assert (table.me.view["active"], table.me.view["waiting_on"]) == (0, 1)
    table.restart()
    table.choose("Troll")
    assert (table.them.hand, table.me.view["active"]) == (["Troll", "Mouse"], 1)
