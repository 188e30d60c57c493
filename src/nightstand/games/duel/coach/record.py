"""A saved duel as the coach reads it: the state on each board, and the moves that stood."""

from dataclasses import dataclass, field
from typing import NamedTuple

from nightstand.engine.inputs import resolve
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import rules_of, steps
from nightstand.engine.saved_file import parse_saved
from nightstand.games.duel.game import GAME
from nightstand.games.duel.output.action_json import ACTION_TYPES
from nightstand.games.duel.output.replay.frames import MAX_FRAMES
from nightstand.games.duel.puzzles.position import is_between_moves
from nightstand.games.duel.rules.state import State


class Decision(NamedTuple):
    """A move that was made freely, and not in answer to a card's question."""

    step: int
    """The frame just before it."""
    state: State
    move: int


@dataclass(slots=True)
class Record:
    """Both lists are empty for a duel that cannot be played again, and for a puzzle."""

    bots: list[str | None]
    """Each seat's level, or None for a person."""
    states: list[State] = field(default_factory=list)
    """One for each frame of the replay."""
    decisions: list[Decision] = field(default_factory=list)
    """Without those that were taken back."""

    def settled_at(self, step: int) -> State:
        """The state at this frame or, while a question is open there, before the move that asks."""
        if 0 <= step < len(self.states):
            for state in self.states[step::-1]:
                if is_between_moves(state):
                    return state
        raise BadInputError("coach-no-such-board")


def read_record(contents: bytes) -> Record:
    """Plays a saved file again. Raises `BadInputError` if it is damaged."""
    saved = parse_saved(contents)
    if saved["game"] != GAME.name:
        raise BadInputError("duel-replay-other-game")
    record = Record([seat.get("bot") for seat in saved["seats"]])
    rules = rules_of(GAME, saved)
    if rules is None:
        return record
    played = steps(rules, saved)
    state, _ = next(played)
    if state.setting.puzzle:
        return record
    record.states.append(state.clone())
    before = record.states[0]
    for entry, (state, events) in zip(saved["inputs"], played, strict=True):
        if entry["kind"] != "move":
            continue
        action, seat = entry["action"], entry["seat"]
        if any(event.public["type"] == "took_back" for event in events):
            del record.decisions[-1:]
        elif is_between_moves(before) and action["type"] in ACTION_TYPES:
            move = resolve(rules, before, seat, action)
            record.decisions.append(Decision(len(record.states) - 1, before, move))
        before = state.clone()
        if events:
            record.states.append(before)
        if len(record.states) > MAX_FRAMES:
            raise BadInputError("duel-replay-too-long", limit=MAX_FRAMES)
    return record
