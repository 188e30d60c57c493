"""What the page is told about decks."""

from typing import NotRequired

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message


class Unknown(TypedDict):
    """A line whose card or count its owner must pick."""

    name: str
    count: int
    nearest: list[str]
    """Card ids, the likeliest first."""
    count_unclear: NotRequired[bool]
    """The name is that of the one card in `nearest`, and only the count is in doubt."""


class Finding(TypedDict):
    """A problem or a note."""

    line: int | None
    message: str
    """`words` in English."""
    words: Message
    unknown: NotRequired[Unknown]


class Imported(TypedDict):
    """What was read from a list, before the deck rules are applied."""

    name: str
    cards: dict[str, int]
    problems: list[Finding]
    notes: list[Finding]


__all__ = ["Finding", "Imported"]
