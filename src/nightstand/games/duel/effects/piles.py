"""Effects that take a card from the deck or from Limbo."""

from abc import abstractmethod
from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import Card, Step
from nightstand.games.duel.cards.vocabulary import CREATURE_KINDS, Effect, Trigger
from nightstand.games.duel.effects.base import (
    ChoiceZone,
    FindOperation,
    Operation,
)
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import (
    Choice,
    Piece,
    Side,
    State,
    Task,
)


class Search(FindOperation):
    """Takes a card from its owner's deck into the hand."""

    name = "search"
    asks_in: ChoiceZone | None = "deck"
    asks_in_secret = True
    optional = True

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(state.sides[seat].deck) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "deck"

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        # It asks even when nothing fits, or the opponent would learn what the deck lacks.
        deck = state.sides[task.seat].deck
        if deck:
            state.surprise()
            state.choice = Choice(task.seat, self, self.one_of_each(step, deck, task.seat))

    def answer(self, state: State, task: Task, step: Step, piece: Piece, sink: Sink) -> None:
        # Taking a random copy leaves the deck as good as shuffled. A stacked deck loses its lowest.
        deck = state.sides[task.seat].deck
        places = [place for place, other in enumerate(deck) if other is piece.card]
        deck.pop(places[0 if state.setting.stacked else board.by_chance(state, len(places))])
        board.to_hand(state, Piece(piece.card, task.seat, 0), "deck", sink)


class LimboOperation(FindOperation):
    """An effect that takes a card out of its owner's Limbo."""

    asks_in: ChoiceZone | None = "limbo"

    @abstractmethod
    def take(self, state: State, seat: int, piece: Piece, sink: Sink) -> None:
        """Puts the picked card where it goes."""

    def options(self, step: Step, side: Side) -> list[Piece]:
        """One of each card that fits."""
        return list({p.card.id: p for p in side.limbo if self.fits(step, p.card)}.values())

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(self.options(step, state.sides[seat])) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return self.name

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        self.ask(state, task, step, self.options(step, state.sides[task.seat]), sink)

    def answer(self, state: State, task: Task, step: Step, piece: Piece, sink: Sink) -> None:
        side = state.sides[task.seat]
        side.limbo = [other for other in side.limbo if other.handle != piece.handle]
        self.take(state, task.seat, piece, sink)


class Recover(LimboOperation):
    """Takes a card from Limbo into the hand."""

    name = "recover"

    def take(self, state: State, seat: int, piece: Piece, sink: Sink) -> None:
        board.to_hand(state, piece, "limbo", sink)


class Revive(LimboOperation):
    """Places a creature that needs no base from Limbo, if the row has room."""

    name = "revive"
    kinds = CREATURE_KINDS
    needs_room = True

    def fits(self, step: Step, card: Card) -> bool:
        return card.placeable and super().fits(step, card)

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if board.has_room(state, task.seat):
            super().run(state, task, step, sink)

    def take(self, state: State, seat: int, piece: Piece, sink: Sink) -> None:
        board.place(state, piece.card, seat, sink)


DEFINED: Final[list[Operation]] = [Search(), Recover(), Revive()]
