"""Effects that look into a hand, or pick from one."""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.compiled import UNKNOWN, Card, Step
from nightstand.games.duel.cards.vocabulary import Effect, Trigger
from nightstand.games.duel.effects.base import ChoiceZone, FindOperation, Operation
from nightstand.games.duel.output import events
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import Choice, Piece, State, Task


def _id_of(card: Card) -> str:
    return card.id


def _show_other_hand(state: State, seat: int, sink: Sink) -> None:
    # In order of id, since the hand's own order tells when each card was drawn.
    enemy = state.sides[1 - seat]
    enemy.seen = tuple(sorted([piece.card for piece in enemy.hand], key=_id_of))
    state.surprise()
    events.look(sink, seat, enemy.seen)


class Look(Operation):
    """Shows its owner the opponent's hand."""

    name = "look"

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(state.sides[1 - seat].hand) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "discard"

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if self.can_act(state, step, task.seat):
            _show_other_hand(state, task.seat, sink)


class LookDiscard(FindOperation):
    """Shows its owner the opponent's hand, and lets them send one of its cards to Limbo."""

    name = "look_discard"
    asks_in: ChoiceZone | None = "opponent_hand"
    asks_in_secret = True
    optional = True

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(state.sides[1 - seat].hand) > 0

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return "discard"

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        # It asks even when nothing fits, or a watcher would learn what the hand lacks.
        if self.can_act(state, step, task.seat):
            _show_other_hand(state, task.seat, sink)
            seen = list(state.sides[1 - task.seat].seen)
            options = self.one_of_each(step, seen, 1 - task.seat)
            if UNKNOWN in seen:
                # Only in a bot's thought, which hopes that a card it has not seen will fit.
                options.append(Piece(UNKNOWN, 1 - task.seat, -1 - len(options)))
            state.choice = Choice(task.seat, self, options)

    def answer(self, state: State, task: Task, step: Step, piece: Piece, sink: Sink) -> None:
        cards = [held.card for held in state.sides[piece.owner].hand]
        board.discard(state, piece.owner, cards.index(piece.card), sink)


class PayCards(Operation):
    """A cost: its owner discards cards of their choice."""

    name = "pay_cards"
    fields: tuple[str, ...] = ("amount",)
    asks_in: ChoiceZone | None = "hand"
    asks_in_secret = True
    is_cost = True

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return len(state.sides[seat].hand) >= step.amount

    def need(self, effect: Effect, when: Trigger) -> str | None:
        return None

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        task.times = step.amount
        if task.seat != state.active:
            state.surprise()
        self.ask(state, task, step, state.sides[task.seat].hand.copy(), sink)

    def answer(self, state: State, task: Task, step: Step, piece: Piece, sink: Sink) -> None:
        hand = state.sides[task.seat].hand
        board.discard(state, task.seat, [held.handle for held in hand].index(piece.handle), sink)
        task.times -= 1
        if task.times:
            self.ask(state, task, step, hand.copy(), sink)


DEFINED: Final[list[Operation]] = [Look(), LookDiscard(), PayCards()]
