"""Play time: the clock of games, leases and presence, which runs only while people can play.

It is counted by the monotonic timer, so setting the computer's clock does not move it. Each
process stores its reading every tick and catches up with the others', so it stands still only
when no process can reach the database, and a restart carries on from the last reading.
"""

import time
from typing import Final

from nightstand.store.clock import ClockStore, Reading

TICK_SECONDS: Final = 0.5
GRACE_MS: Final = 2000
"""After so long with no tick, the process was suspended or its database is away."""
DRIFT_MS: Final = 100
"""A smaller change of the lag is ignored, so that a published deadline stays the same."""


def epoch_ms() -> int:
    """The computer's clock, which may be set to anything at any moment."""
    return time.time_ns() // 1_000_000


def monotonic_ms() -> int:
    """A timer that is never set. Whether it counts a suspend depends on the system."""
    return time.monotonic_ns() // 1_000_000


class PlayClock:
    """One process's play time, in ms. It starts as the epoch time, and never goes back."""

    def __init__(self, store: ClockStore) -> None:
        self._store = store
        self._now = epoch_ms()
        self._read_at = monotonic_ms()
        self._ticked_at: int | None = None
        """None until `start`: a clock that nobody ticks never stalls."""
        self._lag = self._stored_lag = 0
        self._seen: Reading | None = None

    @property
    def stalled(self) -> bool:
        """Whether it stands still until its next tick."""
        return self._ticked_at is not None and monotonic_ms() - self._ticked_at > GRACE_MS

    def now(self) -> int:
        """The play time. Of a stall, only the part in which it was being read is counted."""
        read_at = monotonic_ms()
        if self._ticked_at is None or read_at - self._ticked_at <= GRACE_MS:
            self._now += read_at - self._read_at
        self._read_at = read_at
        return self._now

    def lag(self) -> int:
        """What to add to a play time to give it as epoch time, as the API does."""
        now = self.now()
        lag = epoch_ms() - now
        if abs(lag - self._lag) > DRIFT_MS:
            self._lag = lag
        return self._lag

    def catch_up(self, play_ms: int) -> None:
        """Moves on to a time that another process has reached."""
        self._now = max(self.now(), play_ms)

    async def start(self) -> None:
        """Carries on from what is stored. Time since then counts only if nothing waited for it."""
        last = self._seen = await self._store.latest_of_others()
        reached = max(await self._store.latest_activity(), last.play_ms if last else 0)
        waiting = await self._store.anything_due()
        self._lag = self._stored_lag = last.lag_ms if last else 0
        self._now = reached if waiting else max(reached, epoch_ms() - self._lag)
        self._read_at = self._ticked_at = monotonic_ms()

    async def recover(self) -> None:
        """After a stall, catches up with any process that played on. Await it before a change."""
        if self.stalled:
            await self._follow_others()

    async def _follow_others(self) -> None:
        other = await self._store.latest_of_others()
        if other is None or other == self._seen:
            return
        self._seen = other
        # Its reading is up to a tick old. If the computers' clocks agree, they tell how old.
        present = epoch_ms() - other.lag_ms
        self.catch_up(present if 0 <= present - other.play_ms <= GRACE_MS else other.play_ms)
        if abs(self.lag() - other.lag_ms) <= DRIFT_MS:
            self._lag = min(self._lag, other.lag_ms)

    async def tick(self, in_use: bool) -> None:
        """Lets the clock run on if the database answers. An idle server writes nothing."""
        await self._follow_others()
        lag = self.lag()
        if in_use or lag != self._stored_lag or await self._store.anything_due():
            await self._store.put(Reading(self.now(), lag))
            self._stored_lag = lag
        self.now()
        self._ticked_at = self._read_at
