"""The ways to play a turn, each scored by the position that it leaves."""

from typing import Final

from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert.network import Valuer
from nightstand.games.duel.bots.greedy import FACES, distinct_moves, tried, try_move
from nightstand.games.duel.bots.lines import ANY_MOVE, Line, by_score, extended, is_over_for, key_of
from nightstand.games.duel.bots.wins import sensible_move
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import OVER, State

_LONGEST: Final = 12
_COST_OF_A_MOVE: Final = 0.00001
"""Of lines that are as good, the shorter is taken, so a bot never plays round in circles."""


def turn_lines(state: State, valuer: Valuer, width: int, first: int = ANY_MOVE) -> list[Line]:
    """Whole turns that end in different positions, best first, by a beam search.

    A line stops short at a coin or a die, and is scored by the average of what may follow.
    """
    seat, evaluator = valuer.seat, valuer.evaluator
    ended: list[Line] = []
    seen: set[int] = set()
    lines = [Line([], state)]
    for _ in range(_LONGEST):
        longer: list[Line] = []
        for line in lines:
            free = len(line.moves) > 0 or first == ANY_MOVE
            # Backwards, so that ending the turn is scored before any budget runs out.
            for move in distinct_moves(line.state, seat)[::-1] if free else [first]:
                if evaluator.budget < 0 and ended:
                    break
                for each in extended(line, seat, move, evaluator):
                    if each.gambles:
                        each.moves = [*line.moves, move]
                        each.score = _gamble(line.state, move, valuer)
                        ended.append(each)
                    elif _is_new(seen, each.state):
                        if is_over_for(each.state, seat):
                            each.score = valuer.chance(each.state)
                            ended.append(each)
                        else:
                            longer.append(each)
        lines = _next_beam(longer, valuer, width)
        if not lines or evaluator.budget < 0:
            break
    if not ended:
        ended = lines or [Line([actions(state, seat)[0] if first == ANY_MOVE else first], state)]
    for line in ended:
        line.score -= _COST_OF_A_MOVE * float(len(line.moves))
    ended.sort(key=by_score)
    return ended


def _is_new(seen: set[int], state: State) -> bool:
    before = len(seen)
    seen.add(key_of(state))
    return len(seen) > before


def _next_beam(lines: list[Line], valuer: Valuer, width: int) -> list[Line]:
    if len(lines) > width:
        for line in lines:
            line.score = valuer.chance(line.state)
        lines.sort(key=by_score)
    # A position keeps the first order of moves that reaches it. Drawing early is the better one.
    kept = lines[:width]
    return [line for line in kept if line.surprises] + [line for line in kept if not line.surprises]


def _gamble(state: State, move: int, valuer: Valuer) -> float:
    """The chance of winning after a move that tosses or rolls, if the turn goes on greedily."""
    total = 0.0
    chances: dict[int, float] = {}
    rigged = state.clone()
    for face in range(FACES):
        rigged.rigged = face
        after = tried(rigged, move, valuer.evaluator)
        key = key_of(after)
        if key not in chances:
            while not is_over_for(after, valuer.seat) and valuer.evaluator.budget >= 0:
                _greedy_step(after, valuer.evaluator)
            chances[key] = valuer.chance(after)
        total += chances[key]
    return total / FACES


def _greedy_step(state: State, evaluator: Evaluator) -> None:
    """Makes the move that `normal` would."""
    try_move(state, sensible_move(state, state.waiting_on(), evaluator), evaluator)


def chance_after_reply(world: State, moves: list[int], valuer: Valuer, turns: int) -> float:
    """Follows a line in a sampled duel as far as it fits, and plays on greedily for some turns.

    Returns the average chance after the reply and after each later turn: an early one has less
    luck in it, and a late one less of the network's error. It means nothing once out of budget.
    """
    seat, evaluator = valuer.seat, valuer.evaluator
    state = world.clone()
    for move in moves:
        while state.waiting_on() == 1 - seat and state.choice is not None and evaluator.budget >= 0:
            _greedy_step(state, evaluator)
        if state.turn != world.turn or move not in actions(state, seat):
            break
        try_move(state, move, evaluator)
    total = 0.0
    for last in range(world.turn + 2, world.turn + turns + 1):
        while state.phase != OVER and (state.turn < last or state.choice is not None):
            if evaluator.budget < 0:
                return 0.5
            _greedy_step(state, evaluator)
        total += valuer.chance(state)
    return total / float(turns - 1)
