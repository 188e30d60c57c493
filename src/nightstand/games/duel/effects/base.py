"""What the definition of an effect says, and the families that most effects belong to."""

from abc import ABC, abstractmethod
from typing import Final, Literal, TypeAlias

from nightstand.engine.events import Sink
from nightstand.games.duel.cards.codes import MONSTER, NO_KIND, RANDOM_ENEMY
from nightstand.games.duel.cards.compiled import Card, Step
from nightstand.games.duel.cards.vocabulary import (
    KINDS,
    MAX_CARDS_MOVED,
    MAX_STAT,
    ONE_OFF_TRIGGERS,
    Effect,
    Holder,
    Kind,
    Trigger,
)
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import Choice, Creature, Piece, State, Task
from nightstand.games.duel.rules.targets import reachable

ChoiceZone: TypeAlias = Literal["creature", "deck", "limbo", "hand", "opponent_hand"]
TARGETED: Final = ("target", "tags", "max_hp")
"""The fields that say which creatures an effect acts on."""
COUNTED: Final = ("per", "per_tags", "up_to")
"""The fields that multiply an effect's numbers. The effect reads the count from `Task.times`."""


class Operation(ABC):
    """One kind of effect, such as `damage`: how a card writes it, and what it does.

    The card checks, the editor's form, the rules text and the rules all read this. Bots need
    nothing more, since they judge a move by playing it and scoring the board.
    """

    name: str = ""
    """The `op` that cards and stored states write, and the end of its messages' ids."""
    fields: tuple[str, ...] = ()
    """The fields of `Effect` that it takes."""
    triggers: tuple[Trigger, ...] = ONE_OFF_TRIGGERS
    holders: tuple[Holder, ...] = ()
    """The only cards that may have it, if not all may."""
    targets: tuple[str, ...] = ()
    """The only targets that it may have, if not all will do."""
    max_amount: int = MAX_CARDS_MOVED
    kinds: tuple[Kind, ...] = KINDS
    """What its `kind` field may say."""
    friendly: bool = False
    """The editor first aims it at the card's own side."""
    target_is_subject: bool = False
    """Its sentence starts with the target, so a pronoun can stand in for one just named."""
    asks_in: ChoiceZone | None = None
    """Where the options lie, if it can ask a question."""
    asks_in_secret: bool = False
    """Only the asked seat sees the options."""
    optional: bool = False
    """The asked seat may take none of them."""
    is_cost: bool = False
    """It comes first, and its ability waits until its target, or `amount` cards, can be had."""
    frees_room: bool = False
    needs_room: bool = False
    """It adds a creature to its owner's row."""
    names_token: bool = False
    """Its `cards` is one token, which it finds in `Step.token`."""
    lucky: bool = False
    """It sets `Task.face`, for the `on` of later effects."""

    def all_fields(self) -> tuple[str, ...]:
        """`fields`, and `on` for any effect that may hang on a coin or a die."""
        return self.fields if self.is_cost or self.lucky else (*self.fields, "on")

    def aims_at(self, target: str) -> bool:
        """Whether it may have this target, where its ability does."""
        return not self.targets or target in self.targets

    @abstractmethod
    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        """Does the effect, or leaves a choice in the state for `answer`."""

    @abstractmethod
    def can_act(self, state: State, step: Step, seat: int) -> bool:
        """Whether it has something to act on, by what both players see. Targets count apart."""

    @abstractmethod
    def need(self, effect: Effect, when: Trigger) -> str | None:
        """The end of the `duel-text-needs-` message for what it can lack. None if it cannot."""

    def answer(self, state: State, task: Task, step: Step, piece: Piece, sink: Sink) -> None:
        """Finishes the effect with the option that was picked."""
        raise NotImplementedError(f"{self.name} asks a question and takes no answer")

    def fault(self, effect: Effect) -> tuple[str, str] | None:
        """A field and a message id, for a mistake that no single field's check would find."""
        return None

    def reaches(self, step: Step, creature: Creature) -> bool:
        """Whether this creature may be its target."""
        if step.max_hp and creature.max_hp - creature.damage > step.max_hp:
            return False
        return not step.tags or creature.card.has_any(step.tags)

    def ask(self, state: State, task: Task, step: Step, options: list[Piece], sink: Sink) -> None:
        """Lets the task's seat pick an option. A lone option is taken without asking."""
        if len(options) == 1:
            self.answer(state, task, step, options[0], sink)
        elif options:
            state.choice = Choice(task.seat, self, options)
            if task.seat != state.active:
                state.clear_undo()


