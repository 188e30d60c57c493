"""Short scenes that the cards' tests share."""

from nightstand.games.duel.cards.pool import built_in
from tests.support.duel import Table

SEARCHED = [
    *("Elf Queen", "Dark Elf Queen", "Chosen Cress", "Werewolf", "Dametria's Dolphin"),
    *("Blue Dragon", "Crystal Dragon", "Cyan Dragon", "Red Dragon", "Yellow Dragon"),
    *("Orange Dragon", "Cass", "Cassandra", "Cass/Cassandra", "Kyla", "Child"),
    *("Upgrade", "Morph", "Fuse", "Full Moon", "Mountains", "Dragon Claws", "Cobweb"),
]


def placed(name, on=None, **layout):
    table = Table(hand=[name], **layout)
    table.play(name, on=on)
    return table


def evolved(name, mine=(), **layout):
    pool = built_in()
    record = pool[pool.spellings()[name]]
    bases = [pool.name(base) for base in record.bases]
    table = Table(mine=[*bases, *mine], hand=[pool.name(record.evolves_by), name], **layout)
    table.evolve(name)
    return table


def searches(name):
    """What a card offers from a mixed deck. The first on offer must then reach the hand."""
    table = placed(name, deck=SEARCHED)
    offered = table.offered
    table.choose(offered[0])
    assert table.me.hand[0] == offered[0]
    return set(offered)


def bonus_to(creature):
    """ATK and HP above the printed ones, for a built-in creature or a plain one."""
    printed = Table().pool[creature.id]
    return creature.atk - printed.atk, creature.max_hp - printed.hp


def pierces(table, attacker):
    table.attack(attacker, "Mouse")
    return table.them.hits == 1


def hunts(table, attacker):
    table.attack(attacker, "Child")
    return table.them["Child"].hurt > 0


def sneaks(written):
    table = Table(mine=[written], theirs=["Ogre"], their_traps=["Dreamcatcher"])
    table.attack(written.split(" + ")[0], "Ogre")
    return table.them.traps == ["Dreamcatcher"]


def attacked_into(trap, attacker="Ogre", **layout):
    table = Table(mine=[attacker], theirs=["Troll"], their_traps=[trap], **layout)
    table.attack(attacker.split(" + ")[0], "Troll")
    return table
