"""Steps of a search through one seat's turn: a move with its choices, and a position's key."""

from typing import Final

from nightstand.games.duel.bots.evaluator import WIN, Evaluator
from nightstand.games.duel.bots.greedy import CHOICES_WEIGHED, tried
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import OVER, Creature, Side, State

ANY_MOVE: Final = -1
"""For a search that may start with whichever move it likes."""
_MODULUS: Final = 1099511627689
"""A prime just under 2**40, so that each product in a key fits a machine word."""
_MULTIPLIER: Final = 1000003


class Line:
    """Moves that one seat makes in a row, and where they lead."""

    def __init__(self, moves: list[int], state: State, gambles: bool = False) -> None:
        self.moves = moves
        self.state = state
        self.gambles = gambles
        """Chance had a part in `state`, so the same moves may lead elsewhere."""
        self.surprises = 0
        """How often it drew, searched, or risked a face-down Trap."""
        self.score = 0.0


def by_score(line: Line) -> float:
    """The sort key that puts the best line first."""
    return -line.score


def is_over_for(state: State, seat: int) -> bool:
    """Whether the duel has ended, or the other seat now has a free hand."""
    return state.phase == OVER or (state.choice is None and state.active != seat)


def extended(
    line: Line, seat: int, move: int, evaluator: Evaluator, only_hits: bool = False
) -> list[Line]:
    """The line with one more move, once for each way to answer the choices that it brings.

    With `only_hits`, a search of the deck tries its first card and those that can land a hit.
    """
    found: list[Line] = []
    _extend(found, line, seat, move, evaluator, CHOICES_WEIGHED, only_hits)
    return found


def _extend(
    found: list[Line],
    line: Line,
    seat: int,
    move: int,
    evaluator: Evaluator,
    choices: int,
    only_hits: bool,
) -> None:
    state = tried(line.state, move, evaluator)
    surprises = line.surprises + state.surprises
    while state.choice is not None and state.choice.seat != seat and evaluator.budget >= 0:
        state = _opponents_answer(state, seat, evaluator)
    longer = Line([*line.moves, move], state, line.gambles or state.chances != line.state.chances)
    longer.surprises = surprises
    choice = state.choice
    if choice is None or longer.gambles or evaluator.budget < 0:
        found.append(longer)
        return
    picky = only_hits and choice.op is not None and choice.op.asks_in == "deck"
    for place, answer in enumerate(actions(state, seat)):
        if (
            picky
            and place
            and (place == len(choice.options) or not choice.options[place].card.hits)
        ):
            continue
        _extend(found, longer, seat, answer, evaluator, choices - 1, only_hits)
        if choices <= 0 or evaluator.budget < 0:
            break


def _opponents_answer(state: State, seat: int, evaluator: Evaluator) -> State:
    worst, lowest = state, 9 * WIN
    for answer in actions(state, 1 - seat):
        after = tried(state, answer, evaluator)
        score = evaluator.score(after, seat)
        if worst is state or score < lowest:
            worst, lowest = after, score
        if evaluator.budget < 0:
            break
    return worst


def key_of(state: State) -> int:
    """A number that positions share when the same moves in another order reach them."""
    key = _mix(state.turn, state.winner + 1 + 4 * state.equips_played + 32 * int(state.placed))
    if state.setting.tricks_per_turn:
        key = _mix(key, state.tricks_played)
    if state.field is not None:
        key = _mix(key, state.field.card.digest)
    if state.choice is not None:
        key = _mix(key, state.decisions + len(state.tasks))
    return _side_key(_side_key(key, state.sides[0]), state.sides[1])


def _mix(key: int, number: int) -> int:
    return (key * _MULTIPLIER + number) % _MODULUS


def _side_key(key: int, side: Side) -> int:
    # Sums, since the order of a hand or a row does not matter.
    held = 0
    for piece in side.hand:
        held += piece.card.digest
    out = 0
    for piece in side.traps:
        out += piece.card.digest
    for trick in side.tricks:
        out += _mix(trick.piece.card.digest, trick.last_turn)
    for creature in side.creatures:
        out += _creature_key(creature)
    key = _mix(_mix(key, held), out)
    key = _mix(key, side.hits + 4 * len(side.deck) + 512 * len(side.limbo))
    return _mix(key, len(side.used) + 64 * len(side.seen))


def _creature_key(creature: Creature) -> int:
    worn = creature.card.digest * 3
    for equip in creature.equips:
        worn += equip.card.digest
    key = _mix(_mix(worn, creature.atk), creature.max_hp)
    key = _mix(_mix(key, creature.damage), creature.armor * 256 + creature.traits)
    key = _mix(key, creature.rests_through + 256 * creature.sleeps_through)
    key = _mix(key, creature.used_on + 256 * creature.equipped_on + 65536 * creature.arrived)
    # Without this product, swapping two creatures' damage would keep the sum of their keys.
    return key * (key % _MULTIPLIER + 1) % _MODULUS
