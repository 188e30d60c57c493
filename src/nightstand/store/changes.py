"""What one commit writes for a table, as plain values that a table's model can make."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class StoredInput(NamedTuple):
    """One row of a round's input log."""

    round: int
    key: bytes
    """Unique in its round: a second input with this key is not stored."""
    number: int
    entry: bytes


class Change(NamedTuple):
    """All that one commit writes for a table."""

    code: str
    version: int
    """The version that it was made from."""
    due_at: int | None
    at: int
    room: bytes | None
    """None keeps what is stored."""
    play: bytes | None
    inputs: Sequence[StoredInput]
    blobs: Mapping[str, bytes]
    """Large things that a move does not change, by name."""
