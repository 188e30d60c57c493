"""Effects on the players."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.cards.vocabulary import Effect, Trigger
from nightstand.games.duel.effects.base import (
    Operation,
    WeaverOperation,
)
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import (
    State,
)


class Draw(WeaverOperation):
    """Draws cards, or as many as the deck has left."""

    name = "draw"
    friendly = True

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        own, enemy = state.sides[seat], state.sides[1 - seat]
        return (step.own and len(own.deck) > 0) or (step.enemy and len(enemy.deck) > 0)

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "deck"

    def affect(self, state: State, seat: int, amount: int, sink: Sink) -> None:
        board.draw(state, seat, amount, sink)


class Discard(WeaverOperation):
    """Sends random cards from a hand to Limbo."""

    name = "discard"

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return step.own or len(state.sides[1 - seat].hand) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "discard" if effect.player == "opponent" else None

    def affect(self, state: State, seat: int, amount: int, sink: Sink) -> None:
        hand = state.sides[seat].hand
        for _ in range(min(amount, len(hand))):
            board.discard(state, seat, board.by_chance(state, len(hand)), sink)
            state.surprise()


class Hit(WeaverOperation):
    """Lands a direct hit."""

    name = "hit"
    fields: tuple[str, ...] = ("player",)

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None

    def affect(self, state: State, seat: int, amount: int, sink: Sink) -> None:
        board.hit(state, seat, "effect", sink)


class UndoHit(WeaverOperation):
    """Takes one direct hit off a Weaver."""

    name = "undo_hit"
    fields: tuple[str, ...] = ("player",)
    friendly = True

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        own, enemy = state.sides[seat], state.sides[1 - seat]
        return (step.own and own.hits > 0) or (step.enemy and enemy.hits > 0)

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return self.name

    def affect(self, state: State, seat: int, amount: int, sink: Sink) -> None:
        side = state.sides[seat]
        if side.hits:
            side.hits -= 1
            state.changed = True
            events.undo_hit(sink, seat, side.hits)


DEFINED: Final[list[Operation]] = [Draw(), Discard(), Hit(), UndoHit()]
