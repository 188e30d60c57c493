"""Picture packs, and serving every uploaded picture."""

from fastapi import APIRouter, Request, Response

from nightstand.locales import say
from nightstand.server.routes.dependencies import (
    HEAVY,
    AllShelves,
    Language,
    OwnShelf,
    ShortJobs,
    body_limit,
)
from nightstand.server.routes.page.bodies import BaseName, ItemId, NameBody, Seen
from nightstand.shelf import framing, images, packs
from nightstand.shelf.edits import NotOnShelfError
from nightstand.shelf.pictures import PICTURE, PictureView

router = APIRouter()


@router.get("/pictures/{share}")
async def picture(shelves: AllShelves, share: str) -> Response:
    """An uploaded picture, for whoever has its address."""
    item = await shelves.shared(PICTURE, share)
    if item is None:
        raise NotOnShelfError("not-on-shelf")
    # Private, so that no proxy keeps a family's photo after it is deleted.
    headers = {"Cache-Control": "private, max-age=3600"}
    return Response(framing.shown(item.body), 200, headers, "image/jpeg")


@router.put("/shelf/packs/{pack_id}/name")
async def rename(
    shelf: OwnShelf, pack_id: ItemId, name: NameBody, language: Language, base: BaseName = None
) -> str:
    """Renames a pack, and answers with the name that it then has."""
    name = name or say("picture-pack-first-name", language)
    return await packs.rename_pack(shelf, pack_id, name, base)


@router.delete("/shelf/packs/{pack_id}")
async def delete(shelf: OwnShelf, pack_id: ItemId, seen: Seen = None) -> None:
    """Deletes a pack and its pictures."""
    await packs.delete_pack(shelf, pack_id, seen)


@router.put("/shelf/packs/{pack_id}/pictures/{picture_id}", dependencies=[HEAVY])
@body_limit(images.MAX_MEGABYTES * 1_000_000)
async def add_picture(
    request: Request,
    shelf: OwnShelf,
    jobs: ShortJobs,
    pack_id: ItemId,
    picture_id: ItemId,
    language: Language,
) -> PictureView:
    """Adds the picture in the body. A pack exists from its first picture or name."""
    jpeg = await jobs.run(images.prepared, await request.body())
    return await packs.add_picture(shelf, pack_id, picture_id, jpeg, language)


@router.put("/shelf/packs/{pack_id}/pictures/{picture_id}/name")
async def retitle(
    shelf: OwnShelf, pack_id: ItemId, picture_id: ItemId, name: NameBody, base: BaseName = None
) -> str:
    """Changes a picture's title, and answers with the one that it then has."""
    return await packs.retitle_picture(shelf, pack_id, picture_id, name, base)


@router.delete("/shelf/packs/{pack_id}/pictures/{picture_id}")
async def delete_picture(
    shelf: OwnShelf, pack_id: ItemId, picture_id: ItemId, seen: Seen = None
) -> None:
    """Deletes one picture of a pack."""
    await packs.delete_picture(shelf, pack_id, picture_id, seen)
