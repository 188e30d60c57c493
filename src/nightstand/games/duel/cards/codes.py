"""The vocabulary as small integers, each the position of its word in `schema`."""

from typing import Final

MONSTER: Final = 0
DREAMWEAVER: Final = 1
HUMAN: Final = 2
SHADOW: Final = 3
EQUIP: Final = 4
FIELD: Final = 5
TRICK: Final = 6
TRAP: Final = 7

PLAY: Final = 0
ALWAYS: Final = 1
USE: Final = 2
TURN_START: Final = 3
ATTACKS: Final = 4
ATTACKED: Final = 5
DAMAGED: Final = 6
DEFEATED: Final = 7

DAMAGE: Final = 0
HEAL: Final = 1
BOOST: Final = 2
GRANT: Final = 3
SLEEP: Final = 4
DESTROY: Final = 5
BOUNCE: Final = 6
UNEQUIP: Final = 7
DRAW: Final = 8
DISCARD: Final = 9
HIT: Final = 10
SEARCH: Final = 11
RECOVER: Final = 12
REVIVE: Final = 13
REMOVE_FIELD: Final = 14
REMOVE_TRICKS: Final = 15
REMOVE_TRAP: Final = 16
BLOCK: Final = 17

NO_TARGET: Final = -1
SELF: Final = 0
THAT: Final = 1
ATTACKER: Final = 2
DEFENDER: Final = 3
OTHER_ALLIES: Final = 8

IF_NOTHING: Final = -1
IF_SELF: Final = 0
IF_ATTACKER: Final = 1
IF_DEFENDER: Final = 2
IF_ALLY: Final = 3
IF_ENEMY: Final = 4
IF_FIELD: Final = 5
IF_BEHIND: Final = 6
IF_DREAMWEAVER: Final = 7

# The ways to play a card from the hand are bits.
AS_CREATURE: Final = 1
AS_EQUIP: Final = 2
AS_FIELD: Final = 4
AS_TRICK: Final = 8
AS_TRAP: Final = 16
AS_RESULT: Final = 32

# Traits are bits.
HUNTER: Final = 1
PIERCE: Final = 2
GUARD: Final = 4
STEALTH: Final = 8
WARD: Final = 16
BOUND: Final = 32
