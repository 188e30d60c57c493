"""One scenario for each card of `skies.toml`."""

from tests.games.duel.cards.scenes import (
    Table,
    bonus_to,
    evolved,
    pierces,
    pierces_next_turn,
    placed,
    searches,
    under,
)


def seen(table):
    return [card.record.name for card in table.state.sides[1].seen]


def test_magpie():
    table = placed("Magpie", their_hand=["Ogre", "Hat"])
    table.choose("Hat")
    assert (table.them.limbo, seen(table)) == (["Hat"], ["Ogre"])


def test_swallow():
    assert searches("Swallow", "Thunderbird", "Storm Feather") == {"Thunderbird", "Storm Feather"}
    assert seen(placed("Swallow", their_hand=["Ogre"])) == ["Ogre"]


def test_griffin():
    table = Table(hand=["Spark", "Spark"], theirs=["Griffin"])
    table.play("Spark", on="Griffin")
    table.play("Spark", on="Griffin")
    assert table.them["Griffin"].hurt == 1


def test_pegasus():
    table = placed("Pegasus", mine=["Magpie", "Ogre"])
    assert [bonus_to(table.me[name]) for name in table.me.creatures] == [(1, 0), (0, 0), (0, 0)]


def test_phoenix():
    table = Table(mine=["Phoenix"], hand=["Hat"] * 6, hits=2)
    table.use("Phoenix")
    table.pay(3)
    table.end_turn(2)
    assert table.me.hits == 1
    assert "use" not in [action["type"] for action in table.me.actions]


def test_thunderbird():
    assert pierces(evolved("Thunderbird", theirs=["Mouse"]), "Thunderbird")


def test_storm_feather():
    assert pierces_next_turn("Storm Feather", "Magpie")


def test_cloud_castle():
    assert under("Cloud Castle", "Magpie", "Elf") == [(1, 0), (0, 0)]
    table = placed("Cloud Castle", their_hand=["Hat"])
    assert (seen(table), table.me.hand) == (["Hat"], ["Mouse"])


def test_quiet_hours():
    table = placed("Quiet Hours", mine=["Ogre", "Magpie"], their_hand=["Spark"])
    table.end_turn()
    table.play("Spark", on="Ogre")
    assert (table.me["Ogre"].hurt, table.me.limbo, table.me.hand) == (0, ["Quiet Hours"], ["Mouse"])


def test_spyglass():
    table = placed("Spyglass", their_hand=["Ogre", "Hat"])
    table.choose("Ogre")
    assert table.them.hand == ["Hat"]


def test_thunderclap():
    table = placed("Thunderclap", on="Ogre", mine=["Magpie"] * 3, theirs=["Ogre"])
    assert table.them["Ogre"].hurt == 4


def test_first_light():
    table = Table(hand=["First Light", "Hat", "Hat"], hits=2)
    table.play("First Light")
    table.pay(2)
    assert (table.me.hits, table.me.hand) == (1, [])
    level = Table(hand=["First Light", "Hat", "Hat"], hits=1, their_hits=1)
    assert level.me.held("First Light")["refusal"]
