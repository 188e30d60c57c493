"""Whose device records a round. The table knows only that; no sound ever reaches it."""

from nightstand.engine.refusal import RefusedError
from nightstand.tables.model.records import Person, Room
from nightstand.tables.model.transaction import TableTransaction


def recorder_of(room: Room) -> Person | None:
    """None also once they have left."""
    person = None if room.recorder is None else room.person(room.recorder)
    return None if person is None or person.left else person


def start_recording(transaction: TableTransaction, person: Person) -> None:
    """One device records at a time, but one that is away can be replaced."""
    if transaction.game.capabilities.telling is None:
        raise RefusedError("nothing-to-record")
    other = recorder_of(transaction.room)
    if other is not None and other.id != person.id and not other.away:
        raise RefusedError("recorder-taken")
    transaction.edit_room().recorder = person.id


def stop_recording(transaction: TableTransaction, person: Person) -> None:
    """Only the recorder can say that it has stopped, or the sign could lie."""
    if transaction.room.recorder == person.id:
        transaction.edit_room().recorder = None
