"""The archive's layout: a plain tar file, so that any tool can get the photos and voices out.

    nightstand-shelf.json        {"format": 1}
    000001-picture.json          a record's facts
    000001-picture.jpg           its body, and so on for each record
    end.json                     {"digest": …}

The digest is a SHA-256 chained through every byte before it. Nothing is extracted to a disk or
decompressed here, and members' names mean nothing but for the first and the last.
"""

import tarfile
from collections.abc import Sequence
from hashlib import sha256
from typing import Annotated, Final, Literal, NamedTuple, TypeAlias, TypeVar

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json

FORMAT: Final = 1
PART_BYTES: Final = 4_000_000
"""About how much one step moves."""
PART_RECORDS: Final = 200
LARGEST_FACTS: Final = 1_000_000
LARGEST_BODY: Final = 30_000_000
LARGEST_PART: Final = LARGEST_FACTS + LARGEST_BODY + 4 * tarfile.BLOCKSIZE

_BLOCK: Final = tarfile.BLOCKSIZE
_FIRST: Final = "nightstand-shelf.json"
_LAST: Final = "end.json"
_TRAILER: Final = bytes(2 * _BLOCK)
_EXTENSIONS: Final = {b"\xff\xd8": "jpg", b"\x1f\x8b": "json.gz", b'{"': "body.json"}

Section: TypeAlias = Literal["picture", "item", "round", "file"]
Id: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_.-]{1,100}\Z")]
Time: TypeAlias = Annotated[int, msgspec.Meta(ge=0, lt=2**45)]
Decoded = TypeVar("Decoded")

STAGES: Final[dict[Section, int]] = {"picture": 0, "item": 1, "round": 2, "file": 2}
"""Records come in this order, since each stage may refer to those before it."""


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    """A shelf's item, a finished round, or a file of the round before it."""

    section: Section
    kind: Id
    """An item's kind, or a round's game."""
    id: Id
    """For a file, its name."""
    at: Time
    """When it was last changed, or finished, in epoch milliseconds."""
    label: Json
    body: bytes = b""


class Position(msgspec.Struct, frozen=True):
    """How much of a file has been written or read."""

    offset: Annotated[int, msgspec.Meta(ge=0)] = 0
    records: Annotated[int, msgspec.Meta(ge=0, lt=2**31)] = 0
    digest: Annotated[str, msgspec.Meta(max_length=64)] = ""

    def after(self, data: bytes, records: int = 1) -> "Position":
        """The position once these bytes have gone by."""
        digest = sha256(self.digest.encode() + data).hexdigest()
        return Position(self.offset + len(data), self.records + records, digest)


class Part(NamedTuple):
    """The whole records at the start of some bytes. They are all of one stage."""

    records: list[Record]
    position: Position
    wanted: int
    """How many bytes to read next, or 0 at the file's end."""


class _Opening(msgspec.Struct):
    format: int


class _Ending(msgspec.Struct):
    digest: str


class _IncompleteError(Exception):
    """A member goes on past the bytes at hand."""

    def __init__(self, end: int) -> None:
        self.end = end


def damaged() -> BadInputError:
    """The refusal of a file that is not as it was written."""
    return BadInputError("archive-damaged")


def write_part(records: Sequence[Record], position: Position, last: bool) -> tuple[bytes, Position]:
    """The next bytes of a file, and the position after them."""
    pieces = []
    if not position.offset:
        pieces.append(_member(_FIRST, msgspec.json.encode(_Opening(FORMAT))))
        position = position.after(pieces[-1], records=0)
    for record in records:
        stem = f"{position.records + 1:06}-{record.kind[:40]}"
        facts = msgspec.json.encode(msgspec.structs.replace(record, body=b""))
        extension = _EXTENSIONS.get(record.body[:2], "bin")
        if record.section == "file" and record.body:
            extension = "mp3"
        pair = _member(f"{stem}.json", facts), _member(f"{stem}.{extension}", record.body)
        pieces.append(b"".join(pair))
        position = position.after(pieces[-1])
    if last:
        pieces += [_member(_LAST, msgspec.json.encode(_Ending(position.digest))), _TRAILER]
    return b"".join(pieces), position


def read_part(data: bytes, position: Position, size: int) -> Part:
    """Reads `data`, which lies at `position` in a file of `size` bytes."""
    first, records = position.offset, list[Record]()
    if not first:
        position = position.after(data[: _read_opening(data)], records=0)
    while len(records) < PART_RECORDS:
        start = position.offset - first
        try:
            name, facts, end = _read_member(data, start, LARGEST_FACTS)
            if name == _LAST:
                if len(data) < end + len(_TRAILER):
                    raise _IncompleteError(end + len(_TRAILER))
                whole = data[end:] == _TRAILER and first + len(data) == size
                if not whole or _decoded(facts, _Ending).digest != position.digest:
                    raise damaged()
                return Part(records, position, 0)
            _, body, end = _read_member(data, end, LARGEST_BODY)
        except _IncompleteError as lacking:
            if first + lacking.end > size:
                raise BadInputError("archive-cut-short") from None
            return Part(records, position, max(PART_BYTES, lacking.end - start))
        record = msgspec.structs.replace(_decoded(facts, Record), body=body)
        if records and STAGES[record.section] != STAGES[records[0].section]:
            break
        records.append(record)
        position = position.after(data[start:end])
    return Part(records, position, PART_BYTES)


def _member(name: str, body: bytes) -> bytes:
    header = tarfile.TarInfo(name)
    header.size = len(body)
    return header.tobuf(tarfile.USTAR_FORMAT) + body + bytes(-len(body) % _BLOCK)


def _read_member(data: bytes, start: int, largest: int) -> tuple[str, bytes, int]:
    """A member's name and contents, and where the next begins."""
    contents = start + _BLOCK
    if len(data) < contents:
        raise _IncompleteError(contents)
    try:
        header = tarfile.TarInfo.frombuf(data[start:contents], "ascii", "replace")
    except tarfile.HeaderError:
        raise damaged() from None
    if header.type != tarfile.REGTYPE or header.size < 0:
        raise damaged()
    if header.size > largest:
        raise BadInputError("archive-record-too-large", megabytes=largest // 1_000_000)
    end = contents + header.size + -header.size % _BLOCK
    if len(data) < end:
        raise _IncompleteError(end)
    return header.name, data[contents : contents + header.size], end


def _read_opening(data: bytes) -> int:
    """Accepts the file's format, and gives where its records begin."""
    if not data.startswith(_FIRST.encode() + b"\0"):
        raise BadInputError("archive-unknown")
    try:
        _, opening, end = _read_member(data, 0, LARGEST_FACTS)
    except _IncompleteError:
        raise BadInputError("archive-cut-short") from None
    if _decoded(opening, _Opening).format != FORMAT:
        raise BadInputError("archive-newer")
    return end


def _decoded(text: bytes, shape: type[Decoded]) -> Decoded:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise damaged() from None
