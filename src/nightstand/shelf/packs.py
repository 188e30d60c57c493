"""Picture packs: titled pictures for a game to mix with its own."""

from typing import Final

from typing_extensions import TypedDict

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.locales import say
from nightstand.shelf.edits import NotOnShelfError, edition_of, merge_name, require_seen, told_apart
from nightstand.shelf.pictures import (
    PICTURE,
    PictureView,
    delete_with_pictures,
    owned_by,
    picture_key,
    picture_put,
    picture_view,
)
from nightstand.store.shelves import Put, Shelf, ShelfEntry, ShelfTransaction

PACK: Final = "pack"
MAX_IN_PACK: Final = 40
_FORMAT: Final = 1


class PackView(TypedDict):
    """A pack, for the page."""

    id: str
    version: int
    """The latest of its own and its pictures'."""
    name: str
    edition: str
    pictures: list[PictureView]


async def packs_on(shelf: Shelf) -> list[PackView]:
    """Every pack, the latest first."""
    pictures = await shelf.entries(PICTURE)
    return [_view(pack, owned_by(PACK, pack.id, pictures)) for pack in await shelf.entries(PACK)]


async def pack_custom_content(shelf: Shelf, pack_id: str) -> Json:
    """A copy of a pack, as a table takes it."""
    for pack in await packs_on(shelf):
        if pack["id"] == pack_id:
            size = len(pack["pictures"])
            label = {"name": pack["name"], "size": size, "edition": pack["edition"]}
            return {"label": label, "pictures": pack["pictures"]}
    raise NotOnShelfError("not-on-shelf")


async def rename_pack(shelf: Shelf, pack_id: str, name: str, base: str | None) -> str:
    """Renames or creates a pack, and returns the name that it then has."""

    async def apply(transaction: ShelfTransaction) -> str:
        pack = transaction.entry(PACK, pack_id)
        merged = merge_name(base, name, pack.label["name"]) if pack else name
        transaction.put(_put(pack_id, merged))
        return merged

    return await shelf.edit(apply)


async def delete_pack(shelf: Shelf, pack_id: str, seen: int | None) -> None:
    """Deletes a pack and its pictures, unless any of them is later than version `seen`."""

    async def apply(transaction: ShelfTransaction) -> None:
        pictures = owned_by(PACK, pack_id, transaction.entries(PICTURE))
        require_seen([transaction.entry(PACK, pack_id), *pictures], seen)
        delete_with_pictures(transaction, PACK, pack_id)

    await shelf.edit(apply)


async def add_picture(
    shelf: Shelf, pack_id: str, picture_id: str, jpeg: bytes, language: str
) -> PictureView:
    """Adds a picture with a numbered title. One that is put again keeps its title."""
    key = picture_key(PACK, pack_id, picture_id)

    async def apply(transaction: ShelfTransaction) -> PictureView:
        if old := transaction.entry(PICTURE, key):
            return picture_view(transaction.put(picture_put(key, jpeg, old.label["title"])))
        held = len(owned_by(PACK, pack_id, transaction.entries(PICTURE)))
        if held >= MAX_IN_PACK:
            raise BadInputError("pack-full", limit=MAX_IN_PACK)
        if transaction.entry(PACK, pack_id) is None:
            taken = {pack.label["name"] for pack in transaction.entries(PACK)}
            name = told_apart(say("picture-pack-first-name", language), taken.__contains__)
            transaction.put(_put(pack_id, name))
        title = say("picture-first-title", language, number=held + 1)
        return picture_view(transaction.put(picture_put(key, jpeg, title)))

    return await shelf.edit(apply)


async def retitle_picture(
    shelf: Shelf, pack_id: str, picture_id: str, title: str, base: str | None
) -> str:
    """Retitles a picture, and returns the title that it then has. An empty one is ignored."""

    async def apply(transaction: ShelfTransaction) -> str:
        picture = transaction.entry(PICTURE, picture_key(PACK, pack_id, picture_id))
        if picture is None:
            raise NotOnShelfError("not-on-shelf")
        present: str = picture.label["title"]
        merged = merge_name(base, title or present, present)
        transaction.relabel(picture, {**picture.label, "title": merged})
        return merged

    return await shelf.edit(apply)


async def delete_picture(shelf: Shelf, pack_id: str, picture_id: str, seen: int | None) -> None:
    """Deletes a picture, unless it is later than its pack's version `seen`."""
    key = picture_key(PACK, pack_id, picture_id)

    async def apply(transaction: ShelfTransaction) -> None:
        require_seen([transaction.entry(PICTURE, key)], seen)
        transaction.delete(PICTURE, key)

    await shelf.edit(apply)


def _put(pack_id: str, name: str) -> Put:
    return Put(PACK, pack_id, b"", {"format": _FORMAT, "name": name})


def _view(pack: ShelfEntry, pictures: list[ShelfEntry]) -> PackView:
    name, held = pack.label["name"], [picture_view(each) for each in pictures]
    return {
        "id": pack.id,
        "version": max(each.version for each in (pack, *pictures)),
        "name": name,
        "edition": edition_of([name, held]),
        "pictures": held,
    }
