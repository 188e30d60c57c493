"""What the expert makes of a position: a seat's chance of winning, and its best turns.

Everything here takes a duel as `knowledge.known_to` gives it, and so uses no hidden card.
"""

from collections import Counter
from dataclasses import dataclass
from math import log
from typing import Final, NamedTuple

from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert.network import Network, Valuer, trained
from nightstand.games.duel.bots.expert.planner import turn_lines
from nightstand.games.duel.bots.expert.trials import Trials
from nightstand.games.duel.bots.greedy import blindfolded, distinct_moves
from nightstand.games.duel.bots.lines import Line
from nightstand.games.duel.bots.wins import winning_line
from nightstand.games.duel.rules.moves import (
    ATTACK,
    EVOLVE,
    TYPE_MASK,
    USE_ABILITY,
    actions,
    place_of,
    target_of,
)
from nightstand.games.duel.rules.state import State
from nightstand.games.duel.rules.turn import play

_LONGEST_WIN: Final = 12
_MARGIN: Final = 0.8
"""A line that is worse than the best by this much, in log-odds, is no candidate."""
_ALIKE: Final = 3
"""At most this many candidates play the same cards."""
_CAUTION: Final = 0.4
_CAUTION_LATER: Final = 0.2


@dataclass(frozen=True)
class Effort:
    """How hard the expert thinks. Budgets count moves and effects tried, so a seed repeats."""

    win_budget: int = 8_000
    win_width: int = 120
    turn_budget: int = 4_000
    turn_width: int = 8
    reply_budget: int = 36_000
    candidates: int = 8
    worlds: int = 8
    """Sampled duels for the first round of halving. Each later round has twice as many."""
    turns: int = 4
    """How far a sampled duel is played, counting the seat's own turn."""


FULL: Final = Effort()


class Plan(NamedTuple):
    """One way to play the rest of the turn."""

    moves: list[int]
    """To play in order. It stops at a coin or a die, and a draw or a Trap may overtake it."""
    chance: float
    """The seat's chance of winning the duel, if it plays so."""
    wins: bool = False
    """It wins within this turn, unless a face-down Trap stops it."""


class Step(NamedTuple):
    """A move in a form that compares across lines, whose hands may have shifted."""

    kind: int
    card: object
    """The card that is played or used. An attack or an answer equals only one at the same step."""
    target: int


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
    lines = list(_candidates(known, seat, effort, network))
    trials = _trials(known, seat, seed, lines, effort, network)
    trials.run(lines, 2 * effort.worlds)
    return [Plan(line.moves, trials.chance(line)) for line in trials.ranked(lines)]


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
    trials = _trials(known, seat, seed, lines, effort, trained())
    trials.run(lines, 2 * effort.worlds)
    found |= {line.moves[0]: Plan(line.moves, trials.chance(line)) for line in lines}
    return dict(sorted(found.items(), key=lambda entry: -entry[1].chance))


def best_move(
    known: State, seat: int, seed: str, effort: Effort = FULL, network: Network | None = None
) -> int:
    """The first move of the best plan. It stops thinking once all candidates make that move."""
    moves = distinct_moves(known, seat)
    if len(moves) == 1:
        return moves[0]
    if win := win_this_turn(known, seat, effort):
        return win[0]
    network = network or trained()
    steps = _candidates(known, seat, effort, network)
    lines, worlds = list(steps), effort.worlds
    trials = _trials(known, seat, seed, lines, effort, network)
    while not all(steps[lines[0]][0] in steps[line] for line in lines):
        trials.run(lines, worlds)
        lines, worlds = trials.ranked(lines)[: (len(lines) + 1) // 2], 2 * worlds
    return lines[0].moves[0]


def _valuer(
    known: State, seat: int, budget: int, network: Network, blind: State | None = None
) -> Valuer:
    deck = known.setting.decks[seat]
    valuer = Valuer(network, seat, deck, Evaluator(deck, budget))
    valuer.caution = _CAUTION_LATER if blind is None else _CAUTION
    if blind is not None:
        valuer.padding = len(blind.sides[seat].deck) - len(known.sides[seat].deck)
    return valuer


def _trials(
    known: State, seat: int, seed: str, lines: list[Line], effort: Effort, network: Network
) -> Trials:
    valuer = _valuer(known, seat, effort.reply_budget, network)
    return Trials(known, valuer, seed, lines, effort.turns)


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-4) / max(1 - chance, 1e-4))


def _candidates(
    known: State, seat: int, effort: Effort, network: Network
) -> dict[Line, list[Step]]:
    """The best few lines with their steps, best first, and not all of one kind."""
    blind = blindfolded(known, seat)
    valuer = _valuer(known, seat, effort.turn_budget, network, blind)
    lines = turn_lines(blind, valuer, effort.turn_width)
    least = _log_odds(lines[0].score) - _MARGIN
    found: dict[Line, list[Step]] = {}
    kinds: Counter[frozenset[object]] = Counter()
    for line in lines[: 5 * effort.candidates]:
        if len(found) == effort.candidates or _log_odds(line.score) < least:
            break
        steps = _steps(blind, line)
        kind = frozenset(step.card for step in steps if step.kind < ATTACK or known.choice)
        kinds[kind] += 1
        if kinds[kind] <= _ALIKE:
            found[line] = steps
    return found


def _steps(start: State, line: Line) -> list[Step]:
    """The line's moves, as far as the opponent has no say in them."""
    state, seat = start.clone(), start.waiting_on()
    steps: list[Step] = []
    for move in line.moves:
        if move not in actions(state, seat):
            break
        kind, place = move & TYPE_MASK, place_of(move)
        card: object = (len(steps), place)
        if kind <= EVOLVE:
            card = state.sides[seat].hand[place].card
        elif kind == USE_ABILITY:
            card = state.sides[seat].creatures[place].handle
        steps.append(Step(kind, card, target_of(move)))
        play(state, move, None)
    return steps
