"""Share ids, which mean something on one server only, swapped for stand-ins in an archive.

A stand-in is made from the kind and id of the item that it names. So a file holds no share id of
its shelf, and no file can choose the address that a picture gets.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Final

import msgspec

from nightstand.shelf.archive.format import Record
from nightstand.shelf.history import packed, unpacked
from nightstand.store.shelves import ShelfEntry

_LENGTH: Final = 22
_SHARE: Final = re.compile(rb'(?<=["/])[\w-]{%d}(?=["?])' % _LENGTH)


def stand_ins(entries: Iterable[ShelfEntry]) -> dict[str, str]:
    """Each item's stand-in, by its share id."""
    digests = {entry.share: sha256(f"{entry.kind}/{entry.id}".encode()) for entry in entries}
    return {share: urlsafe_b64encode(d.digest())[:_LENGTH].decode() for share, d in digests.items()}


def share_ids(entries: Iterable[ShelfEntry]) -> dict[str, str]:
    """Each item's share id, by its stand-in."""
    return {stand_in: share for share, stand_in in stand_ins(entries).items()}


def relinked(record: Record, swaps: Mapping[str, str]) -> Record:
    """The record with these swaps made in its label, and in its body if that is JSON."""

    def swapped(text: bytes) -> bytes:
        return _SHARE.sub(lambda found: swaps.get(old := found[0].decode(), old).encode(), text)

    if not swaps or record.section in ("picture", "file"):
        return record
    if record.section == "item":
        body = swapped(record.body)
    else:
        before = msgspec.json.encode(unpacked(record.body))
        body = record.body if (after := swapped(before)) == before else packed(msgspec.Raw(after))
    label = msgspec.json.decode(swapped(msgspec.json.encode(record.label)))
    return msgspec.structs.replace(record, label=label, body=body)
