"""Looking one move ahead: play whatever gains most, and when nothing does, attack."""

from typing import Final

from nightstand.games.duel.bots.evaluator import WIN, Evaluator
from nightstand.games.duel.cards.compiled import UNKNOWN
from nightstand.games.duel.rules.moves import (
    ATTACK,
    END_TURN,
    EVOLVE,
    TYPE_MASK,
    actions,
    place_of,
)
from nightstand.games.duel.rules.state import OVER, State
from nightstand.games.duel.rules.turn import play

FACES: Final = 6
"""The values of `State.rigged`, which between them cover a coin, a die or a random target."""
_BLIND_DRAWS: Final = 4
_ENOUGH_DECK: Final = 14
CHOICES_WEIGHED: Final = 2
"""Choices in a row that are tried every way. Later ones take the first answer."""


def blindfolded(known: State, seat: int) -> State:
    """Lays unknown cards on the seat's deck, so that a look ahead draws nothing in particular."""
    state = known.clone()
    deck = state.sides[seat].deck
    deck.extend([UNKNOWN] * min(_BLIND_DRAWS, len(deck)))
    return trim(state, seat)


def trim(state: State, seat: int) -> State:
    """Drops what no look ahead reads, since copying piles is most of a search's work."""
    enemy = state.sides[1 - seat]
    enemy.deck = enemy.deck[-_ENOUGH_DECK:]
    enemy.played = []
    state.sides[seat].played = []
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


def _likely_moves(state: State, seat: int, evaluator: Evaluator) -> list[int]:
    """As `distinct_moves`, but a search of the deck is settled by the hand that it would give."""
    moves, choice, side = distinct_moves(state, seat), state.choice, state.sides[seat]
    if choice is None or choice.op is None or choice.op.asks_in != "deck" or not choice.options:
        return moves
    best = moves[evaluator.best_to_hold(side, choice.options)]
    return [best, moves[-1]] if len(side.deck) <= _BLIND_DRAWS else [best]


def ends_turn(move: int) -> bool:
    """Whether this move is the last of its turn."""
    return move & TYPE_MASK in (ATTACK, END_TURN)


def try_move(state: State, move: int, evaluator: Evaluator) -> None:
    """Plays a move in thought, and charges it to the budget."""
    state.effects_run = 0
    play(state, move, None)
    evaluator.budget -= 1 + state.effects_run


def tried(state: State, move: int, evaluator: Evaluator) -> State:
    """As `try_move`, on a copy."""
    after = state.clone()
    try_move(after, move, evaluator)
    return after


def score_after(state: State, seat: int, move: int, evaluator: Evaluator, choices: int) -> int:
    """The score once `move` is played, and the choices that it brings are made.

    If chance has a say, this is the average over the ways that it may fall.
    """
    after = tried(state, move, evaluator)
    if after.chances != state.chances and state.rigged < 0 and evaluator.budget >= 0:
        rigged, total = state.clone(), 0
        for face in range(FACES):
            rigged.rigged = face
            total += score_after(rigged, seat, move, evaluator, choices)
        return total // FACES
    while after.choice is not None and evaluator.budget >= 0:
        chooser = after.choice.seat
        answers = _likely_moves(after, chooser, evaluator)
        if chooser == seat and choices and (len(answers) > 1 or _luck_follows(after)):
            best = -WIN
            for answer in answers:
                best = max(best, score_after(after, seat, answer, evaluator, choices - 1))
                if evaluator.budget < 0:
                    break
            return best
        try_move(after, answers[0], evaluator)
    return evaluator.score(after, seat)


def _luck_follows(state: State) -> bool:
    return len(state.tasks) > 0 and state.tasks[0].script.lucky


def ranked_moves(state: State, seat: int, evaluator: Evaluator) -> list[int]:
    """`best_move` first, then the rest by their score."""
    best = best_move(state, seat, evaluator)
    scored: list[tuple[int, int]] = []
    for move in distinct_moves(state, seat):
        if move != best and evaluator.budget >= 0:
            scored.append((-score_after(state, seat, move, evaluator, CHOICES_WEIGHED), move))
    return [best] + [move for _, move in sorted(scored)]


def best_move(state: State, seat: int, evaluator: Evaluator) -> int:
    """The play that gains most, of those tried within the budget; or else the best attack."""
    moves = _likely_moves(state, seat, evaluator)
    if len(moves) == 1:
        return moves[0]
    best, to_beat = -1, -2 * WIN
    if state.choice is None:
        to_beat = evaluator.score(state, seat)
    for move in moves:
        if not ends_turn(move):
            score = score_after(state, seat, move, evaluator, CHOICES_WEIGHED)
            if score > to_beat:
                best, to_beat = move, score
            if evaluator.budget < 0:
                break
    if best >= 0:
        return best
    best = moves[-1]
    to_beat = -2 * WIN
    for move in moves:
        if ends_turn(move):
            score = score_after(state, seat, move, evaluator, CHOICES_WEIGHED)
            if score > to_beat:
                best, to_beat = move, score
    return best


def play_out(world: State, seat: int, move: int, evaluator: Evaluator, turns: int) -> int | None:
    """The score once `move` is played and both sides have gone on greedily for some turns.

    None if the budget runs out first.
    """
    state = world.clone()
    last = state.turn + turns
    try_move(state, move, evaluator)
    while state.phase != OVER and (state.turn < last or state.choice is not None):
        if evaluator.budget < 0:
            return None
        try_move(state, best_move(state, state.waiting_on(), evaluator), evaluator)
    return evaluator.score(state, seat) - evaluator.score(state, 1 - seat)
