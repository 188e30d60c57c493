"""Finds the turning points of a saved duel.

A quick search of every move picks suspects, and a careful one judges those. A move is judged by
what its player knew, so bad luck is never a mistake. Budgets are counted, so a review repeats.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Final, Literal, cast

from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert.analysis import Effort, Plan, plans_by_move, win_this_turn
from nightstand.games.duel.bots.expert.network import Valuer, trained
from nightstand.games.duel.bots.expert.planner import turn_lines
from nightstand.games.duel.bots.greedy import blindfolded, distinct_moves
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.coach.chances import curve
from nightstand.games.duel.coach.reasons import reason_for
from nightstand.games.duel.coach.record import Decision, Record, read_record
from nightstand.games.duel.coach.schemas import ShownMove, TurningPoint
from nightstand.games.duel.output.action_json import encode
from nightstand.games.duel.output.view import view
from nightstand.games.duel.puzzles.solver import solve
from nightstand.games.duel.rules.moves import (
    END_TURN,
    EVOLVE,
    TYPE_MASK,
    actions,
    place_of,
    second_of,
    target_of,
)
from nightstand.games.duel.rules.state import OVER, State
from nightstand.games.duel.rules.turn import play
from nightstand.games.duel.schemas import DuelAction

MOST_POINTS: Final = 3
_MOST_SUSPECTS: Final = 6
_LEAST_SUSPICION: Final = 0.04
_LEAST_MISTAKE: Final = 8
_LEAST_SWING: Final = 20
_SWING_APART: Final = 2
"""Turns. Any nearer to a mistake, a swing is only what came of it."""
_QUICK_PASS: Final = 50_000
"""Moves and effects for the quick search of a whole duel, and as many again for its wins."""
_QUICK_MOVE: Final = 700
_QUICK_WIDTH: Final = 3
_CAREFUL: Final = Effort(
    win_budget=3_000, turn_budget=2_500, turn_width=4, reply_budget=12_000, worlds=3, turns=2
)
_PROOF: Final = 8_000
_SEED: Final = "review"


def turning_points(contents: bytes) -> list[TurningPoint]:
    """Up to three, in the order of play. Run it in a job."""
    record = read_record(contents)
    suspects = sorted(_suspects(record), key=lambda each: -each[0])[:_MOST_SUSPECTS]
    judged = [point for _, each, wins in suspects if (point := _judged(each, wins))]
    judged.sort(key=lambda point: -_weight(record, point))
    chosen: list[TurningPoint] = []
    for point in [*judged, *_swings(record)]:
        apart = _SWING_APART if point["kind"] == "swing" else 1
        if all(abs(point["turn"] - other["turn"]) >= apart for other in chosen):
            chosen.append(point)
    return sorted(chosen[:MOST_POINTS], key=lambda point: point["step"])


def _interest(record: Record, seat: int) -> float:
    """A person learns more from their own mistakes than from a bot's."""
    return 0.3 if record.bots[seat] else 1.0


def _weight(record: Record, point: TurningPoint) -> float:
    missed = 100 if point["kind"] == "missed-win" else 0
    return (point["points"] + missed) * _interest(record, point["seat"])


def _turns(record: Record) -> Iterator[tuple[list[Decision], State]]:
    """Each turn's decisions, and the first state after that turn."""
    for turn, grouped in groupby(record.decisions, lambda decision: decision.state.turn):
        decisions = list(grouped)
        later = record.states[decisions[-1].step + 1 :]
        after = next((s for s in later if s.turn != turn or s.phase == OVER), None)
        if after is not None and after.ending != "conceded":
            yield decisions, after


