"""Picture packs, and serving every uploaded picture."""

from fastapi import APIRouter, Request, Response

from nightstand.engine.refusal import BadInputError
from nightstand.locales import say
from nightstand.server.dependencies import (
    HEAVY,
    AllShelves,
    Language,
    OwnShelf,
    ShortJobs,
    body_limit,
)
from nightstand.server.workshop import images
from nightstand.server.workshop.bodies import ItemId, NameBody
from nightstand.server.workshop.pictures import (
    MAX_IN_PACK,
    PACK,
    PICTURE,
    in_pack,
    owned_by,
    pack_put,
    picture_put,
    picture_view,
)
from nightstand.server.workshop.shapes import PictureView
from nightstand.tables.refusals import NotFoundError

router = APIRouter()


@router.get("/pictures/{share}")
async def picture(shelves: AllShelves, share: str) -> Response:
    item = await shelves.shared(PICTURE, share)
    if item is None:
        raise NotFoundError("not-on-shelf")
    # Private, so that no proxy keeps a family's photo after it is deleted.
    return Response(item.body, 200, {"Cache-Control": "private, max-age=3600"}, "image/jpeg")


@router.put("/shelf/packs/{pack_id}/name")
async def rename(shelf: OwnShelf, pack_id: ItemId, name: NameBody, language: Language) -> None:
    await shelf.put(pack_put(pack_id, name or say("picture-pack-first-name", language)))


@router.delete("/shelf/packs/{pack_id}")
async def delete(shelf: OwnShelf, pack_id: ItemId) -> None:
    owned = owned_by(in_pack(pack_id), await shelf.entries(PICTURE))
    await shelf.change(deletes=[(PACK, pack_id), *((PICTURE, each.id) for each in owned)])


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
    """The body is the picture's file. A pack exists from its first picture or name."""
    held = len(owned_by(in_pack(pack_id), await shelf.entries(PICTURE)))
    if held >= MAX_IN_PACK:
        raise BadInputError("pack-full", limit=MAX_IN_PACK)
    jpeg = await jobs.run(images.prepared, await request.body())
    title = say("picture-first-title", language, number=held + 1)
    puts = [picture_put(in_pack(pack_id), picture_id, jpeg, title)]
    if await shelf.get(PACK, pack_id) is None:
        puts.append(pack_put(pack_id, say("picture-pack-first-name", language)))
    return picture_view((await shelf.change(puts))[0])


@router.put("/shelf/packs/{pack_id}/pictures/{picture_id}/name")
async def retitle(shelf: OwnShelf, pack_id: ItemId, picture_id: ItemId, name: NameBody) -> None:
    item = await shelf.get(PICTURE, f"{in_pack(pack_id)}.{picture_id}")
    if item is None:
        raise NotFoundError("not-on-shelf")
    if name:
        await shelf.put(picture_put(in_pack(pack_id), picture_id, item.body, name))


@router.delete("/shelf/packs/{pack_id}/pictures/{picture_id}")
async def delete_picture(shelf: OwnShelf, pack_id: ItemId, picture_id: ItemId) -> None:
    await shelf.delete(PICTURE, f"{in_pack(pack_id)}.{picture_id}")
