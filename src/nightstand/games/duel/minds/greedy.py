"""Looking one move ahead: play whatever gains most, and when nothing does, attack."""

from typing import Final

from nightstand.games.duel.cards.compiled import UNKNOWN
from nightstand.games.duel.minds.judge import WIN, Judge
from nightstand.games.duel.moves import (
    ATTACK,
    END_TURN,
    EVOLVE,
    TYPE_MASK,
    actions,
    place_of,
)
from nightstand.games.duel.rules import play
from nightstand.games.duel.state import OVER, State

_BLIND_DRAWS: Final = 4
_CHOICES_WEIGHED: Final = 2
"""Choices in a row that are tried every way. Later ones take the first answer."""


def blindfolded(known: State, seat: int) -> State:
    """Lays unknown cards on the seat's deck, so that a look ahead draws nothing in particular."""
    state = known.clone()
    deck = state.sides[seat].deck
    deck.extend([UNKNOWN] * min(_BLIND_DRAWS, len(deck)))
    return state


def distinct_moves(state: State, seat: int) -> list[int]:
    """The open moves, without those that only play another copy of a card."""
    hand = state.sides[seat].hand
    moves: list[int] = []
    for move in actions(state, seat):
        if move & TYPE_MASK <= EVOLVE:
            place = place_of(move)
            first = 0
            while hand[first].card is not hand[place].card:
                first += 1
            if first != place:
                continue
        moves.append(move)
    return moves


def ends_turn(move: int) -> bool:
    return move & TYPE_MASK in (ATTACK, END_TURN)


def score_after(state: State, seat: int, move: int, judge: Judge, choices: int) -> int:
    after = state.clone()
    play(after, move, None)
    while after.choice is not None:
        chooser = after.choice.seat
        answers = actions(after, chooser)
        if chooser == seat and choices:
            best = -WIN
            for answer in answers:
                best = max(best, score_after(after, seat, answer, judge, choices - 1))
            return best
        play(after, answers[0], None)
    return judge.score(after, seat)


def ranked_moves(state: State, seat: int, judge: Judge) -> list[int]:
    """`best_move` first, then the rest by their score."""
    best = best_move(state, seat, judge)
    others = [move for move in distinct_moves(state, seat) if move != best]
    scored = [(-score_after(state, seat, move, judge, _CHOICES_WEIGHED), move) for move in others]
    return [best] + [move for _, move in sorted(scored)]


def best_move(state: State, seat: int, judge: Judge) -> int:
    moves = distinct_moves(state, seat)
    if len(moves) == 1:
        return moves[0]
    best, to_beat = -1, -2 * WIN
    if state.choice is None:
        to_beat = judge.score(state, seat)
    for move in moves:
        if not ends_turn(move):
            score = score_after(state, seat, move, judge, _CHOICES_WEIGHED)
            if score > to_beat:
                best, to_beat = move, score
    if best >= 0:
        return best
    best = moves[-1]
    to_beat = -2 * WIN
    for move in moves:
        if ends_turn(move):
            score = score_after(state, seat, move, judge, _CHOICES_WEIGHED)
            if score > to_beat:
                best, to_beat = move, score
    return best


def play_out(world: State, seat: int, move: int, judge: Judge, turns: int) -> int:
    """The score once `move` is played and both sides have gone on greedily for some turns."""
    state = world.clone()
    last = state.turn + turns
    play(state, move, None)
    while state.phase != OVER and (state.turn < last or state.choice is not None):
        play(state, best_move(state, state.waiting_on(), judge), None)
    return judge.score(state, seat) - judge.score(state, 1 - seat)
