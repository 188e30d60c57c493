"""Exhaustive search of one turn: every way to play it, and the shortest sure win."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.bots.lines import key_of
from nightstand.games.duel.cards.codes import PIERCE
from nightstand.games.duel.cards.compiled import UNKNOWN
from nightstand.games.duel.rules.moves import (
    ATTACK,
    CHOOSE,
    END_TURN,
    EVOLVE,
    TYPE_MASK,
    actions,
    place_of,
    target_of,
)
from nightstand.games.duel.rules.state import OVER, State
from nightstand.games.duel.rules.turn import play

BUDGET: Final = 40_000
"""Moves and effects that a search may play: about two CPU-seconds in pure Python."""


class OutOfBudgetError(Exception):
    """A `Tree` has played all that it may."""


@dataclass(slots=True, eq=False)
class Node:
    """A position within the turn, however it was reached."""

    state: State
    edges: "list[Edge] | None" = None
    """None until it is expanded."""


class Edge(NamedTuple):
    """One move with the answers to its questions, and where they lead."""

    moves: tuple[int, ...]
    weight: float
    """How many listed actions it stands for, times the chance of picking these answers."""
    after: Node | None
    """None if the turn is over, or if luck or the opponent decides what follows."""
    wins: bool = False
    sure: bool = True
    """It used no luck, no hidden card and no answer of the opponent's."""
    undecided: bool = False
    """Luck or the opponent has a say, so the search does not know how it ends."""


@dataclass(frozen=True, slots=True)
class Solution:
    """What a search found."""

    moves: list[int] = field(default_factory=list)
    """A shortest sure win, with the answers to its questions. Empty if none was found."""
    complete: bool = True
    """False if the budget ran out, so that finding nothing proves nothing."""

    @property
    def length(self) -> int:
        """Its moves, not counting answers."""
        return length_of(self.moves)


def length_of(moves: list[int]) -> int:
    """How many moves a line has. An answer belongs to the move that asked for it."""
    return sum(move & TYPE_MASK != CHOOSE for move in moves)


class Tree:
    """Every way to play out the active seat's turn, expanded as far as it is asked about."""

    def __init__(self, state: State, budget: int = BUDGET, blind: bool = False) -> None:
        """`blind` says that the hidden cards are `UNKNOWN`, so that drawing one tells nothing."""
        self.root = Node(state)
        self.spent = 0
        self._budget, self._blind = budget, blind
        self._seat, self._turn = state.active, state.turn
        self._nodes: dict[object, Node] = {}
        self._effects_hit = _effects_can_hit(state)

    def edges(self, node: Node) -> list[Edge]:
        """All that can be played there. Raises `OutOfBudgetError`."""
        if node.edges is None:
            found: list[Edge] = []
            for move, copies in _counted_moves(node.state, self._seat).items():
                if self._cannot_win(node.state, move):
                    found.append(Edge((move,), copies, None))
                else:
                    self._follow(found, node.state, (move,), copies, True)
            node.edges = found
        return node.edges

    def shortest_win(self) -> list[int]:
        """The fewest sure moves that win, found breadth first. Empty if there are none.

        Ask a new tree: a line's handles are those of the first order that reached each node.
        """
        lines: dict[Node, tuple[int, ...]] = {self.root: ()}
        waiting = [self.root]
        for node in waiting:
            for edge in self.edges(node):
                if edge.sure and edge.wins:
                    return [*lines[node], *edge.moves]
                if edge.sure and edge.after is not None and edge.after not in lines:
                    lines[edge.after] = lines[node] + edge.moves
                    waiting.append(edge.after)
        return []

    def nodes(self) -> Iterator[Node]:
        """Every position that the turn can reach, each expanded."""
        waiting, seen = [self.root], {self.root}
        for node in waiting:
            for edge in self.edges(node):
                if edge.after is not None and edge.after not in seen:
                    seen.add(edge.after)
                    waiting.append(edge.after)
            yield node

    def _cannot_win(self, state: State, move: int) -> bool:
        """Whether a move ends the turn and can land no hit, and so need not be played."""
        kind = move & TYPE_MASK
        if self._effects_hit or kind not in (ATTACK, END_TURN):
            return False
        if kind == END_TURN:
            return True
        attacker = state.sides[self._seat].creatures[place_of(move)]
        return target_of(move) != 0 and not attacker.traits & PIERCE

    def _follow(
        self, found: list[Edge], before: State, moves: tuple[int, ...], weight: float, sure: bool
    ) -> None:
        state = before.clone()
        play(state, moves[-1], None)
        self.spent += 1 + state.effects_run
        if self.spent > self._budget:
            raise OutOfBudgetError
        if state.surprises and (not self._blind or before.sides[1 - self._seat].traps):
            sure = False
        if state.chances != before.chances or (state.choice and state.choice.seat != self._seat):
            found.append(Edge(moves, weight, None, sure=False, undecided=True))
        elif state.turn != self._turn or state.phase == OVER:
            wins = state.turn == self._turn and state.winner == self._seat
            found.append(Edge(moves, weight, None, wins, sure))
        elif state.choice is not None:
            answers = actions(state, self._seat)
            if self._blind and state.choice.optional:
                answers = answers[-1:]
            for answer in answers:
                self._follow(found, state, (*moves, answer), weight / len(answers), sure)
        else:
            node = self._nodes.setdefault((_key(state), sure), Node(state))
            found.append(Edge(moves, weight, node, sure=sure))


