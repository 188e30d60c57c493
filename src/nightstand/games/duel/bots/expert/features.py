"""A position as small counts, from only what one seat may know."""

from typing import Final

from nightstand.games.duel.bots.evaluator import Evaluator, how_near
from nightstand.games.duel.bots.expert.profiles import UNIT, Profile, scaled
from nightstand.games.duel.cards.codes import BOUND, FIELD, OF_TRAIT
from nightstand.games.duel.cards.compiled import UNKNOWN, Card
from nightstand.games.duel.rules import obstacles
from nightstand.games.duel.rules.moves import trick_for
from nightstand.games.duel.rules.state import HITS_TO_LOSE, ROW, Creature, Side, State
from nightstand.games.duel.rules.stats import attack_damage, is_off_side
from nightstand.games.duel.rules.targets import attackable
from nightstand.games.duel.rules.turn import pierces

NAMES: Final[list[str]] = []
"""The board's features. Weights are stored by name, so a feature can be added at any place."""
ZONES: Final = ("hand", "my trap", "mine", "theirs")
"""Where a card's profile is read. The first two read `held`, and the others `lasting`."""
HAND: Final = 0
_MY_TRAP: Final = 1
_MINE: Final = 2

_CARDS_READ: Final = 12
_LOW_DECK: Final = 6
_NEVER: Final = 9
_MOST_POINTS: Final = 1200
_PLAIN_ATK: Final = 5
"""A deck whose median ATK is higher is taken to be from a set with larger numbers."""


def _features(*names: str) -> int:
    """Adds features, and returns the index of the first."""
    NAMES.extend(names)
    return len(NAMES) - len(names)


def _sided(*names: str) -> int:
    """Adds each feature twice. The opponent's is 1 after the seat's own."""
    return _features(*[f"{whose} {name}" for name in names for whose in ("my", "their")])


def _one_of(name: str, count: int) -> int:
    return _sided(*[f"{name} = {number}" for number in range(count)])


_TURN: Final = _features("my move", "placed", "first turns", "choice")
_HITS: Final = _one_of("hits", HITS_TO_LOSE)
_MONSTERS: Final = _one_of("monsters", ROW + 1)
_CREATURES: Final = _one_of("creatures", ROW + 1)
_HAND_SIZE: Final = _one_of("hand", 8)
_DECK: Final = _one_of("deck", _LOW_DECK)
_CLOCK: Final = _one_of("attacks to win", _NEVER + 1)
_TABLE: Final = _sided("traps", "a trap", "trick turns", "field", "used", "seen")
_BODY: Final = (
    "atk", "hp", "frail", "sturdy", "armor", "damage", "off side", "idle", "equips", "under",
    "doomed", "token", "borrowed", "base", *OF_TRAIT,
)  # fmt: skip
_LEAD: Final = _sided(*[f"lead {name}" for name in _BODY])
_MONSTER: Final = _sided(*[f"monster {name}" for name in _BODY])
_HELPER: Final = _sided(*[f"helper {name}" for name in _BODY])
_FIRST_TRAIT: Final = len(_BODY) - len(OF_TRAIT)
_THREAT: Final = ("hit", "win", "kill", "kill the last", "damage", "none")
_NOW: Final = _sided(*[f"{name} now" for name in _THREAT])
_NEXT: Final = _sided(*[f"{name} next" for name in _THREAT])
_RESERVE: Final = _features(*[f"held monsters = {number}" for number in range(4)])
_MISSING: Final = _features(*[f"evolution lacks {number}" for number in range(6)])
_HELD: Final = _features(
    "best held atk", "best held hp", "held off side", "held base", "locked out", "can search",
    "search completes", "burst", "burst kills", "burst clears", "removal clears",
)  # fmt: skip


