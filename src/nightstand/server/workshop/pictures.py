"""Pictures on a shelf. Each belongs to a pack or a card set, and goes when that does."""

from collections.abc import Iterable
from typing import Final

from nightstand.engine.shapes import Json
from nightstand.server.workshop.editions import edition_of
from nightstand.server.workshop.shapes import PackView, PictureView
from nightstand.store.shelves import Entry, Put, Shelf, Shelves

PICTURE: Final = "picture"
PACK: Final = "pack"
MAX_IN_PACK: Final = 40
_FORMAT: Final = 1
_ADDRESS: Final = "_page/pictures/"


def picture_put(owner: str, picture_id: str, jpeg: bytes, title: str = "") -> Put:
    return Put(PICTURE, f"{owner}.{picture_id}", jpeg, {"format": _FORMAT, "title": title})


def pack_put(pack_id: str, name: str) -> Put:
    return Put(PACK, pack_id, b"", {"format": _FORMAT, "name": name})


def picture_view(entry: Entry) -> PictureView:
    """The address is random, and told only to the shelf and to tables that use the picture."""
    picture_id = entry.id.rpartition(".")[2]
    return {"id": picture_id, "title": entry.label["title"], "url": _ADDRESS + entry.share}


def owned_by(owner: str, pictures: Iterable[Entry]) -> list[Entry]:
    return sorted((p for p in pictures if p.id.startswith(f"{owner}.")), key=lambda p: p.id)


def in_pack(pack_id: str) -> str:
    return f"{PACK}.{pack_id}"


async def packs_on(shelf: Shelf) -> list[PackView]:
    pictures = await shelf.entries(PICTURE)
    return [_pack_view(pack, pictures) for pack in await shelf.entries(PACK)]


def _pack_view(pack: Entry, pictures: list[Entry]) -> PackView:
    name = pack.label["name"]
    held = [picture_view(each) for each in owned_by(in_pack(pack.id), pictures)]
    return {"id": pack.id, "name": name, "edition": edition_of([name, held]), "pictures": held}


def pack_extras(pack: PackView) -> Json:
    label = {"name": pack["name"], "size": len(pack["pictures"]), "edition": pack["edition"]}
    return {"label": label, "pictures": pack["pictures"]}


async def picture_files(shelves: Shelves, urls: Iterable[str]) -> dict[str, bytes]:
    """The JPEG for each of these addresses that is an upload and still exists."""
    uploads = [url for url in dict.fromkeys(urls) if url.startswith(_ADDRESS)]
    found = {url: await shelves.shared(PICTURE, url.removeprefix(_ADDRESS)) for url in uploads}
    return {url: item.body for url, item in found.items() if item}


def is_upload(url: str) -> bool:
    return url.startswith(_ADDRESS)
