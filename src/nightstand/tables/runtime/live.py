"""What one process holds of a table: a cached version, and who is watching it here."""

import asyncio
from typing import Protocol

from nightstand.tables.model.table import Table
from nightstand.tables.runtime.clock import PlayClock


class Watcher(Protocol):
    """Something that follows a table, such as a socket."""

    def table_changed(self) -> None:
        """Called after each new version. It must not wait, and must not raise."""

    def table_gone(self) -> None:
        """Called when the table has been deleted."""


class Heard:
    """When a person's last heartbeat came."""

    __slots__ = ("at", "had_socket", "stored_at")

    def __init__(self) -> None:
        self.at = 0
        self.had_socket = False
        self.stored_at = 0
        """The latest `at` that the database is known to have."""


class LiveTable:
    """A table in this process: its latest known version, lock, timer and watchers."""

    __slots__ = (
        "address",
        "clock",
        "heard",
        "loaded_at",
        "look_again_at",
        "table",
        "timer",
        "turn",
        "used_at",
        "watchers",
        "working",
    )

    def __init__(self, table: Table, clock: PlayClock) -> None:
        self.table = table
        self.clock = clock
        self.address = ""
        """The first address to call this table here. Its bots' jobs count against it."""
        self.turn = asyncio.Lock()
        """Queues this process's changes. Between processes, the version check decides."""
        self.watchers: list[Watcher] = []
        self.loaded_at = self.used_at = clock.now()
        self.timer: asyncio.TimerHandle | None = None
        self.working = False
        """Whether the scheduler is playing its deadline or a bot's turn."""
        self.heard: dict[int, Heard] = {}
        self.look_again_at = 0
        """When to ask the database again about people who are silent here."""

    def adopt(self, table: Table) -> None:
        """Takes this version if it is newer, and tells the watchers."""
        if table.version > self.table.version:
            self.table = table
            self.tell_watchers()

    def tell_watchers(self) -> None:
        """Has each watcher look at the table again."""
        for watcher in self.watchers[:]:
            watcher.table_changed()
