"""What the expert makes of a position: a seat's chance of winning, and its best turns.

Everything here takes a duel as `knowledge.known_to` gives it, and so uses no hidden card.
"""

from dataclasses import dataclass
from math import log
from typing import Final, NamedTuple

from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert.network import Network, Valuer, trained
from nightstand.games.duel.bots.expert.planner import chance_after_reply, turn_lines
from nightstand.games.duel.bots.greedy import blindfolded, distinct_moves, trim
from nightstand.games.duel.bots.knowledge import sample
from nightstand.games.duel.bots.lines import Line
from nightstand.games.duel.bots.wins import winning_line
from nightstand.games.duel.rules.fast_rng import FastRng
from nightstand.games.duel.rules.state import State

_LONGEST_WIN: Final = 12
_SPARE_HANDLES: Final = 1 << 16


@dataclass(frozen=True)
class Effort:
    """How hard the expert thinks. Budgets count moves and effects tried, so a seed repeats."""

    win_budget: int = 10_000
    win_width: int = 150
    turn_budget: int = 5_000
    turn_width: int = 10
    reply_budget: int = 20_000
    candidates: int = 8
    margin: float = 0.7
    """A line that is worse than the best by this much, in log-odds, is no candidate."""
    worlds: int = 6
    """Sampled duels for each round of halving."""
    turns: int = 2
    """How far a sampled duel is played: the seat's own turn, and the reply."""
    caution: float = 0.3
    reply_caution: float = 0.0
    prior: float = 4.0
    """The network's first view of a line weighs as much as this many sampled duels."""


FULL: Final = Effort()


class Plan(NamedTuple):
    """One way to play the rest of the turn."""

    moves: list[int]
    """To play in order. It stops at a coin or a die, and a draw or a Trap may overtake it."""
    chance: float
    """The seat's chance of winning the duel, if it plays so."""
    wins: bool = False
    """It wins within this turn, unless a face-down Trap stops it."""


def chance_of_winning(known: State, seat: int) -> float:
    """The seat's chance from 0 to 1, whoever is to move. It takes no search."""
    return _valuer(known, seat, 0, trained()).chance(known)


def win_this_turn(known: State, seat: int, effort: Effort = FULL) -> list[int]:
    """The shortest win within this turn that needs no luck, or an empty list if none is found."""
    evaluator = Evaluator(known.setting.decks[seat], effort.win_budget)
    return winning_line(blindfolded(known, seat), seat, evaluator, _LONGEST_WIN, effort.win_width)


def plans(
    known: State, seat: int, seed: str, effort: Effort = FULL, network: Network | None = None
) -> list[Plan]:
    """The best turns for the seat that is to move, best first. A win is listed alone."""
    if win := win_this_turn(known, seat, effort):
        return [Plan(win, 1.0, wins=True)]
    network = network or trained()
    lines = _candidates(_lines(known, seat, effort, network), effort)
    return _against_replies(known, seat, seed, lines, effort, network)


