"""One scenario for each card of `woods.toml` and `wilds.toml`."""

from tests.games.duel.cards.scenes import (
    Table,
    attacked_into,
    bonus_to,
    cast_with,
    evolved,
    knocked_out,
    pierces,
    pierces_next_turn,
    placed,
    searches,
    under,
)


def test_sprout():
    table = knocked_out("Sprout")
    assert table.them.creatures == table.them.limbo == []


def test_acorn_knight():
    table = knocked_out("Acorn Knight")
    assert (table.them.creatures, table.them.limbo) == (["Sprout"], ["Acorn Knight"])


def test_old_oak():
    assert bonus_to(placed("Old Oak", mine=["Ogre"]).me["Old Oak"]) == (0, 0)
    assert bonus_to(placed("Old Oak", mine=["Sprout", "Sprout"]).me["Old Oak"]) == (2, 0)


def test_toadstool():
    assert searches("Toadstool", "Old Oak") == {"Old Oak"}


def test_flytrap():
    table = Table(mine=["Flytrap", "Mouse", "Ogre"], theirs=["Troll"])
    table.use("Flytrap", on="Mouse")
    assert (table.me.limbo, table.them["Troll"].hurt) == (["Mouse"], 3)


def test_mandrake():
    assert placed("Mandrake", mine=["Sprout", "Ogre"], theirs=["Troll"]).them["Troll"].hurt == 2


def test_sunflower():
    assert searches("Sunflower", "Briar Crown", "Elder Tree") == {"Briar Crown", "Elder Tree"}


def test_elder_tree():
    table = evolved("Elder Tree", mine=["Sprout"], theirs=["Mouse"])
    assert bonus_to(table.me["Elder Tree"]) == (1, 0)
    assert pierces(table, "Elder Tree")


def test_briar_crown():
    assert pierces_next_turn("Briar Crown", "Toadstool")


def test_mushroom_ring():
    assert placed("Mushroom Ring", mine=["Old Oak"]).me.creatures == ["Old Oak", "Sprout"]
    assert under("Mushroom Ring", "Toadstool", "Elf", "Ogre") == [(1, 0), (0, 0), (0, 0)]


def test_bramble_patch():
    table = Table(mine=["Ogre"], theirs=["Troll", "Old Oak"], their_traps=["Bramble Patch"])
    table.attack("Ogre", "Troll")
    assert (table.me["Ogre"].hurt, table.them.creatures[-1]) == (1, "Sprout")


def test_autumn_leaves():
    table = cast_with("Sprout", "Autumn Leaves", on="Sprout")
    assert (table.me.creatures, len(table.me.hand)) == ([], 3)


def test_moon_hare():
    assert searches("Moon Hare", "Hedgehog") == {"Hedgehog", "Werewolf", "Dametria's Dolphin"}


def test_pack_leader():
    assert bonus_to(placed("Pack Leader", mine=["Hedgehog", "Ogre"]).me["Pack Leader"]) == (1, 0)


def test_hedgehog():
    table = Table(mine=["Ogre"], theirs=["Hedgehog"])
    table.attack("Ogre", "Hedgehog")
    assert table.me["Ogre"].hurt == 1


def test_stubborn_badger():
    assert bonus_to(placed("Stubborn Badger", hits=2).me["Stubborn Badger"]) == (2, 0)


def test_midnight_stampede():
    table = placed("Midnight Stampede", mine=["Hedgehog"] * 3, theirs=["Ogre", "Child"])
    assert (table.them["Ogre"].hurt, table.them["Child"].hurt) == (2, 2)


def test_honey_pot():
    table = attacked_into("Honey Pot", their_hand=["Hat"])
    assert (table.me["Ogre"].atk, table.them.limbo) == (1, ["Hat", "Honey Pot"])
    assert attacked_into("Honey Pot").them.traps == ["Honey Pot"]


def test_electric_eel():
    table = placed("Thick Fog", mine=["Ogre"], theirs=["Electric Eel"])
    assert (table.me["Ogre"].hurt, table.me.tricks) == (1, ["Thick Fog"])


def test_sea_turtle():
    table = Table(mine=["Sea Turtle"])
    table.use("Sea Turtle")
    assert (table.me.creatures, table.me.hand) == ([], ["Sea Turtle", "Mouse"])


def test_pearl_diver():
    table = Table(mine=["Pearl Diver"], theirs=["Mouse", "Ogre"], hand=["Hat", "Hat"])
    table.use("Pearl Diver")
    table.pay(2)
    table.end_turn()
    assert (table.me.creatures, table.me.limbo) == (["Pearl Diver", "Mouse"], ["Hat", "Hat"])


def test_salamander():
    table = Table(mine=["Salamander"], theirs=["Ogre"])
    table.use("Salamander")
    assert (table.me.limbo, table.them["Ogre"].hurt) == (["Salamander"], 3)


def test_tooth_fairy():
    table = Table(mine=["Tooth Fairy"], hand=["Hat"], deck=["Boots"])
    table.use("Tooth Fairy")
    assert (table.me.hand, table.me.limbo) == (["Boots"], ["Hat"])


def test_hailstorm():
    for row, hurt in ((["Ogre"], 1), (["Ogre", "Troll", "Child"], 2)):
        table = Table(hand=["Hailstorm", "Hat"], theirs=row)
        table.play("Hailstorm")
        assert (table.them["Ogre"].hurt, table.me.hand) == (hurt, [])
