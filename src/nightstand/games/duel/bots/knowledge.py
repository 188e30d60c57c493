"""A duel as one seat knows it, and full duels that fit that knowledge."""

from operator import attrgetter
from typing import Final

from nightstand.games.duel.cards.codes import TRAP
from nightstand.games.duel.cards.compiled import UNKNOWN, Card
from nightstand.games.duel.rules.fast_rng import FastRng
from nightstand.games.duel.rules.state import Casting, Choice, ControlState, Piece, Setting, State

_BY_DIGEST: Final = attrgetter("digest")
_ROLLS: Final = 1 << 20


def known_to(state: State, seat: int) -> State:
    """The opponent's hidden cards are `UNKNOWN`, and the seat's own deck is in a fixed order."""
    real = state.setting
    setting = Setting(real.rules, "", real.first, real.dreamweaver, real.tricks_per_turn, 0)
    setting.redraws, setting.puzzle = real.redraws, real.puzzle
    # Its order is made up anyway, so a search of the deck need not cost a roll.
    setting.stacked = True
    setting.decks = [real.decks[0] if seat == 0 else [], real.decks[1] if seat == 1 else []]
    known = State(setting, state.sides, ControlState(0))
    known.take_board_of(state)
    known.handles = state.handles
    own, enemy = known.sides[seat], known.sides[1 - seat]
    own.deck.sort(key=_BY_DIGEST)
    enemy.deck = [UNKNOWN] * len(enemy.deck)
    enemy.hand = [Piece(UNKNOWN, 1 - seat, 0)] * len(enemy.hand)
    for place, card in enumerate(enemy.seen):
        enemy.hand[place] = Piece(card, 1 - seat, -1 - place)
    enemy.traps = tuple([Piece(UNKNOWN, 1 - seat, trap.handle) for trap in enemy.traps])
    enemy.played = [card for card in enemy.played if card.kind != TRAP]
    casting = known.casting
    if casting is not None and casting.result and known.active != seat:
        known.casting = Casting(casting.trick, 0, 0, 0)
    choice = known.choice
    if choice is not None and choice.secret and choice.seat != seat:
        known.choice = Choice(choice.seat, choice.op, [])
    return known


def sample(known: State, seat: int, rng: FastRng) -> State:
    """Guesses that the opponent holds more of what it has shown, or what this seat's deck does."""
    world = known.clone()
    world.chances = rng.below(_ROLLS)
    rng.shuffle(world.sides[seat].deck)
    enemy = world.sides[1 - seat]
    sprung = [piece.card for piece in enemy.limbo if piece.card.kind == TRAP]
    likely = known.setting.decks[seat] + (enemy.played + sprung) * 2
    traps = [card for card in likely if card.kind == TRAP] or [UNKNOWN]
    enemy.deck = [_any_of(likely, rng) for _ in enemy.deck]
    held = [_any_of(likely, rng) if p.card is UNKNOWN else p.card for p in enemy.hand]
    enemy.hand = [world.new_piece(card, 1 - seat) for card in held]
    enemy.traps = tuple([Piece(_any_of(traps, rng), 1 - seat, t.handle) for t in enemy.traps])
    return world


def _any_of(cards: list[Card], rng: FastRng) -> Card:
    return cards[rng.below(len(cards))]
