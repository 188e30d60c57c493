"""What the page is told of a shelf's history and its players."""

from typing_extensions import TypedDict

from nightstand.engine.keepsake import Result, Storybook
from nightstand.engine.schemas import Json, RefusalJson
from nightstand.shelf.players import Household


class KeepsakeEntry(TypedDict):
    """One finished round in a list, in the reader's language."""

    id: str
    game: str
    finished_at: int
    version: int
    title: str | None
    """None if it left no book."""
    cover: list[str]
    names: list[str]
    loadouts: list[Json | None]
    own: list[int]
    """The seats that this shelf's people played."""
    facts: Json


class KeepsakeView(KeepsakeEntry):
    """One finished round, opened."""

    book: Storybook | None


class HistoryPage(TypedDict):
    """`GET /_page/shelf/history`."""

    entries: list[KeepsakeEntry]
    more: str | None
    """The `before` that gives the next page."""


class HistoryRoom(TypedDict):
    """`GET /_page/shelf/history-room`."""

    rounds: int
    bytes: int
    allowance: int
    waiting: int
    """Finished rounds for which there is no room."""
    refusal: RefusalJson | None


class Series(TypedDict):
    """One deck's or one group's scores."""

    series: Json
    scores: list[list[int]]
    """Each score and how often it was made, the highest first."""


class ComparedResult(Result):
    """A score, beside its series."""

    best_before: int | None


class KeptRound(TypedDict):
    """`GET /_page/tables/{code}/keepsake`: what became of this round on the caller's shelf."""

    id: str | None
    """None if it is not there."""
    results: list[ComparedResult]
    refusal: RefusalJson | None


__all__ = [
    "HistoryPage",
    "HistoryRoom",
    "Household",
    "KeepsakeView",
    "KeptRound",
    "Series",
]
