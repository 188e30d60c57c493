from collections import Counter

from nightstand.engine.game import Seat
from nightstand.games.duel.cards import codes
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.games.duel.rules.state import Choice, Piece
from tests.support.duel_cards import everyday_seats


def _seat(deck, bot=None):
    return Seat(deck, bot, {"label": {"name": deck, "size": 60}, "cards": READY_DECKS[deck]})


SETUPS = [
    ({}, [_seat("basic"), _seat("basic")]),
    ({"clock": 14_400, "increment": 5}, [_seat("tides"), _seat("haunting")]),
    ({"tricks_per_turn": 1, "first": 1}, [_seat("toybox"), _seat("tides", "normal")]),
    ({"dreamweaver": 0, "pace": 0}, [_seat("haunting", "normal"), _seat("toybox")]),
    ({"pace": 0}, everyday_seats()),
]


def pieces(state):
    loose = [task.source for task in state.tasks if task.spends_source]
    loose += [state.field] if state.field else []
    loose += [state.casting.trick] if state.casting else []
    found = Counter()
    for seat, side in enumerate(state.sides):
        found.update((seat, card.id) for card in side.deck)
        loose += [*side.hand, *side.limbo, *side.traps, *(trick.piece for trick in side.tricks)]
        for creature in side.creatures:
            loose += [creature.piece, *creature.equips, *creature.under]
    return found + Counter((piece.owner, piece.card.id) for piece in loose if not piece.card.token)


def reshuffled(state, seat, rng):
    other = state.clone()
    other.chances += rng.randrange(1000)
    for owner, side in enumerate(other.sides):
        if owner != seat:
            _redeal(side, owner, rng)
        rng.shuffle(side.deck)
    choice = other.choice
    if choice and choice.op and choice.op.asks_in == "hand":
        other.choice = Choice(choice.seat, choice.op, other.sides[choice.seat].hand.copy())
    elif choice and choice.op and choice.op.asks_in == "deck":
        task = other.tasks[0]
        step = task.script.steps[task.position - 1]
        options = choice.op.one_of_each(step, other.sides[choice.seat].deck, choice.seat)
        other.choice = Choice(choice.seat, choice.op, options)
    return other


def _redeal(side, owner, rng):
    hidden = side.deck + [piece.card for piece in (*side.hand, *side.traps)]
    for card in side.seen:
        hidden.remove(card)
    rng.shuffle(hidden)
    traps = [card for card in hidden if card.kind == codes.TRAP][: len(side.traps)]
    for card in traps:
        hidden.remove(card)
    side.traps = tuple(Piece(traps.pop(), owner, old.handle) for old in side.traps)
    held = [*side.seen, *(hidden.pop() for _ in side.hand[len(side.seen) :])]
    rng.shuffle(held)
    side.hand = [Piece(card, owner, old.handle) for card, old in zip(held, side.hand, strict=True)]
    side.deck = hidden