def _suspects(record: Record) -> Iterator[tuple[float, Decision, bool]]:
    """The moves after which the best turn left looks worse, and whether a win was lost there."""
    budget = min(_QUICK_MOVE, _QUICK_PASS // max(1, len(record.decisions)))
    for decisions, after in _turns(record):
        seat = decisions[0].state.active
        if after.winner == seat:
            continue
        left = Plan([], _valuer(after, seat, 0).chance(known_to(after, seat)))
        for decision in reversed(decisions):
            best = _glance(known_to(decision.state, seat), seat, budget)
            lost_win = best.wins and not left.wins
            fall = best.chance - left.chance + lost_win
            if fall >= _LEAST_SUSPICION and len(distinct_moves(decision.state, seat)) > 1:
                yield fall * _interest(record, seat), decision, lost_win
            left = best


def _valuer(state: State, seat: int, budget: int) -> Valuer:
    deck = state.setting.decks[seat]
    return Valuer(trained(), seat, deck, Evaluator(deck, budget))


def _glance(known: State, seat: int, budget: int) -> Plan:
    """The best turn by a quick search, which tries no reply."""
    if win := win_this_turn(known, seat, Effort(win_budget=budget)):
        return Plan(win, 1.0, wins=True)
    blind, valuer = blindfolded(known, seat), _valuer(known, seat, budget)
    valuer.padding = len(blind.sides[seat].deck) - len(known.sides[seat].deck)
    best = turn_lines(blind, valuer, _QUICK_WIDTH)[0]
    return Plan(best.moves, best.score)


def _judged(decision: Decision, lost_win: bool) -> TurningPoint | None:
    state, seat = decision.state, decision.state.active
    known = known_to(state, seat)
    played = _first_copy(state, decision.move)
    by_move = plans_by_move(known, seat, _SEED, _CAREFUL)
    best = next(iter(by_move.values()))
    kind: Literal["missed-win", "mistake"] = "mistake"
    if lost_win and (win := solve(state, seat, _PROOF).moves):
        kind, best = "missed-win", Plan(win, 1.0, wins=True)
    left = by_move[played]
    points = round(100 * (best.chance - left.chance))
    if left.wins or best.moves[0] == played or (kind == "mistake" and points < _LEAST_MISTAKE):
        return None
    return {
        "kind": kind,
        "step": decision.step,
        "turn": state.turn,
        "seat": seat,
        "points": points,
        "mistake": {
            "played": _action(state, decision.move),
            "better": list(_shown(state, best.moves)),
            "reason": reason_for(known, seat, best),
        },
    }


def _first_copy(state: State, move: int) -> int:
    """The same move with the first copy of its card, which is the one that searches try."""
    hand = state.sides[state.active].hand

    def meaning(each: int) -> object:
        if each & TYPE_MASK > EVOLVE:
            return each
        return each & TYPE_MASK, hand[place_of(each)].card, target_of(each), second_of(each)

    return next(m for m in distinct_moves(state, state.active) if meaning(m) == meaning(move))


def _action(state: State, move: int) -> DuelAction:
    return cast(DuelAction, encode(state, state.waiting_on(), move))


def _shown(start: State, moves: list[int]) -> Iterator[ShownMove]:
    """A plan was made blind, so it fits the real duel only up to its first surprise."""
    state, seat = start.clone(), start.active
    for place, move in enumerate(moves):
        if state.surprises or move not in actions(state, seat) or (place and move == END_TURN):
            return
        yield {"view": view(state, seat), "action": _action(state, move)}
        play(state, move, None)


def _swings(record: Record) -> list[TurningPoint]:
    """The turns that moved the plot most, largest first. The winning blow is no turning point."""
    percent = curve(record)
    found: list[TurningPoint] = []
    for turn, grouped in groupby(range(len(percent) - 1), lambda step: record.states[step].turn):
        steps = list(grouped)
        moved = percent[steps[-1] + 1] - percent[steps[0]]
        if abs(moved) >= _LEAST_SWING and record.states[steps[-1] + 1].phase != OVER:
            found.append(
                {
                    "kind": "swing",
                    "step": max(steps, key=lambda at: (percent[at + 1] - percent[at]) * moved),
                    "turn": turn,
                    "seat": int(moved < 0),
                    "points": abs(moved),
                    "mistake": None,
                }
            )
    return sorted(found, key=lambda point: -point["points"])
