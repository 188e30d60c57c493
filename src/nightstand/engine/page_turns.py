"""When a game's pages were told, so that a recording of the room can be cut into them."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

TimedEvent: TypeAlias = tuple[int, Mapping[str, Any]]
"""The play time of an input, and the public form of one of its events."""


class Telling(NamedTuple):
    """A round's telling so far."""

    turns: list[tuple[int, str | None]]
    """Each play time at which a page began, with its id in the keepsake's book, or None."""
    ended: bool
    """No more pages will be told."""
