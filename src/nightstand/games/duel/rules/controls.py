"""What the people at a duel may do besides play: concede, take back, consent and skip."""

from nightstand.engine.events import Sink
from nightstand.engine.game import HOST
from nightstand.games.duel.output import events
from nightstand.games.duel.rules.moves import (
    ALLOW_TAKE_BACK,
    ATTACK,
    CONCEDE,
    REFUSE_TAKE_BACK,
    SET_TRAP,
    SKIP,
    TAKE_BACK,
)
from nightstand.games.duel.rules.state import OVER, Earlier, State


def controls(state: State, seat: int) -> list[int]:
    """The controls that are open to this seat, or to the host."""
    control = state.control
    if state.phase == OVER:
        return []
    if seat == HOST:
        return [SKIP] if control.away >> state.waiting_on() & 1 else []
    if seat == state.active:
        return [TAKE_BACK, CONCEDE] if control.earlier and not control.asking else [CONCEDE]
    return [ALLOW_TAKE_BACK, REFUSE_TAKE_BACK, CONCEDE] if control.asking else [CONCEDE]


def before_action(state: State, seat: int, kind: int) -> None:
    """Withdraws any request to take back, and remembers the board before a person's move."""
    control = state.control
    control.asking = False
    if kind < ATTACK and control.people >> seat & 1:
        before = state.clone()
        before.clear_undo()
        control.earlier = (*control.earlier, Earlier(before, face_up=kind != SET_TRAP))


def answer_take_back(state: State, seat: int, kind: int, sink: Sink) -> None:
    """Plays a request to take back, or its answer. Only a face-up move needs consent."""
    control = state.control
    latest = control.earlier[-1]
    control.asking = kind == TAKE_BACK and latest.face_up and control.people >> (1 - seat) & 1 != 0
    if control.asking:
        events.news(sink, "take_back_asked", seat)
    elif kind == REFUSE_TAKE_BACK:
        state.clear_undo()
        events.news(sink, "take_back_refused", seat)
    else:
        state.take_board_of(latest.state)
        state.decisions += 1
        control.earlier = control.earlier[:-1]
        events.news(sink, "took_back", state.active)


def notify(state: State, seat: int, notice: str) -> None:
    """Records that a seat is away or back, or has passed to a person or a bot."""
    control = state.control
    bit = 1 << seat
    control.away = control.away | bit if notice == "away" else control.away & ~bit
    if notice == "person":
        control.people |= bit
    elif notice == "bot":
        control.people &= ~bit
        control.asking = False
        if seat == state.active:
            state.clear_undo()
