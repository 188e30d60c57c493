"""A shelf's name, and its players: the people who sit down again and again."""

from collections.abc import Mapping
from typing import Final

from typing_extensions import TypedDict

from nightstand.engine.refusal import RefusedError
from nightstand.shelf.edits import merge_fields, merge_name, require_seen
from nightstand.store.shelves import Put, Shelf, ShelfEntry, ShelfTransaction

PROFILE: Final = "profile"
PLAYER: Final = "player"
MAX_PLAYERS: Final = 24
_ONLY_PROFILE: Final = "shelf"
_FORMAT: Final = 1
_FIELDS: Final = ("name", "animal", "language")


class PlayerView(TypedDict):
    """A player, for the page."""

    id: str
    version: int
    name: str
    animal: str
    language: str


class Household(TypedDict):
    """`GET /_page/shelf/players`."""

    name: str
    """Empty until someone names the shelf."""
    players: list[PlayerView]


async def household(shelf: Shelf) -> Household:
    """The shelf's name, and its players in the order of their names."""
    profile = await shelf.get(PROFILE, _ONLY_PROFILE)
    players = sorted(map(_view, await shelf.entries(PLAYER)), key=lambda p: p["name"].casefold())
    return {"name": profile.label["name"] if profile else "", "players": players}


async def rename_shelf(shelf: Shelf, name: str, base: str | None) -> str:
    """Returns the name that it has afterwards."""

    async def apply(transaction: ShelfTransaction) -> str:
        profile = transaction.entry(PROFILE, _ONLY_PROFILE)
        merged = merge_name(base, name, profile.label["name"]) if profile else name
        transaction.put(Put(PROFILE, _ONLY_PROFILE, b"", {"format": _FORMAT, "name": merged}))
        return merged

    return await shelf.edit(apply)


async def save_player(
    shelf: Shelf, player_id: str, fields: Mapping[str, str], base: Mapping[str, str] | None
) -> PlayerView:
    """Adds or changes a player. What another device changed meanwhile in other fields stays."""

    async def apply(transaction: ShelfTransaction) -> PlayerView:
        merged = dict(fields)
        if base and (old := transaction.entry(PLAYER, player_id)):
            merged, _ = merge_fields(base, fields, {field: old.label[field] for field in _FIELDS})
            merged["name"] = merge_name(base["name"], fields["name"], old.label["name"])
        others = [each for each in transaction.entries(PLAYER) if each.id != player_id]
        if any(other.label["name"].casefold() == merged["name"].casefold() for other in others):
            raise RefusedError("player-name-taken", name=merged["name"])
        if len(others) >= MAX_PLAYERS:
            raise RefusedError("players-full", limit=MAX_PLAYERS)
        return _view(transaction.put(Put(PLAYER, player_id, b"", {"format": _FORMAT, **merged})))

    return await shelf.edit(apply)


async def delete_player(shelf: Shelf, player_id: str, seen: int | None) -> None:
    """Deletes a player. The rounds that they played stay."""

    async def apply(transaction: ShelfTransaction) -> None:
        require_seen([transaction.entry(PLAYER, player_id)], seen)
        transaction.delete(PLAYER, player_id)

    await shelf.edit(apply)


def _view(entry: ShelfEntry) -> PlayerView:
    name, animal, language = (entry.label[field] for field in _FIELDS)
    return {
        "id": entry.id,
        "version": entry.version,
        "name": name,
        "animal": animal,
        "language": language,
    }
