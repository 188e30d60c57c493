"""How each kind of item is checked, and put on a shelf that may already have it.

An export needs none of this. An import refuses a kind that has no `ItemKind`: a game lists its
own in `Capabilities.shelf_kinds`.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Final, Literal, NotRequired, TypeAlias

import msgspec
from typing_extensions import TypedDict

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.shelf.archive.format import Record
from nightstand.shelf.archive.jpeg import check_picture
from nightstand.shelf.edits import NAME_LENGTH
from nightstand.shelf.packs import MAX_IN_PACK, PACK
from nightstand.shelf.pictures import PICTURE, owned_by
from nightstand.shelf.players import MAX_PLAYERS, PLAYER, PROFILE
from nightstand.shelf.tournaments import TOURNAMENT, TournamentResult
from nightstand.store.shelves import Put, ShelfTransaction

Name: TypeAlias = Annotated[str, msgspec.Meta(max_length=NAME_LENGTH)]
Word: TypeAlias = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9-]{1,20}\Z")]
Merge: TypeAlias = Callable[[ShelfTransaction, Record, dict[str, str]], Awaitable[str | None]]

_ID: Final = re.compile(r"[\w-]{1,40}", re.ASCII)
_PICTURE_ID: Final = re.compile(rf"[a-z]+\.{_ID.pattern}\.{_ID.pattern}", re.ASCII)
_ADDRESS: Final = re.compile(r"(art/[\w-]+(/[\w-]+)*\.svg|_page/pictures/[\w-]+(\?v=\w+)?)?", re.A)


@dataclass(frozen=True)
class ItemKind:
    """What an import needs to know of one kind. Pictures and players come first, then by name."""

    name: str
    check: Callable[[Record], None]
    """Raises `ValueError` or `BadInputError` unless the shelf could have stored it. It is a job."""
    merge: Merge
    """Stores the record and returns the id that it has there, or None if nothing was new.

    Its last argument has each item's id on this shelf, by `kind/id`, where that is another.
    """


class _Named(TypedDict):
    format: Literal[1]
    name: Name


class _Player(_Named):
    animal: Word
    language: Word


class _Picture(TypedDict):
    format: Literal[1]
    title: Name
    drawn: NotRequired[Word]


def check_id(record: Record) -> None:
    """Raises `ValueError` unless a route could name this item, and so delete it."""
    if not (_PICTURE_ID if record.kind == PICTURE else _ID).fullmatch(record.id):
        raise ValueError("no route takes this id")


def check_address(url: str) -> None:
    """Raises `ValueError` unless it is empty, our own art or an upload. Printing opens it."""
    if not _ADDRESS.fullmatch(url):
        raise ValueError("not a picture of this server")


def _check_picture(record: Record) -> None:
    msgspec.convert(record.label, _Picture)
    check_picture(record.body)


def _check_named(record: Record) -> None:
    msgspec.convert(record.label, _Player if record.kind == PLAYER else _Named)
    if record.body:
        raise ValueError("this kind has no body")


def _check_tournament(record: Record) -> None:
    msgspec.convert(record.label, TournamentResult)


async def add_if_new(transaction: ShelfTransaction, record: Record, _: object) -> str | None:
    """The plainest merge: an item that the shelf has stands."""
    if transaction.entry(record.kind, record.id):
        return None
    put = Put(record.kind, record.id, record.body, record.label, is_file=record.kind == PICTURE)
    return transaction.put(put).id


async def _merge_picture(transaction: ShelfTransaction, record: Record, _: object) -> str | None:
    added = await add_if_new(transaction, record, _)
    kind, owner, _ = record.id.split(".")
    if kind == PACK and len(owned_by(PACK, owner, transaction.entries(PICTURE))) > MAX_IN_PACK:
        raise BadInputError("pack-full", limit=MAX_IN_PACK)
    return added


async def _merge_player(
    transaction: ShelfTransaction, record: Record, copies: dict[str, str]
) -> str | None:
    """Someone who was entered on both shelves is one player."""
    if transaction.entry(PLAYER, record.id):
        return None
    players = transaction.entries(PLAYER)
    for player in players:
        if player.label["name"].casefold() == record.label["name"].casefold():
            copies[f"{PLAYER}/{record.id}"] = player.id
            return None
    if len(players) >= MAX_PLAYERS:
        raise RefusedError("players-full", limit=MAX_PLAYERS)
    return await add_if_new(transaction, record, copies)


def for_own_player(record: Record, copies: dict[str, str]) -> Record:
    """The record, with the id that the `player` in its label has on this shelf."""
    player = copies.get(f"{PLAYER}/{record.label.get(PLAYER)}")
    if player is None:
        return record
    return msgspec.structs.replace(record, label={**record.label, PLAYER: player})


async def _merge_profile(transaction: ShelfTransaction, record: Record, _: object) -> str | None:
    """The file's name for the shelf is taken only if the shelf has none."""
    present = transaction.entry(PROFILE, record.id)
    if present and not present.label["name"] and record.label["name"]:
        transaction.delete(PROFILE, record.id)
    return await add_if_new(transaction, record, _)


SHARED_KINDS: Final = (
    ItemKind(PICTURE, _check_picture, _merge_picture),
    ItemKind(PACK, _check_named, add_if_new),
    ItemKind(PLAYER, _check_named, _merge_player),
    ItemKind(PROFILE, _check_named, _merge_profile),
    ItemKind(TOURNAMENT, _check_tournament, add_if_new),
)
"""The kinds that belong to no game."""
