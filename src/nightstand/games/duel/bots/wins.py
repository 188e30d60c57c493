"""Finding a win within the turn."""

from typing import Final

from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.greedy import FACES, best_move, distinct_moves, ends_turn, tried
from nightstand.games.duel.bots.lines import ANY_MOVE, Line, by_score, extended, is_over_for, key_of
from nightstand.games.duel.cards.codes import PIERCE
from nightstand.games.duel.rules.moves import (
    ATTACK,
    EVOLVE,
    TYPE_MASK,
    actions,
    place_of,
    target_of,
)
from nightstand.games.duel.rules.state import HITS_TO_LOSE, OVER, State

_WIDTH: Final = 200
_DIGGING_DEPTH: Final = 3
"""From this many moves on, a line may fetch cards from the deck or Limbo, and still attack."""


def quick_win(state: State, seat: int, evaluator: Evaluator) -> int:
    """The first move of a win in one or two moves, or -1."""
    line = winning_line(state, seat, evaluator, 2, _WIDTH)
    return line[0] if line else -1


def sensible_move(state: State, seat: int, evaluator: Evaluator) -> int:
    """The move that `normal` makes: a quick win, or else the one that gains most."""
    win = quick_win(state, seat, evaluator)
    return win if win >= 0 else best_move(state, seat, evaluator)


def winning_line(
    state: State, seat: int, evaluator: Evaluator, depth: int, width: int, first: int = ANY_MOVE
) -> list[int]:
    """The shortest win in at most `depth` moves that needs no luck, or an empty list.

    Answers to a move's choices are listed, but not counted. Of each length, only the `width`
    likeliest lines go on. A line that risks a face-down Trap is taken only if there is no other.
    """
    if state.active != seat or not _within_reach(state, seat, depth):
        return []
    risky: list[int] = []
    seen: set[int] = set()
    lines = [Line([], state)]
    for left in range(depth - 1, -1, -1):
        longer: list[Line] = []
        for line in lines:
            for move in _worth_trying(line.state, seat, left):
                if evaluator.budget < 0:
                    return risky
                if not line.moves and first not in (ANY_MOVE, move):
                    continue
                for each in extended(line, seat, move, evaluator, left <= 1):
                    if each.state.winner == seat or each.gambles:
                        if not _always_wins(state, seat, each, evaluator):
                            if left and not is_over_for(each.state, seat):
                                longer.append(each)
                        elif not _risks_a_trap(line.state, each, move):
                            return each.moves
                        elif not risky:
                            risky = each.moves
                    elif left and not is_over_for(each.state, seat):
                        key = key_of(each.state) if left > 1 else -len(seen) - 1
                        if key not in seen:
                            seen.add(key)
                            longer.append(each)
        lines = _likeliest(longer, seat, evaluator, width)
    return risky


def _likeliest(lines: list[Line], seat: int, evaluator: Evaluator, width: int) -> list[Line]:
    if len(lines) > width:
        for line in lines:
            line.score = float(evaluator.score(line.state, seat))
        lines.sort(key=by_score)
    return lines[:width]


def _hits_to_go(state: State, seat: int) -> int:
    """The hits that are still needed, if all that the cards in play could land do land."""
    enemy = state.sides[1 - seat]
    needed = HITS_TO_LOSE - enemy.hits - (0 if enemy.deck else 1)
    for side in state.sides:
        for creature in side.creatures:
            needed -= creature.card.later_hits
            for equip in creature.equips:
                needed -= equip.card.later_hits
        for trick in side.tricks:
            needed -= trick.piece.card.later_hits
        for piece in side.standing:
            needed -= piece.card.later_hits
    for piece in state.sides[seat].traps:
        needed -= piece.card.hits
    for piece in state.sides[seat].limbo:
        if piece.card.hits and piece.card.placeable and _may_revive(state, seat):
            needed -= piece.card.hits
    for task in state.tasks:
        needed -= task.source.card.hits
    return needed if state.field is None else needed - state.field.card.later_hits


def _may_revive(state: State, seat: int) -> bool:
    side = state.sides[seat]
    cards = state.setting.decks[seat] + [piece.card for piece in side.hand + list(side.standing)]
    return len([card for card in cards if card.revives]) > 0


def _within_reach(state: State, seat: int, depth: int) -> bool:
    """Counts hits generously, so that most turns need no search at all."""
    needed, held, total, most = _hits_to_go(state, seat), 0, 0, 0
    for piece in state.sides[seat].hand:
        held += piece.card.hits
    if held + 1 >= needed:
        return True
    for card in state.setting.decks[seat]:
        total += card.hits
        most = max(most, card.hits)
    # Two moves can fetch a card and play it, but not attack as well.
    return total + 1 >= needed if depth >= _DIGGING_DEPTH else most + held >= needed


def _worth_trying(state: State, seat: int, left: int) -> list[int]:
    """The open moves, without those that could land no last hit where only that would do."""
    needed = _hits_to_go(state, seat)
    if needed <= 0 or state.choice is not None:
        return distinct_moves(state, seat)
    side = state.sides[seat]
    moves: list[int] = []
    for move in distinct_moves(state, seat):
        if move & TYPE_MASK == ATTACK:
            pierces = side.creatures[place_of(move)].traits & PIERCE != 0
            worth = needed == 1 and (pierces or target_of(move) == 0)
        elif left:
            worth = not ends_turn(move)
        else:
            worth = move & TYPE_MASK <= EVOLVE and side.hand[place_of(move)].card.hits >= needed
        if worth:
            moves.append(move)
    return moves


def _risks_a_trap(before: State, line: Line, move: int) -> bool:
    traps = before.sides[1 - before.active].traps
    return len(traps) > 0 and line.surprises > 0 and target_of(move) != 0


def _always_wins(start: State, seat: int, line: Line, evaluator: Evaluator) -> bool:
    if line.state.winner != seat:
        return False
    for face in range(FACES if line.gambles else 0):
        state = start.clone()
        state.rigged = face
        for move in line.moves:
            if state.phase != OVER and move in actions(state, seat):
                state = tried(state, move, evaluator)
        if state.winner != seat:
            return False
    return True