class CreatureOperation(Operation):
    """An effect on one picked creature, or on each of a group."""

    fields: tuple[str, ...] = TARGETED
    max_amount = MAX_STAT
    asks_in: ChoiceZone | None = "creature"

    @abstractmethod
    def affect(self, state: State, task: Task, step: Step, creature: Creature, sink: Sink) -> None:
        """Does the effect to one creature."""

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        picked = state.creature(task.picked)
        if step.chosen and task.position == 1 and picked is not None:
            # The move that started this ability named the target.
            self.affect(state, task, step, picked, sink)
            return
        holder = state.creature(task.holder)
        attacker, defender = state.creature(task.attacker), state.creature(task.defender)
        creatures = reachable(state, step, task.seat, holder, attacker, defender, picked)
        if step.chosen:
            task.picked = 0
            self.ask(state, task, step, [creature.piece for creature in creatures], sink)
        elif step.target == RANDOM_ENEMY:
            task.picked = 0
            if creatures:
                drawn = creatures[board.by_chance(state, len(creatures))]
                self.answer(state, task, step, drawn.piece, sink)
        else:
            for creature in creatures:
                self.affect(state, task, step, creature, sink)

    def answer(self, state: State, task: Task, step: Step, piece: Piece, sink: Sink) -> None:
        task.picked = piece.handle
        creature = state.creature(piece.handle)
        if creature is not None:
            self.affect(state, task, step, creature, sink)

    def can_act(self, state: State, step: Step, seat: int) -> bool:
        return True

    def need(self, effect: Effect, when: Trigger) -> str | None:
        is_there = effect.target == "self" or (
            when == "attacked" and effect.target in ("attacker", "defender")
        )
        return None if is_there and not (effect.tags or effect.max_hp) else "target"


class WeaverOperation(Operation):
    """An effect on one Weaver, or on both with its owner first."""

    fields: tuple[str, ...] = ("player", "amount", *COUNTED)

    @abstractmethod
    def affect(self, state: State, seat: int, amount: int, sink: Sink) -> None:
        """Does the effect to one Weaver."""

    def run(self, state: State, task: Task, step: Step, sink: Sink) -> None:
        if step.own:
            self.affect(state, task.seat, step.amount * task.times, sink)
        if step.enemy:
            self.affect(state, 1 - task.seat, step.amount * task.times, sink)
        board.end_if_beaten(state, "hits", sink)


class FindOperation(Operation):
    """An effect that lets its owner pick a card from a pile, by kind, tags or id."""

    fields: tuple[str, ...] = ("kind", "tags", "cards")

    def fits(self, step: Step, card: Card) -> bool:
        """Whether it may take this card."""
        if step.cards:
            return card.id in step.cards
        of_kind = step.kind in (NO_KIND, card.kind) or (step.kind == MONSTER and card.is_monster)
        return of_kind and card.has_any(step.tags)

    def one_of_each(self, step: Step, pile: list[Card], owner: int) -> list[Piece]:
        """The cards of a hidden pile that fit. Their order and handles say nothing of its own."""
        cards: list[Card] = []
        sieve = step.sieve
        for card in pile:
            if card.sieve & sieve and not _among(cards, card) and self.fits(step, card):
                _insert_by_id(cards, card)
        options: list[Piece] = []
        for card in cards:
            options.append(Piece(card, owner, -1 - len(options)))
        return options


def _among(cards: list[Card], card: Card) -> bool:
    # Compiled, `in` would compare through Python.
    for other in cards:  # noqa: SIM110
        if other is card:
            return True
    return False


def _insert_by_id(cards: list[Card], card: Card) -> None:
    place = 0
    for other in cards:
        if other.id > card.id:
            break
        place += 1
    cards.insert(place, card)
