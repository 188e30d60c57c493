"""Reading an archive, twice: first to check all of it and that it fits, and then to store it.

So a refused file changes nothing. Each part is checked again before it is stored, since the caller
holds the progress. An import that is cut off is finished by running it again.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from nightstand.engine.refusal import BadInputError
from nightstand.jobs import Jobs
from nightstand.shelf.archive import rounds
from nightstand.shelf.archive.format import (
    PART_BYTES,
    STAGES,
    Id,
    Part,
    Position,
    Record,
    damaged,
    read_part,
)
from nightstand.shelf.archive.kinds import ItemKind, check_id, for_own_player
from nightstand.shelf.archive.links import relinked, share_ids
from nightstand.shelf.pictures import PICTURE
from nightstand.store.history import History, HistoryTransaction
from nightstand.store.shelves import MEGABYTE, Put, Shelf, ShelfTransaction


class ImportProgress(msgspec.Struct, frozen=True):
    """How far an import is. It begins from the file's `size` alone."""

    size: Annotated[int, msgspec.Meta(ge=0)]
    phase: Literal["checking", "storing", "done"] = "checking"
    position: Position = Position()
    wanted: int = PART_BYTES
    """The next step takes so many bytes from the position's offset, or all that are left."""
    stage: int = 0
    round_id: Id | None = None
    added: int = 0
    """Records that were new."""
    copies: dict[str, Id] = {}
    """By `kind/id`: the id of a copy kept beside a changed item, or of a player of that name."""
    planned: list[tuple[Id, Id]] = []
    """While checking: the items that will be added."""
    growth: Annotated[int, msgspec.Meta(ge=0, lt=2**50)] = 0
    """While checking: the bytes that the items will add, and later those of the history."""


@dataclass(frozen=True)
class Importer:
    """Takes archives onto one shelf."""

    shelf: Shelf
    history: History
    kinds: Sequence[ItemKind]
    games: Collection[str]
    jobs: Jobs

    async def step(self, progress: ImportProgress, data: bytes) -> ImportProgress:
        """Checks or stores the bytes that `progress` asks for. A step may be repeated."""
        self._check_size(progress.size)
        left = progress.size - progress.position.offset
        if progress.phase == "done" or len(data) != min(progress.wanted, left):
            raise damaged()
        part = await self.jobs.run(_checked_part, data, progress, self.kinds, tuple(self.games))
        if part.records:
            stage = STAGES[part.records[0].section]
            if stage == STAGES["round"] != progress.stage:
                progress = replace(progress, growth=0, planned=[])
            merge = self._merge_history if stage == STAGES["round"] else self._merge_items
            progress = await merge(replace(progress, stage=stage), part.records)
        if part.wanted:
            return replace(progress, position=part.position, wanted=part.wanted)
        if progress.phase == "checking":
            return ImportProgress(progress.size, "storing")
        return replace(progress, phase="done", position=part.position)

    def _check_size(self, size: int) -> None:
        """Refuses at once what could never fit. A small record takes more room in a file."""
        room = self.shelf.shelves.quota.megabytes + self.history.histories.quota.megabytes
        if size > (2 * room + 10) * MEGABYTE:
            raise BadInputError("archive-too-large", megabytes=round(room))

    async def _merge_items(self, progress: ImportProgress, records: list[Record]) -> ImportProgress:
        merges = {kind.name: kind.merge for kind in self.kinds}
        copies = dict(progress.copies)

        async def apply(transaction: ShelfTransaction) -> list[tuple[str, str]]:
            swaps, added = share_ids(transaction.entries(PICTURE)), []
            for record in records:
                local = for_own_player(relinked(record, swaps), copies)
                if kept := await merges[record.kind](transaction, local, copies):
                    transaction.backdate(record.kind, kept, record.at)
                    added.append((record.kind, kept))
            return added

        if progress.phase == "storing":
            added = await self.shelf.edit(apply)
            return replace(progress, added=progress.added + len(added), copies=copies)
        draft = await self.shelf.draft()
        for kind, item_id in progress.planned:
            if not draft.entry(kind, item_id):
                draft.put(Put(kind, item_id, b"", {"name": ""}))
        before = draft.size
        added = await apply(draft)
        await draft.check_room(progress.growth)
        growth = max(0, progress.growth + draft.size - before)
        return replace(progress, planned=progress.planned + added, growth=growth, copies=copies)

    async def _merge_history(
        self, progress: ImportProgress, records: list[Record]
    ) -> ImportProgress:
        if swaps := share_ids(await self.shelf.entries(PICTURE)):
            records = await self.jobs.run(rounds.all_relinked, records, swaps)

        async def apply(transaction: HistoryTransaction) -> rounds.Merged:
            return await rounds.merge_rounds(
                transaction, records, progress.round_id or "", self.jobs
            )

        if progress.phase == "storing":
            added, round_id = await self.history.edit(apply)
            return replace(progress, added=progress.added + added, round_id=round_id)
        draft = await self.history.draft()
        before = draft.size
        _, round_id = await apply(draft)
        growth = max(0, progress.growth + draft.size - before)
        if growth:
            await draft.check_room(progress.growth)
        return replace(progress, growth=growth, round_id=round_id)


def _checked_part(
    data: bytes, progress: ImportProgress, kinds: Sequence[ItemKind], games: Collection[str]
) -> Part:
    """Reads some records, and refuses any that a shelf could not have stored. It is a job."""
    part = read_part(data, progress.position, progress.size)
    checks = {kind.name: kind.check for kind in kinds}
    has_round = progress.round_id is not None
    for record in part.records:
        has_round |= record.section == "round"
        misplaced = (record.section == "picture") != (record.kind == PICTURE)
        if misplaced or STAGES[record.section] < progress.stage:
            raise damaged()
        known = games if record.section == "round" else checks
        if record.section != "file" and record.kind not in known:
            raise BadInputError("archive-unknown-kind", kind=record.kind)
        try:
            if record.section == "file":
                rounds.check_file(record)
            else:
                check_id(record)
                (rounds.check_round if record.section == "round" else checks[record.kind])(record)
        except (ValueError, msgspec.MsgspecError, BadInputError, RecursionError):
            raise BadInputError("archive-bad-record", kind=record.kind, id=record.id) from None
        if record.section == "file" and not has_round:
            raise damaged()
    return part
