"""Short scenes that the cards' tests share."""

from nightstand.games.duel.cards.pool import built_in
from tests.support import duel

SEARCHED = [
    *("Elf Queen", "Dark Elf Queen", "Chosen Cress", "Werewolf", "Dametria's Dolphin"),
    *("Blue Dragon", "Crystal Dragon", "Cyan Dragon", "Red Dragon", "Yellow Dragon"),
    *("Orange Dragon", "Cass", "Cassandra", "Cass/Cassandra", "Kyla", "Child"),
    *("Upgrade", "Morph", "Fuse", "Full Moon", "Mountains", "Dragon Claws", "Cobweb"),
]


class Table(duel.Table):
    """With today's cards. `luck`, from 0 to 5, is how every coin and die falls."""

    frozen = ()

    def __init__(self, luck=-1, **layout):
        super().__init__(**layout)
        self.state.rigged = luck

    def pay(self, cards):
        """Discards this many Hats as a cost. The last card in a hand goes unasked."""
        for _ in range(cards):
            if self._mover.view["choice"]:
                self.choose("Hat")


def placed(name, on=None, **layout):
    table = Table(hand=[name], **layout)
    table.play(name, on=on)
    return table


def cast_with(ally, trick, **layout):
    """Plays a Trick that needs this sort of creature in its owner's row."""
    alone = Table(hand=[trick], mine=["Ogre"], theirs=layout.get("theirs", ()))
    assert alone.me.held(trick)["refusal"]
    return placed(trick, mine=[ally], **layout)


def evolved(name, mine=(), **layout):
    pool = built_in()
    record = pool[pool.spellings()[name]]
    bases = [pool.name(base) for base in record.bases]
    table = Table(mine=[*bases, *mine], hand=[pool.name(record.evolves_by), name], **layout)
    table.evolve(name)
    return table


def searches(name, *also):
    """What a card offers from a mixed deck. The first on offer must then reach the hand."""
    table = placed(name, deck=[*SEARCHED, *also])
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


def pierces_next_turn(equip, wearer):
    """Whether an Equip makes this wearer pierce, but only from the next turn, and no other."""
    waited, stranger = worn(equip, wearer), worn(equip)
    waited.end_turn(2)
    stranger.end_turn(2)
    too_soon = pierces(worn(equip, wearer), wearer)
    return pierces(waited, wearer) and not too_soon and not pierces(stranger, "Ogre")


def knocked_out(name, **layout):
    table = Table(mine=["Titan"], theirs=[name], **layout)
    table.attack("Titan", name)
    return table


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


def worn(equip, by="Ogre", **layout):
    return placed(equip, on=by, mine=[by], theirs=["Mouse"], **layout)


def under(field, *names):
    """The bonus that a Field gives each creature, which must be the same on both sides."""
    table = placed(field, mine=names, theirs=names)
    bonuses = [bonus_to(table.me[name]) for name in names]
    assert bonuses == [bonus_to(table.them[name]) for name in names]
    return bonuses
