"""The card editor's routes."""

import secrets
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Body, Request, Response

from nightstand.engine.shapes import Json
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.text import faces
from nightstand.games.duel.cardsets import editing
from nightstand.games.duel.cardsets.cardset import CardSet
from nightstand.games.duel.cardsets.sheet_writer import set_csv, set_xlsx
from nightstand.games.duel.cardsets.textfile import set_text
from nightstand.games.duel.decklists.files import MAX_BYTES
from nightstand.locales import say
from nightstand.server.dependencies import (
    HEAVY,
    AllShelves,
    Language,
    OwnShelf,
    ShortJobs,
    body_limit,
    json_response,
)
from nightstand.server.workshop import cardsets, images
from nightstand.server.workshop.bodies import ItemId, NameBody, NameQuery
from nightstand.server.workshop.pictures import picture_put, picture_view
from nightstand.server.workshop.shapes import PictureView, SetImported, SetView
from nightstand.server.workshop.uploads import read_set_file

CardBody = Annotated[Json, Body()]

router = APIRouter()


@router.get("/cardsets/vocabulary")
async def vocabulary(language: Language) -> Response:
    return json_response(editing.vocabulary(language))


@router.get("/cardsets/built-in")
async def built_in_cards() -> Response:
    return json_response(msgspec.json.encode(list(built_in().values())))


@router.get("/shelf/sets/{set_id}")
async def view(shelf: OwnShelf, jobs: ShortJobs, set_id: ItemId, language: Language) -> Response:
    cardset = await cardsets.load_set(shelf, set_id)
    answer: SetView = {
        "id": set_id,
        "name": cardset.name or say("cardset-first-name", language),
        "cards": cardset.extras()["cards"],
        "faces": await jobs.run(faces, cardset.pool(), language),
    }
    return json_response(answer)


@router.put("/shelf/sets/{set_id}/name")
async def rename(shelf: OwnShelf, set_id: ItemId, name: NameBody, language: Language) -> None:
    name = name or say("cardset-first-name", language)
    await cardsets.change_set(shelf, set_id, lambda old: CardSet(name, old.cards))


@router.delete("/shelf/sets/{set_id}")
async def delete(shelf: OwnShelf, set_id: ItemId) -> None:
    await cardsets.delete_set(shelf, set_id)


@router.post("/shelf/sets/{set_id}/preview")
async def preview(shelf: OwnShelf, set_id: ItemId, card: CardBody, language: Language) -> Response:
    cardset = await cardsets.load_set(shelf, set_id)
    stand_in = say("cardset-unnamed-card", language)
    return json_response(editing.preview(cardset, card, stand_in, language))


@router.post("/shelf/sets/{set_id}/cards")
async def save_card(
    shelf: OwnShelf, set_id: ItemId, card: CardBody, language: Language
) -> dict[str, str]:
    saved: dict[str, str] = {}

    def change(old: CardSet) -> CardSet:
        new, saved["id"] = editing.with_card(old, card)
        return new

    await cardsets.change_set(shelf, set_id, change, say("cardset-first-name", language))
    return saved


@router.delete("/shelf/sets/{set_id}/cards/{card_id}")
async def delete_card(shelf: OwnShelf, set_id: ItemId, card_id: str) -> None:
    await cardsets.existing_set(shelf, set_id)
    await cardsets.change_set(shelf, set_id, lambda old: editing.without_card(old, card_id))


@router.post("/shelf/sets/{set_id}/pictures", dependencies=[HEAVY])
@body_limit(images.MAX_MEGABYTES * 1_000_000)
async def add_picture(
    request: Request, shelf: OwnShelf, jobs: ShortJobs, set_id: ItemId
) -> PictureView:
    jpeg = await jobs.run(images.prepared, await request.body())
    put = picture_put(cardsets.in_set(set_id), secrets.token_hex(8), jpeg)
    return picture_view(await shelf.put(put))


@router.put("/shelf/sets/{set_id}/file", dependencies=[HEAVY])
@body_limit(MAX_BYTES)
async def import_file(
    request: Request,
    shelves: AllShelves,
    shelf: OwnShelf,
    jobs: ShortJobs,
    set_id: ItemId,
    name: NameQuery = "",
) -> SetImported:
    """The body is the file, and `name` is for one that gives none. It replaces the whole set."""
    data = await request.body()
    cardset, notes = await jobs.run(read_set_file, data, name)
    await cardsets.adopt_set(shelves, shelf, set_id, cardset)
    return {"name": cardset.name, "size": len(cardset.cards), "notes": notes}


@router.get("/shelf/sets/{set_id}/file", dependencies=[HEAVY])
async def export_file(
    shelf: OwnShelf,
    jobs: ShortJobs,
    set_id: ItemId,
    kind: Literal["toml", "csv", "xlsx"],
    language: Language,
) -> Response:
    cardset = await cardsets.existing_set(shelf, set_id)
    if kind == "toml":
        body = (await jobs.run(set_text, cardset, language)).encode()
    else:
        body = await jobs.run(set_csv if kind == "csv" else set_xlsx, cardset, language)
    return Response(body, media_type="application/octet-stream")
