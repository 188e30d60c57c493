"""What the host's page is told."""

from typing import Literal

from typing_extensions import TypedDict

from nightstand.store.directory import ShelfSummary


class LiveTable(TypedDict):
    """A table that has changed lately."""

    code: str
    game: str
    status: Literal["lobby", "playing", "over"]
    people: list[str]
    changed_at: int


class HostView(TypedDict):
    """`GET /_page/host`."""

    shelves: list[ShelfSummary]
    tables: list[LiveTable]


__all__ = ["HostView"]
