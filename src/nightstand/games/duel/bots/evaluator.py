"""How good a position is, in points. A typical Monster in play is worth about 90."""

from typing import Final

from nightstand.games.duel.cards.codes import (
    BOUND,
    EQUIP,
    FIELD,
    HUNTER,
    OPPONENT_TRICK,
    PIERCE,
    STEALTH,
    TRAP,
    TURN_START,
    WARD,
)
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.rules import obstacles
from nightstand.games.duel.rules.moves import trick_for
from nightstand.games.duel.rules.state import MAIN, OVER, Creature, Piece, Side, State
from nightstand.games.duel.rules.stats import attack_damage, is_off_side
from nightstand.games.duel.rules.targets import attackable
from nightstand.games.duel.rules.turn import pierces

WIN: Final = 2000
_COST_OF_HITS: Final = [0, 110, 260, 900]
_MONSTER: Final = 45
_OTHER_CREATURE: Final = 20
_ATK: Final = 24
_HP: Final = 15
_ARMOR: Final = 27
_SET_TRAP: Final = 25
_HELD_CARD: Final = 12
_HELD_GEAR: Final = 3
_HELD_MONSTER: Final = 26
_EVOLUTION: Final = 44
_EVOLVED: Final = 70
"""For each base under a result. It exceeds `_EVOLUTION`, or waiting would beat doing."""
_LOW_DECK: Final = 4
_WORN_TRIGGER: Final = 6
_ANSWER: Final = 16
"""For a lasting Trick or an Equip that answers the opponent's Tricks."""
_ONCE: Final = 14
"""What an ability's only use is worth, so that it is kept for a gain greater than this."""
_SEEN_CARD: Final = 3


