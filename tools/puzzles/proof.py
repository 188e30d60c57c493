"""What a puzzle must be, shown by playing out every line of its turn."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

from nightstand.games.duel.bots import levels
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.puzzles.solver import Edge, Node, Tree, length_of
from nightstand.games.duel.rules.moves import ATTACK, END_TURN, TYPE_MASK
from nightstand.games.duel.rules.state import State
from nightstand.games.duel.rules.turn import play

MOST_ODDS: Final = 0.05
"""How often either kind of random play may win."""


class Proof(NamedTuple):
    """All that the whole tree of a position says."""

    solution: list[int]
    """A shortest win without luck or a hidden card. Empty if there is none."""
    has_shortcut: bool
    """Luck, a hidden card or the opponent might win it in fewer moves."""
    odds: float
    """Of a player who picks any action but "end turn"."""
    patient_odds: float
    """Of one who attacks only when nothing else is left."""
    alert_odds: float
    """Of one who plays as patiently, but never misses a move that wins at once."""
    spent: int

    @property
    def moves(self) -> int:
        """The solution's length."""
        return length_of(self.solution)

    @property
    def holds(self) -> bool:
        """Whether it takes thought, and thought is enough."""
        hard = max(self.odds, self.patient_odds) <= MOST_ODDS
        return self.moves >= 2 and hard and not self.has_shortcut


def prove(tree: Tree, solution: list[int] | None = None) -> Proof:
    """Expands the whole tree. Lines that luck or the opponent decide count as won at random."""
    solution = tree.shortest_win() if solution is None else solution
    return Proof(
        solution,
        _may_win_in_fewer(tree, length_of(solution)),
        _odds(tree, _all_but_ending),
        patient_odds(tree),
        _odds(tree, _wins_first),
        tree.spent,
    )


def patient_odds(tree: Tree) -> float:
    """How often a player wins who picks at random, and attacks only when nothing else is left."""
    return _odds(tree, _attacks_last)


def _may_win_in_fewer(tree: Tree, moves: int) -> bool:
    level = {tree.root}
    for _ in range(moves - 1):
        edges = [edge for node in level for edge in tree.edges(node)]
        if any(edge.wins or edge.undecided for edge in edges):
            return True
        level = {edge.after for edge in edges if edge.after}
    return False


def _all_but_ending(edges: list[Edge]) -> list[Edge]:
    return [edge for edge in edges if edge.moves[0] != END_TURN] or edges


def _attacks_last(edges: list[Edge]) -> list[Edge]:
    plays = [edge for edge in edges if edge.moves[0] & TYPE_MASK < ATTACK]
    return plays or _all_but_ending(edges)


def _wins_first(edges: list[Edge]) -> list[Edge]:
    return [edge for edge in edges if edge.wins] or _attacks_last(edges)


def _odds(tree: Tree, picks_from: Callable[[list[Edge]], list[Edge]]) -> float:
    known: dict[Node, float] = {}

    def chance(node: Node) -> float:
        if node not in known:
            known[node] = 1  # A loop back to here counts as a win too.
            edges = picks_from(tree.edges(node))
            won = sum(
                edge.weight * (chance(edge.after) if edge.after else edge.wins or edge.undecided)
                for edge in edges
            )
            known[node] = won / sum(edge.weight for edge in edges)
        return known[node]

    return chance(tree.root)


def normal_solves(start: State) -> bool:
    """Whether the `normal` bot wins. The opponent, if asked, answers as `normal` too."""
    state = start.clone()
    while (seat := state.waiting_on()) >= 0:
        play(state, levels.normal(known_to(state, seat), seat, ""), None)
    return state.winner == 0


def cards_played(start: State, solution: list[int]) -> Counter[str]:
    """The cards that a line plays from the hand."""
    state = start.clone()
    for move in solution:
        play(state, move, None)
    return Counter(card.id for card in state.sides[0].played[len(start.sides[0].played) :])


def cards_needed(tree: Tree) -> Counter[str]:
    """The cards that every winning line plays from the hand, before its last move."""
    before = len(tree.root.state.sides[0].played)
    needed: Counter[str] | None = None
    for node in tree.nodes():
        if any(edge.wins for edge in tree.edges(node)):
            played = Counter(card.id for card in node.state.sides[0].played[before:])
            needed = played if needed is None else needed & played
    return needed or Counter()
