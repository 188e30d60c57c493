"""The optional clock: each person's time for the whole duel, which grows with each of their turns.

It runs for whoever must decide, in play time. A bot's does not run, since its pauses are for show.
"""

from typing import Final

from nightstand.engine.events import Sink
from nightstand.games.duel import schemas
from nightstand.games.duel.rules import board
from nightstand.games.duel.rules.state import OVER, Clock, State

GRACE_MS: Final = 10_000
"""After the deal, for reaching the table and reading one's hand."""


def unstarted(seconds: int, increment_seconds: int) -> Clock:
    """A clock that has not started."""
    return Clock((seconds * 1000, seconds * 1000), increment_seconds * 1000, None, None, 1)


def update(state: State, now_ms: int) -> None:
    """After any input: charges the seat whose time was running, and starts the next one's."""
    clock = state.control.clock
    if clock is None:
        return
    since = now_ms + GRACE_MS if clock.since is None else clock.since
    left = list(clock.left)
    if clock.running is not None:
        left[clock.running] = max(0, left[clock.running] - max(0, now_ms - since))
    if state.turn > clock.turn:
        left[1 - state.active] += clock.increment
    seat = state.waiting_on()
    running = seat if state.phase != OVER and state.control.people >> seat & 1 else None
    state.control.clock = Clock(
        (left[0], left[1]), clock.increment, running, max(since, now_ms), state.turn
    )


def deadline(state: State) -> int | None:
    """When the running time is spent. A deal has no time, so the start is due at once."""
    clock = state.control.clock
    if clock is None or state.phase == OVER:
        return None
    if clock.since is None:
        return 0
    return None if clock.running is None else clock.since + clock.left[clock.running]


def expire(state: State, now_ms: int, sink: Sink) -> None:
    """Starts the clock, or ends the duel for the seat that has run out of time."""
    clock = state.control.clock
    if clock is not None and clock.running is not None:
        board.finish(state, 1 - clock.running, "time", sink)
    update(state, now_ms)


def view(state: State) -> schemas.ClockView | None:
    """What everyone sees of the clock."""
    clock = state.control.clock
    return None if clock is None else {"left": list(clock.left), "running": clock.running}
