"""The vocabulary as small integers, which the compiled rules compare faster than words.

None is stored, so any may change. Effects have no code: a step holds its definition.
"""

from typing import Final, get_args

from nightstand.games.duel.cards.vocabulary import Count, Kind, Target, Test, Trait, Trigger

NO_KIND: Final = -1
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
OPPONENT_TRICK: Final = 8
ARRIVES: Final = 9
WEAVER_HIT: Final = 10

NO_TARGET: Final = -1
SELF: Final = 0
THAT: Final = 1
ATTACKER: Final = 2
DEFENDER: Final = 3
ALLY: Final = 4
ENEMY: Final = 5
ANY: Final = 6
ALLIES: Final = 7
OTHER_ALLIES: Final = 8
ENEMIES: Final = 9
ALL: Final = 10
RANDOM_ENEMY: Final = 11

PER_NOTHING: Final = 0
PER_ALLIES: Final = 1
PER_OTHER_ALLIES: Final = 2
PER_ENEMIES: Final = 3
PER_LIMBO: Final = 4
PER_OPPONENT_LIMBO: Final = 5
PER_HAND: Final = 6
PER_OPPONENT_HAND: Final = 7
PER_HITS: Final = 8
PER_OPPONENT_HITS: Final = 9
PER_EQUIPS: Final = 10
PER_PIPS: Final = 11

IF_NOTHING: Final = -1
IF_SELF: Final = 0
IF_ATTACKER: Final = 1
IF_DEFENDER: Final = 2
IF_ALLY: Final = 3
IF_ENEMY: Final = 4
IF_FIELD: Final = 5
IF_BEHIND: Final = 6
IF_DREAMWEAVER: Final = 7
IF_NIGHTMAREWEAVER: Final = 8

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


def _by_word(words: object, prefix: str = "") -> dict[str, int]:
    """Pairs each word with the constant of its name, so a word with no code fails at import."""
    return {word: globals()[prefix + word.upper()] for word in get_args(words)}


OF_KIND: Final = _by_word(Kind)
OF_TRIGGER: Final = _by_word(Trigger)
OF_TARGET: Final = _by_word(Target)
OF_TEST: Final = _by_word(Test, "IF_")
OF_COUNT: Final = _by_word(Count, "PER_")
OF_TRAIT: Final = _by_word(Trait)
