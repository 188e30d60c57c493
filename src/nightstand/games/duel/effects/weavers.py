"""Effects on the players."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Step
from nightstand.games.duel.cards.vocabulary import Effect, Trigger
from nightstand.games.duel.effects.base import (
    Operation,
    WeaverOperation,
)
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

    def affect(self, state: State, step: Step, seat: int, sink: Sink) -> None:
        board.draw(state, seat, step.amount, sink)


class Discard(WeaverOperation):
    """Sends random cards from a hand to Limbo."""

    name = "discard"

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return step.own or len(state.sides[1 - seat].hand) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "discard" if effect.player == "opponent" else None

    def affect(self, state: State, step: Step, seat: int, sink: Sink) -> None:
        hand = state.sides[seat].hand
        for _ in range(min(step.amount, len(hand))):
            card = hand.pop(board.by_chance(state, len(hand))).card
            board.to_limbo(state, state.new_piece(card, seat), "hand", "removed", sink)
            state.clear_undo()


class Hit(WeaverOperation):
    """Lands a direct hit."""

    name = "hit"
    fields: tuple[str, ...] = ("player",)

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None

    def affect(self, state: State, step: Step, seat: int, sink: Sink) -> None:
        board.hit(state, seat, "effect", sink)


DEFINED: Final[list[Operation]] = [Draw(), Discard(), Hit()]
