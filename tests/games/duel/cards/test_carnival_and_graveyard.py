"""One scenario for each card of `carnival.toml` and `graveyard.toml`."""

from tests.games.duel.cards.scenes import (
    Table,
    bonus_to,
    cast_with,
    evolved,
    knocked_out,
    pierces,
    pierces_next_turn,
    placed,
    searches,
)
from tests.support.duel import WEAVER

HEADS, TAILS = 0, 5
LOW, MIDDLE, HIGH = 0, 2, 5


def test_wind_up_mouse():
    table = placed("Riptide", on="Wind-up Mouse", mine=["Siren"], theirs=["Wind-up Mouse"])
    assert table.them.creatures == table.them.hand == []


def test_lucky_cat():
    assert [len(placed("Lucky Cat", luck=coin).me.hand) for coin in (HEADS, TAILS)] == [2, 0]


def test_juggler():
    assert placed("Juggler", theirs=["Ogre"], luck=HEADS).them["Ogre"].hurt == 2
    assert placed("Juggler", deck=["Ringmaster", "Hat"], luck=TAILS).offered == ["Ringmaster"]


def test_rocking_horse():
    for coin in (HEADS, TAILS):
        table = placed("Rocking Horse", theirs=["Mouse"], luck=coin)
        table.end_turn(2)
        assert pierces(table, "Rocking Horse") == (coin == HEADS)


def test_toymaker():
    assert placed("Toymaker").me.creatures == ["Toymaker", "Wind-up Mouse"]


def test_ringmaster():
    table = evolved("Ringmaster", theirs=["Ogre", "Mouse"])
    table.end_turn()
    assert table.me.creatures == ["Ringmaster", "Mouse"]
    assert "pierce" in table.me["Ringmaster"].traits


def test_spinning_top():
    assert pierces_next_turn("Spinning Top", "Tin Soldier")


def test_tumbling_dice():
    rolled = [cast_with("Juggler", "Tumbling Dice", theirs=["Ogre"], luck=die) for die in range(6)]
    assert [table.them["Ogre"].hurt for table in rolled] == [1, 2, 3, 4, 4, 4]


def test_carousel():
    def ride(die):
        table = placed("Carousel", mine=["Ogre"], theirs=["Troll"], luck=die)
        table.hurt("Ogre", 3)
        table.end_turn(2)
        return table.me["Ogre"].hurt, len(table.me.hand), table.them["Troll"].hurt

    assert [ride(die) for die in (LOW, MIDDLE, HIGH)] == [(1, 1, 0), (3, 2, 0), (3, 1, 1)]


def test_fireworks():
    table = placed("Fireworks", on="Juggler", mine=["Juggler"], theirs=["Ogre", "Child"])
    assert (table.me.creatures, table.them["Ogre"].hurt, table.them["Child"].hurt) == ([], 3, 3)


def test_banana_peel():
    def slip(coin):
        table = Table(mine=["Ogre"], theirs=["Troll"], their_traps=["Banana Peel"], luck=coin)
        table.attack("Ogre", "Troll")
        return table.me["Ogre"].hurt, table.them["Troll"].hurt

    assert (slip(HEADS), slip(TAILS)) == ((0, 0), (1, 3))


def test_little_ghost():
    assert knocked_out("Little Ghost").them.limbo == []


def test_rattlebones():
    assert "Rattlebones" in knocked_out("Rattlebones", luck=HEADS).them.hand
    assert knocked_out("Rattlebones", luck=TAILS).them.limbo == ["Rattlebones"]


def test_poltergeist():
    table = Table(mine=["Poltergeist"], theirs=["Ogre"], hand=["Hat", "Hat"])
    table.use("Poltergeist")
    table.pay(2)
    assert (table.me.hand, table.them["Ogre"].hurt) == ([], 3)


def test_bone_collector():
    table = placed("Bone Collector", limbo=["Banshee", "Ogre"])
    table.end_turn()
    assert bonus_to(table.me["Bone Collector"]) == (1, 0)


def test_pumpkin_lantern():
    assert searches("Pumpkin Lantern", "Banshee") == {"Banshee"}


def test_friendly_ghost():
    assert knocked_out("Friendly Ghost").them.creatures == ["Little Ghost"]


def test_gravedigger():
    assert placed("Gravedigger", limbo=["Ogre", "Hat"]).me.hand == ["Ogre"]


def test_moon_sickle():
    assert pierces_next_turn("Moon Sickle", "Pumpkin Lantern")


def test_seance():
    table = placed("Séance", on="Mouse", mine=["Mouse"], limbo=["Poltergeist"])
    assert (table.me.creatures, table.me.limbo) == (["Poltergeist"], ["Mouse", "Séance"])


def test_ghostly_wail():
    limbo = ["Banshee", "Rattlebones", "Ogre"]
    assert placed("Ghostly Wail", on="Ogre", theirs=["Ogre"], limbo=limbo).them["Ogre"].hurt == 2


def test_puppet_strings():
    table = Table(hand=["Puppet Strings", "Hat", "Hat"], theirs=["Mouse"])
    table.play("Puppet Strings")
    table.pay(2)
    table.attack("Mouse", WEAVER)
    assert (table.them.hits, table.them.creatures) == (1, ["Mouse"])
