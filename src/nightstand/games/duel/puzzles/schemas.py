"""What the page is told of puzzles."""

from typing import Literal

from typing_extensions import TypedDict


class PuzzleEntry(TypedDict):
    """One puzzle on the path."""

    id: str
    moves: int
    """The length of its shortest solution."""
    picture: str
    """Of a creature that stands in the way, which gives nothing away."""
    solved: bool


class PuzzlePath(TypedDict):
    """`GET /_page/duel/puzzles`: all that one player may try, and what they have solved."""

    puzzles: list[PuzzleEntry]
    own: list[PuzzleEntry]
    """The latest first."""
    daily: str


class PuzzleHint(TypedDict):
    """The way to a win from where the table stands. The page tells it in steps."""

    moves: int
    """How many are still needed, or 0 if no sure win was found."""
    complete: bool
    """False if the search gave up, so that a win may yet be there."""
    last_hit: Literal["attack", "pierce", "effect"] | None
    action: int | None
    """The place of the next one among the seat's listed actions."""


__all__ = ["PuzzleHint", "PuzzlePath"]
