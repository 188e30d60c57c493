"""Writing an archive: every item of every kind, then each round with its files."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from typing import Annotated

import msgspec
from msgspec.structs import replace

from nightstand.engine.refusal import RefusedError
from nightstand.jobs import Jobs
from nightstand.shelf.archive.format import (
    PART_BYTES,
    PART_RECORDS,
    Id,
    Position,
    Record,
    Time,
    write_part,
)
from nightstand.shelf.archive.links import relinked, stand_ins
from nightstand.shelf.pictures import PICTURE
from nightstand.shelf.players import PLAYER
from nightstand.store.history import LATEST, History
from nightstand.store.shelves import Shelf, ShelfEntry


class ExportCursor(msgspec.Struct, frozen=True):
    """What has been written so far. An export begins from the default."""

    position: Position = Position()
    version: int = 0
    """The shelf's, when the export began."""
    items: Annotated[int, msgspec.Meta(ge=0)] = 0
    round: tuple[Time, Id] | None = None
    """When the latest round finished, and its id."""
    file: str = ""
    """The name of the latest of that round's files."""


async def export_part(
    shelf: Shelf, history: History, cursor: ExportCursor, jobs: Jobs
) -> tuple[bytes, ExportCursor | None]:
    """The file's next bytes, and the cursor for the part after them, or None at its end.

    Items refer to each other, so it refuses to go on if they changed while they were written.
    """
    draft = await shelf.draft()
    if not cursor.position.offset:
        cursor = ExportCursor(version=draft.version)
    entries = sorted(draft.entries(), key=_order)
    at_items, records, size, last = cursor.round is None, [], 0, True
    async with aclosing(_records(shelf, entries, history, cursor)) as remaining:
        async for record, after in remaining:
            records.append(record)
            cursor, size = after, size + len(record.body)
            if size >= PART_BYTES or len(records) >= PART_RECORDS:
                last = False
                break
    if at_items and await shelf.version() != cursor.version:
        raise RefusedError("archive-shelf-changed")
    data, position = await jobs.run(_written, records, stand_ins(entries), cursor.position, last)
    return data, None if last else replace(cursor, position=position)


def _order(entry: ShelfEntry) -> tuple[bool, bool, str, str]:
    """Pictures and players come first, since other items name them."""
    return entry.kind != PICTURE, entry.kind != PLAYER, entry.kind, entry.id


async def _records(
    shelf: Shelf, entries: list[ShelfEntry], history: History, cursor: ExportCursor
) -> AsyncGenerator[tuple[Record, ExportCursor], None]:
    """Each record after the cursor, with the cursor after it."""
    for entry in entries[cursor.items :] if cursor.round is None else ():
        cursor = replace(cursor, items=cursor.items + 1)
        if item := await shelf.get(entry.kind, entry.id):
            facts = item.kind, item.id, item.changed_at, item.label, item.body
            yield Record("picture" if item.kind == PICTURE else "item", *facts), cursor
    # Files are reached only through their round, so those of a round in play stay unheard.
    while True:
        if cursor.round:
            at, round_id = cursor.round
            for name in sorted(each.name for each in await history.files(round_id)):
                if name > cursor.file and (file := await history.file(round_id, name)):
                    cursor = replace(cursor, file=name)
                    yield Record("file", "file", name, at, file.label, file.body), cursor
        older = await history.page(before=cursor.round or LATEST, limit=1)
        if not older:
            return
        if kept := await history.get(older[0].id):
            cursor = replace(cursor, round=(kept.finished_at, kept.id), file="")
            yield (
                Record("round", kept.game, kept.id, kept.finished_at, kept.label, kept.body),
                cursor,
            )


def _written(
    records: Sequence[Record], swaps: Mapping[str, str], position: Position, last: bool
) -> tuple[bytes, Position]:
    return write_part([relinked(record, swaps) for record in records], position, last)
