"""Pictures on a shelf. Each belongs to another item, and goes when that does."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Final

from typing_extensions import TypedDict

from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.framing import shown
from nightstand.store.shelves import Item, Put, Shelf, ShelfEntry, ShelfTransaction, Shelves

PICTURE: Final = "picture"
_FORMAT: Final = 1
_ADDRESS: Final = "_page/pictures/"


class PictureView(TypedDict):
    """A picture, for the page."""

    id: str
    title: str
    url: str


def picture_key(kind: str, owner_id: str, picture_id: str) -> str:
    """A picture's id on the shelf, which begins with its owner's."""
    return f"{kind}.{owner_id}.{picture_id}"


def picture_put(key: str, jpeg: bytes, title: str = "") -> Put:
    """A picture to store."""
    return Put(PICTURE, key, jpeg, {"format": _FORMAT, "title": title}, is_file=True)


def url_of(picture: ShelfEntry) -> str:
    """A picture's address. It is random, and told only to its shelf and tables that use it."""
    return _ADDRESS + picture.share


def picture_view(entry: ShelfEntry) -> PictureView:
    """A picture, for the page."""
    # Browsers keep a picture for a while, so one that was redrawn needs another address.
    url = url_of(entry) + (f"?v={entry.label['drawn']}" if "drawn" in entry.label else "")
    return {"id": entry.id.rpartition(".")[2], "title": entry.label["title"], "url": url}


def owned_by(kind: str, owner_id: str, pictures: Iterable[ShelfEntry]) -> list[ShelfEntry]:
    """Those of these pictures that belong to one item, in the order of their ids."""
    start = picture_key(kind, owner_id, "")
    return sorted((each for each in pictures if each.id.startswith(start)), key=lambda p: p.id)


def is_upload(url: str) -> bool:
    """Whether this address is an uploaded picture's, rather than our own art's."""
    return url.startswith(_ADDRESS)


async def adopt_picture(
    transaction: ShelfTransaction, kind: str, owner_id: str, url: str
) -> str | None:
    """The address of an item's own copy of a picture, or None if the picture cannot be found.

    A copy outlives its original. It is made once, so that its address never moves.
    """
    if not is_upload(url):
        return url
    share = _share_in(url)
    key = picture_key(kind, owner_id, share)
    for own in owned_by(kind, owner_id, transaction.entries(PICTURE)):
        if share == own.share or key == own.id:
            return url_of(own)
    original = await transaction.shelf.shelves.shared(PICTURE, share)
    return url_of(transaction.put(picture_put(key, original.body))) if original else None


def delete_with_pictures(transaction: ShelfTransaction, kind: str, item_id: str) -> None:
    """Deletes an item and all the pictures that belong to it."""
    transaction.delete(kind, item_id)
    for picture in owned_by(kind, item_id, transaction.entries(PICTURE)):
        transaction.delete(PICTURE, picture.id)


async def picture_files(shelves: Shelves, urls: Iterable[str]) -> dict[str, bytes]:
    """The JPEG for each of these addresses that is an upload and still exists."""
    uploads = [url for url in dict.fromkeys(urls) if is_upload(url)]
    found = {url: await shelves.shared(PICTURE, _share_in(url)) for url in uploads}
    return {url: shown(item.body) for url, item in found.items() if item}


async def picture_exists(shelves: Shelves, url: str) -> bool:
    """Whether the upload at this address is still on some shelf."""
    return await shelves.is_shared(PICTURE, _share_in(url))


async def own_picture(shelf: Shelf, url: str) -> Item:
    """The picture at this address, if it is this shelf's. Raises `NotOnShelfError`."""
    for entry in await shelf.entries(PICTURE):
        if entry.share == _share_in(url) and (item := await shelf.get(PICTURE, entry.id)):
            return item
    raise NotOnShelfError("not-on-shelf")


async def redraw(shelf: Shelf, picture: ShelfEntry, body: bytes) -> PictureView:
    """Gives a picture another body. Its title stays, and its earlier addresses still work."""

    async def apply(transaction: ShelfTransaction) -> PictureView:
        label = {**_still_there(transaction, picture).label, "drawn": _name_of(body)}
        return picture_view(transaction.put(Put(PICTURE, picture.id, body, label, is_file=True)))

    return await shelf.edit(apply)


async def add_beside(shelf: Shelf, picture: ShelfEntry, body: bytes) -> PictureView:
    """Adds a picture to the item that this one belongs to. An equal body is added once."""

    async def apply(transaction: ShelfTransaction) -> PictureView:
        owner = _still_there(transaction, picture).id.rpartition(".")[0]
        return picture_view(transaction.put(picture_put(f"{owner}.{_name_of(body)}", body)))

    return await shelf.edit(apply)


def _still_there(transaction: ShelfTransaction, picture: ShelfEntry) -> ShelfEntry:
    present = transaction.entry(PICTURE, picture.id)
    if present is None:
        raise NotOnShelfError("not-on-shelf")
    return present


def _name_of(body: bytes) -> str:
    return sha256(body).hexdigest()[:16]


def _share_in(url: str) -> str:
    return url.removeprefix(_ADDRESS).partition("?")[0]