def _key(state: State) -> object:
    own = state.sides[state.active]
    return key_of(state), own.used, state.sides[1 - state.active].used, *[t.card for t in own.traps]


def _counted_moves(state: State, seat: int) -> dict[int, int]:
    """The open moves, each with the number of copies of its card that could make it."""
    hand = [piece.card for piece in state.sides[seat].hand]
    counted: dict[int, int] = {}
    for move in actions(state, seat):
        if move & TYPE_MASK > EVOLVE:
            counted[move] = 1
        elif hand.index(card := hand[place_of(move)]) == place_of(move):
            counted[move] = hand.count(card)
    return counted


def _effects_can_hit(state: State) -> bool:
    """Whether any card that could come to act has an effect that lands a hit."""
    pieces = [task.source for task in state.tasks]
    pieces += [state.field] if state.field else []
    pieces += [state.casting.trick] if state.casting else []
    for side in state.sides:
        pieces += [*side.hand, *side.limbo, *side.traps, *side.standing]
        pieces += [trick.piece for trick in side.tricks]
        pieces += [p for each in side.creatures for p in (each.piece, *each.equips, *each.under)]
    deck = state.sides[state.active].deck
    return any(piece.card.hits for piece in pieces) or any(card.hits for card in deck)


def solve(state: State, seat: int, budget: int = BUDGET) -> Solution:
    """The shortest win this turn that needs no luck, no hidden card and no help from the opponent.

    It reads only what the seat may know, so `state` may be the whole duel or `known_to` of it.
    """
    if state.active != seat or state.waiting_on() != seat:
        return Solution()
    blind = known_to(state, seat)
    own = blind.sides[seat]
    # A search that is under way has already shown its cards.
    choice = blind.choice
    searching = choice is not None and choice.op is not None and choice.op.asks_in == "deck"
    shown = [option.card for option in choice.options] if choice and searching else []
    own.deck = shown + [UNKNOWN] * (len(own.deck) - len(shown))
    try:
        return Solution(_as_listed(state, Tree(blind, budget, blind=True).shortest_win()))
    except OutOfBudgetError:
        return Solution(complete=False)


def _as_listed(start: State, line: list[int]) -> list[int]:
    """A blind line takes nothing from a hidden pile. Here that answer comes after real options."""
    state, moves = start.clone(), list[int]()
    for move in line:
        declines = moves and state.choice is not None and state.choice.optional
        moves.append(actions(state, state.active)[-1] if declines else move)
        play(state, moves[-1], None)
    return moves