def plans_by_move(known: State, seat: int, seed: str, effort: Effort = FULL) -> dict[int, Plan]:
    """For each open move, the best turn found that starts with it, all in the same sampled duels.

    This is for judging a move that was played. Copies of a card share the first copy's entry.
    """
    found: dict[int, Plan] = {}
    lines: list[Line] = []
    blind = blindfolded(known, seat)
    moves = distinct_moves(blind, seat)
    for move in moves:
        valuer = _valuer(known, seat, effort.turn_budget * 2 // len(moves), trained(), blind)
        evaluator = Evaluator(known.setting.decks[seat], effort.win_budget // len(moves))
        if win := winning_line(blind, seat, evaluator, _LONGEST_WIN, effort.win_width, move):
            found[move] = Plan(win, 1.0, wins=True)
        else:
            lines.append(turn_lines(blind, valuer, effort.turn_width, move)[0])
    trials = _Trials(known, seat, seed, lines, effort, trained())
    trials.run(lines, 2 * effort.worlds)
    found |= {line.moves[0]: trials.plan(line) for line in lines}
    return dict(sorted(found.items(), key=lambda entry: -entry[1].chance))


def best_move(
    known: State, seat: int, seed: str, effort: Effort = FULL, network: Network | None = None
) -> int:
    """The first move of the best plan. It stops thinking once the candidates agree on it."""
    moves = distinct_moves(known, seat)
    if len(moves) == 1:
        return moves[0]
    if win := win_this_turn(known, seat, effort):
        return win[0]
    network = network or trained()
    lines = _candidates(_lines(known, seat, effort, network), effort)
    trials = _Trials(known, seat, seed, lines, effort, network)
    while len({line.moves[0] for line in lines}) > 1:
        lines = trials.better_half(lines)
    return lines[0].moves[0]


def _valuer(
    known: State, seat: int, budget: int, network: Network, blind: State | None = None
) -> Valuer:
    deck = known.setting.decks[seat]
    valuer = Valuer(network, seat, deck, Evaluator(deck, budget))
    if blind is not None:
        valuer.padding = len(blind.sides[seat].deck) - len(known.sides[seat].deck)
    return valuer


def _lines(known: State, seat: int, effort: Effort, network: Network) -> list[Line]:
    blind = blindfolded(known, seat)
    valuer = _valuer(known, seat, effort.turn_budget, network, blind)
    valuer.caution = effort.caution
    return turn_lines(blind, valuer, effort.turn_width)


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-4) / max(1 - chance, 1e-4))


def _candidates(lines: list[Line], effort: Effort) -> list[Line]:
    least = _log_odds(lines[0].score) - effort.margin
    return [line for line in lines[: effort.candidates] if _log_odds(line.score) >= least]


def _against_replies(
    known: State, seat: int, seed: str, lines: list[Line], effort: Effort, network: Network
) -> list[Plan]:
    trials = _Trials(known, seat, seed, lines, effort, network)
    trials.run(lines, 3 * effort.worlds)
    return sorted((trials.plan(line) for line in lines), key=lambda plan: -plan.chance)


class _Trials:
    """Tries lines against the opponent's reply. All meet the same duels, so luck cancels out."""

    def __init__(
        self, known: State, seat: int, seed: str, lines: list[Line], effort: Effort, net: Network
    ) -> None:
        self._known, self._seat, self._effort = known, seat, effort
        self._rng = FastRng(seed)
        self._valuer = _valuer(known, seat, effort.reply_budget, net)
        self._valuer.caution = effort.reply_caution
        self._totals = {line: line.score * effort.prior for line in lines}
        self._weight = effort.prior

    def run(self, lines: list[Line], worlds: int) -> None:
        """Plays the lines in more sampled duels. One that the budget cuts short is not counted."""
        valuer = self._valuer
        for _ in range(worlds):
            world, chances = self._world(), []
            for line in lines:
                chances.append(chance_after_reply(world, line.moves, valuer, self._effort.turns))
                if valuer.evaluator.budget < 0:
                    return
            self._weight += 1
            for line, chance in zip(lines, chances, strict=True):
                self._totals[line] += chance

    def better_half(self, lines: list[Line]) -> list[Line]:
        """Runs one round of successive halving."""
        self.run(lines, self._effort.worlds)
        return sorted(lines, key=lambda line: -self._totals[line])[: (len(lines) + 1) // 2]

    def plan(self, line: Line) -> Plan:
        """A line that has been in every run, with its chance."""
        return Plan(line.moves, max(0.0, self._totals[line] / self._weight))

    def _world(self) -> State:
        # Made-up cards take spare handles, so that a line's creatures get the ones it names.
        known = self._known.clone()
        known.handles += _SPARE_HANDLES
        world = sample(known, self._seat, self._rng)
        world.handles = self._known.handles
        return trim(world, self._seat)
