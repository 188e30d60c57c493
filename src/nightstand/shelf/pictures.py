"""Pictures on a shelf. Each belongs to another item, and goes when that does."""

from collections.abc import Iterable
from typing import Final

from typing_extensions import TypedDict

from nightstand.store.shelves import Entry, Put, ShelfTransaction, Shelves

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


def url_of(picture: Entry) -> str:
    """Random, and told only to the shelf and to tables that use the picture."""
    return _ADDRESS + picture.share


def picture_view(entry: Entry) -> PictureView:
    """A picture, for the page."""
    return {"id": entry.id.rpartition(".")[2], "title": entry.label["title"], "url": url_of(entry)}


def owned_by(kind: str, owner_id: str, pictures: Iterable[Entry]) -> list[Entry]:
    """Those of these pictures that belong to one item, in the order of their ids."""
    start = picture_key(kind, owner_id, "")
    return sorted((each for each in pictures if each.id.startswith(start)), key=lambda p: p.id)


def is_upload(url: str) -> bool:
    """False for our own art."""
    return url.startswith(_ADDRESS)


async def adopt_picture(
    transaction: ShelfTransaction, kind: str, owner_id: str, url: str
) -> str | None:
    """The address of an item's own copy of a picture, or None if the picture cannot be found.

    A copy outlives its original. It is made once, so that its address never moves.
    """
    if not is_upload(url):
        return url
    share = url.removeprefix(_ADDRESS)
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
    found = {url: await shelves.shared(PICTURE, url.removeprefix(_ADDRESS)) for url in uploads}
    return {url: item.body for url, item in found.items() if item}
