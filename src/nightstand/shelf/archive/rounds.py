"""How finished rounds and their files are checked, and put in a history that may have them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from nightstand.jobs import Jobs
from nightstand.shelf import recordings
from nightstand.shelf.archive.format import Record
from nightstand.shelf.archive.kinds import check_address
from nightstand.shelf.archive.links import relinked
from nightstand.shelf.history import check_keepsake, packed, unpacked
from nightstand.store.history import HistoryTransaction


class Merged(NamedTuple):
    """What came of some records."""

    added: int
    round_id: str
    """The round that the next files belong to."""


def check_round(record: Record) -> None:
    """Raises `ValueError` or `BadInputError` unless it can be listed, read and printed."""
    check_keepsake(record.label, record.body)
    addresses = list(record.label["cover"])
    for book in unpacked(record.body).get("book", {}).values():
        addresses += [book["missing_picture"], *(page["picture"] for page in book["pages"])]
        addresses += [layer for figure in book["cover"] for layer in figure]
    for address in addresses:
        check_address(address)


def check_file(record: Record) -> None:
    """Raises `ValueError` or `BadInputError` unless it is a file that a round may have."""
    recordings.check_file(record.id, record.body, record.label)


def all_relinked(records: Sequence[Record], swaps: Mapping[str, str]) -> list[Record]:
    """The records, naming this shelf's pictures. It is a job."""
    return [relinked(record, swaps) for record in records]


async def merge_rounds(
    transaction: HistoryTransaction, records: Sequence[Record], round_id: str, jobs: Jobs
) -> Merged:
    """Adds the rounds, captions and files that the history lacks. Those that it has stand."""
    history, added = transaction.history, 0
    names = {file.name for file in await history.files(round_id)}
    for record in records:
        if record.section == "file":
            if record.id not in names:
                names.add(record.id)
                await transaction.put_file(round_id, record.id, record.body, record.label)
                added += 1
            continue
        round_id = record.id
        names = {file.name for file in await history.files(round_id)}
        present = await history.get(round_id)
        if present is None:
            await transaction.put(round_id, record.kind, record.at, record.label, record.body)
            added += 1
        elif present.body != record.body and (
            body := await jobs.run(_with_more_captions, present.body, record.body)
        ):
            await transaction.put(round_id, present.game, present.finished_at, present.label, body)
            added += 1
    return Merged(added, round_id)


def _with_more_captions(present: bytes, archived: bytes) -> bytes | None:
    body = unpacked(present)
    captions = {**unpacked(archived)["captions"], **body["captions"]}
    return None if captions == body["captions"] else packed({**body, "captions": captions})