class Evaluator:
    """Scores positions for one decision, and holds the budget that the decision has left."""

    def __init__(self, cards: list[Card], budget: int) -> None:
        """Stats count relative to these cards' ATK, so a set may use numbers of any size."""
        self.budget = budget
        """The moves and effects that may still be tried. Below 0, a search must wind up."""
        self.unit = max(1, _median_atk(cards))

    def score(self, state: State, seat: int) -> int:
        """How good the position is for this seat. `WIN` is the most."""
        if state.phase == OVER:
            return 0 if state.winner < 0 else WIN if state.winner == seat else -WIN
        own, enemy = state.sides[seat], state.sides[1 - seat]
        score = self._board(state, own) - self._board(state, enemy)
        field = state.field
        if field is not None and field.card.scripts.triggers:
            score += _WORN_TRIGGER if field.owner == seat else -_WORN_TRIGGER
        score += self._hand(own) - _HELD_CARD * len(enemy.hand)
        if state.active != seat:
            return score - self._best_attack(state, 1 - seat, state.turn) // 2
        if state.phase == MAIN:
            score += self._best_attack(state, seat, state.turn)
        return score - self._best_attack(state, 1 - seat, state.turn + 1) // 4

    def best_to_hold(self, side: Side, options: list[Piece]) -> int:
        """The place of the option that adds most to this hand."""
        best, most = 0, -1
        for place, option in enumerate(options):
            side.hand.append(option)
            points = self._hand(side)
            side.hand.pop()
            if points > most:
                best, most = place, points
        return best

    def _board(self, state: State, side: Side) -> int:
        points = _SET_TRAP * len(side.traps) - _COST_OF_HITS[side.hits]
        points -= _ONCE * len(side.used) + _SEEN_CARD * len(side.seen)
        for creature in side.creatures:
            worth = self._creature(state, creature)
            points += -worth if creature.borrowed else worth
        for trick in side.tricks:
            points += _HELD_GEAR
            if trick.piece.card.scripts.on[TURN_START] is not None:
                points += _HELD_CARD * ((trick.last_turn - state.turn) // 2)
            if trick.piece.card.scripts.on[OPPONENT_TRICK] is not None:
                points += _ANSWER
        if len(side.deck) < _LOW_DECK:
            points -= _HELD_MONSTER * (_LOW_DECK - len(side.deck))
        return points

    def _creature(self, state: State, creature: Creature) -> int:
        atk, hp, armor = creature.atk, creature.max_hp - creature.damage, creature.armor
        for boost in creature.boosts:
            if not boost.step.stays:
                atk -= boost.step.atk * boost.times
                hp -= boost.step.hp * boost.times
                armor -= boost.step.armor * boost.times
        traits = creature.traits
        if traits & BOUND:
            atk = 0
        strength = atk * _ATK
        if is_off_side(state, creature):
            strength -= strength // 4
        if creature.sleeps_through > state.turn:
            strength -= strength // 2
        points = (strength + hp * _HP + armor * _ARMOR) // self.unit
        points += _EVOLVED * len(creature.under)
        for equip in creature.equips:
            worn = equip.card.worn
            if worn.triggers:
                worth = _WORN_TRIGGER if worn.on[OPPONENT_TRICK] is None else _ANSWER
                points += worth if equip.owner == creature.seat else -worth
        if traits:
            points += 20 if traits & PIERCE else 0
            points += 4 if traits & (HUNTER | STEALTH | WARD) else 0
        return points + (_MONSTER if creature.card.is_monster else _OTHER_CREATURE)

    def _hand(self, side: Side) -> int:
        points = 0
        monsters = 0
        nearest = 0
        for piece in side.hand:
            card = piece.card
            if card.placeable:
                points += (card.atk + card.hp) * 3 // self.unit
                points += 0 if card.scripts.play is None else 3
                if card.is_monster:
                    monsters += 1
                    points += _HELD_MONSTER // monsters
            elif card.is_creature:
                points += _HELD_GEAR
                nearest = max(nearest, _nearness(side, card))
            elif card.kind in (EQUIP, FIELD, TRAP) or card.lasting:
                points += _HELD_GEAR
            else:
                points += _HELD_CARD
        return points + nearest

    def _best_attack(self, state: State, seat: int, turn: int) -> int:
        enemy = state.sides[1 - seat]
        hit = _COST_OF_HITS[enemy.hits + 1] - _COST_OF_HITS[enemy.hits]
        best = 0
        for attacker in state.sides[seat].creatures:
            if obstacles.to_acting(attacker, turn) or obstacles.to_attacking(attacker, turn):
                continue
            if not obstacles.to_attacking_weaver(attacker, enemy):
                best = max(best, hit)
            for target in attackable(attacker, enemy):
                damage = attack_damage(attacker, target)
                if damage < target.max_hp - target.damage:
                    gain = damage * _HP // self.unit
                else:
                    gain = self._creature(state, target) + (hit if pierces(attacker, target) else 0)
                best = max(best, gain)
        return best


def _median_atk(cards: list[Card]) -> int:
    """Steps up through the few values that occur, which is quicker than sorting."""
    median = 1
    while True:
        up_to, above, following = 0, 0, 0
        for card in cards:
            if not card.is_creature:
                continue
            if card.atk <= median:
                up_to += 1
            else:
                above += 1
                following = min(following or card.atk, card.atk)
        if up_to > above or not above:
            return median
        median = following


def _nearness(side: Side, result: Card) -> int:
    """What a result in hand is worth. It grows with the square of its ingredients at hand."""
    have = 2 if trick_for(side, result) < 0 else 4
    for base in result.bases:
        have += how_near(side, base)
    need = 4 + 2 * len(result.bases)
    return _EVOLUTION * len(result.bases) * have * have // (need * need)


def how_near(side: Side, base: str) -> int:
    """2 if this base is in the row, 1 if it is in the hand, and else 0."""
    for creature in side.creatures:
        if creature.card.id == base:
            return 2
    for piece in side.hand:
        if piece.card.id == base:
            return 1
    return 0