class Reader:
    """Reads positions for one seat. A subclass says what becomes of the features."""

    def __init__(self, seat: int, deck: list[Card], evaluator: Evaluator) -> None:
        self.seat = seat
        self.deck = deck
        self.evaluator = evaluator
        self.padding = 0
        """The cards that `blindfolded` laid on the seat's deck."""
        self.unit = UNIT if evaluator.unit <= _PLAIN_ATK else evaluator.unit * UNIT * 2 // 5
        self.points = 0
        """The `Evaluator`'s score of the position last read, which the network corrects."""
        self._bases = {base for card in deck for base in card.bases}

    def add(self, feature: int, amount: int) -> None:
        """Takes one of `NAMES`. The amount may be 0 or less, or more than `MOST`."""
        raise NotImplementedError

    def add_card(self, zone: int, card: Card) -> None:
        """Takes a card in one of `ZONES`."""
        raise NotImplementedError

    def profile(self, card: Card) -> Profile:
        """The card's description."""
        raise NotImplementedError

    def read(self, state: State) -> None:
        """Passes on every feature of a duel that is not over."""
        seat = self.seat
        self.add(_TURN, int(state.active == seat))
        self.add(_TURN + 1, int(state.placed))
        self.add(_TURN + 2, 3 - state.turn)
        self.add(_TURN + 3, int(state.choice is not None))
        self.points = max(-_MOST_POINTS, min(_MOST_POINTS, self.evaluator.score(state, seat)))
        self._side(state, seat, 0)
        self._side(state, 1 - seat, 1)
        for trap in state.sides[seat].traps:
            self.add_card(_MY_TRAP, trap.card)
        self._hand(state, state.sides[seat])
        self._burst(state, state.sides[seat], state.sides[1 - seat])

    def _side(self, state: State, seat: int, whose: int) -> None:
        side = state.sides[seat]
        self.add(_HITS + 2 * side.hits + whose, 1)
        self.add(_HAND_SIZE + 2 * min(7, len(side.hand)) + whose, 1)
        left = max(0, len(side.deck) - (0 if whose else self.padding))
        if left < _LOW_DECK:
            self.add(_DECK + 2 * left + whose, 1)
        self.add(_TABLE + whose, len(side.traps))
        self.add(_TABLE + 2 + whose, min(1, len(side.traps)))
        for trick in side.tricks:
            self.add(_TABLE + 4 + whose, (trick.last_turn - state.turn) // 2)
            self.add_card(_MINE + whose, trick.piece.card)
        for piece in side.standing:
            self.add_card(_MINE + whose, piece.card)
        if state.field is not None and state.field.owner == seat:
            self.add(_TABLE + 6 + whose, 1)
            self.add_card(_MINE + whose, state.field.card)
        self.add(_TABLE + 8 + whose, len(side.used))
        self.add(_TABLE + 10 + whose, len(side.seen))
        lead, monsters = None, 0
        for creature in side.creatures:
            if creature.card.is_monster:
                monsters += 1
                if lead is None or creature.atk > lead.atk:
                    lead = creature
        self.add(_MONSTERS + 2 * min(ROW, monsters) + whose, 1)
        self.add(_CREATURES + 2 * min(ROW, len(side.creatures)) + whose, 1)
        for creature in side.creatures:
            group = _LEAD if creature is lead else _MONSTER if creature.card.is_monster else _HELPER
            self._creature(state, creature, group + whose, whose)
        self._threats(state, seat, whose)
        self._clock(side, state.sides[1 - seat], whose)

    def _creature(self, state: State, creature: Creature, first: int, whose: int) -> None:
        left = creature.max_hp - creature.damage
        hp, doomed = scaled(left, self.unit), False
        for enemy in state.sides[1 - creature.seat].creatures:
            if attack_damage(enemy, creature) >= left and _may_attack(state, enemy):
                reaches = creature.card.is_monster or not obstacles.to_attacking_others(enemy)
                doomed = doomed or reaches
        self.add(first, scaled(creature.atk, self.unit))
        self.add(first + 2, hp)
        self.add(first + 4, 4 - hp)
        self.add(first + 6, hp - 6)
        self.add(first + 8, scaled(creature.armor, self.unit))
        self.add(first + 10, scaled(creature.damage, self.unit))
        self.add(first + 12, int(is_off_side(state, creature)))
        self.add(first + 14, int(not _may_attack(state, creature)))
        self.add(first + 16, len(creature.equips))
        self.add(first + 18, len(creature.under))
        self.add(first + 20, int(doomed))
        self.add(first + 22, int(creature.card.token))
        self.add(first + 24, int(creature.borrowed))
        self.add(first + 26, int(not whose and creature.card.id in self._bases))
        traits, feature = creature.traits, first + 2 * _FIRST_TRAIT
        while traits:
            self.add(feature, traits & 1)
            traits, feature = traits >> 1, feature + 2
        self.add_card(_MINE + whose, creature.card)
        for equip in creature.equips:
            self.add_card(_MINE + int(equip.owner != self.seat), equip.card)

    def _threats(self, state: State, seat: int, whose: int) -> None:
        enemy = state.sides[1 - seat]
        hit, kill, damage = False, False, -1
        for attacker in state.sides[seat].creatures:
            if not _may_attack(state, attacker):
                continue
            damage = max(damage, 0)
            hit = hit or not obstacles.to_attacking_weaver(attacker, enemy)
            for target in attackable(attacker, enemy):
                if target.card.is_monster:
                    damage = max(damage, attack_damage(attacker, target))
                    kill = kill or attack_damage(attacker, target) >= target.max_hp - target.damage
                    hit = hit or pierces(attacker, target)
        first = (_NOW if state.active == seat else _NEXT) + whose
        self.add(first, int(hit))
        self.add(first + 2, int(hit and enemy.hits == HITS_TO_LOSE - 1))
        self.add(first + 4, int(kill))
        self.add(first + 6, int(kill and _monsters(enemy) == 1))
        self.add(first + 8, scaled(damage, self.unit))
        self.add(first + 10, -damage)

    def _clock(self, side: Side, enemy: Side, whose: int) -> None:
        """How many attacks would win, if the enemy did nothing."""
        attacks = HITS_TO_LOSE - enemy.hits + (0 if _monsters(side) else 2)
        for target in enemy.creatures:
            if target.card.is_monster:
                damage = 0
                for attacker in side.creatures:
                    if not attacker.traits & BOUND:
                        damage = max(damage, attack_damage(attacker, target))
                left = target.max_hp - target.damage
                attacks += (max(1, left) + damage - 1) // damage if damage else _NEVER
        self.add(_CLOCK + 2 * min(_NEVER, attacks) + whose, 1)

    def _hand(self, state: State, side: Side) -> None:
        monsters, atk, hp, off_side, bases, locked = 0, 0, 0, 0, 0, 0
        lacks, searches = _NEVER, False
        dreams = state.setting.dreamweaver == self.seat
        for piece in side.hand[:_CARDS_READ]:
            card = piece.card
            self.add_card(HAND, card)
            if card is UNKNOWN:
                continue
            searches = searches or self.profile(card).searches
            if card.placeable:
                locked += int(len(side.creatures) >= ROW)
                bases += int(card.id in self._bases)
                if card.is_monster:
                    monsters += 1
                    atk, hp = max(atk, card.atk), max(hp, card.hp)
                    off_side += int(card.is_nightmare if dreams else card.is_dream)
            elif card.is_creature:
                lacks = min(lacks, _lacking(side, card))
            elif card.kind == FIELD:
                locked += int(state.field is not None)
        self.add(_RESERVE + min(3, monsters), 1)
        if lacks < _NEVER:
            self.add(_MISSING + min(5, lacks), 1)
        self.add(_HELD, scaled(atk, self.unit))
        self.add(_HELD + 1, scaled(hp, self.unit))
        self.add(_HELD + 2, off_side)
        self.add(_HELD + 3, bases)
        self.add(_HELD + 4, locked)
        self.add(_HELD + 5, int(searches))
        self.add(_HELD + 6, int(searches and lacks == 2))

    def _burst(self, state: State, side: Side, enemy: Side) -> None:
        """What the hand could add to the next attack."""
        burst, removals = 0, 0
        for piece in side.hand[:_CARDS_READ]:
            if piece.card is not UNKNOWN:
                profile = self.profile(piece.card)
                burst += profile.burst
                removals += int(profile.removes)
        atk = 0
        for creature in side.creatures:
            if _may_attack(state, creature):
                atk = max(atk, creature.atk)
        kills, wall = False, 0
        for target in enemy.creatures:
            if target.card.is_monster:
                left = target.max_hp - target.damage
                wall += left
                kills = kills or atk < left + target.armor <= atk + burst
        self.add(_HELD + 7, scaled(burst, self.unit))
        self.add(_HELD + 8, int(kills))
        self.add(_HELD + 9, int(0 < wall <= burst))
        self.add(_HELD + 10, int(0 < _monsters(enemy) <= removals))


def _may_attack(state: State, creature: Creature) -> bool:
    """Whether it may attack in its side's present or coming turn."""
    turn = state.turn + int(creature.seat != state.active)
    return not obstacles.to_acting(creature, turn) and not obstacles.to_attacking(creature, turn)


def _monsters(side: Side) -> int:
    count = 0
    for creature in side.creatures:
        count += int(creature.card.is_monster)
    return count


def _lacking(side: Side, result: Card) -> int:
    """2 for each missing ingredient of a result, and 1 for each base that is still in the hand."""
    lacks = 2 if trick_for(side, result) < 0 else 0
    for base in result.bases:
        lacks += 2 - how_near(side, base)
    return lacks
