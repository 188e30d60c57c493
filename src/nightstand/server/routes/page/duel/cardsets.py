"""The card editor's routes."""

from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Body, Request, Response

from nightstand.engine.schemas import Json
from nightstand.files.limits import MAX_BYTES
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cardsets import editing, form
from nightstand.games.duel.cardsets.sheet_writer import set_csv, set_xlsx
from nightstand.games.duel.cardsets.textfile import set_text
from nightstand.locales import say
from nightstand.server.routes.dependencies import (
    HEAVY,
    Language,
    OwnShelf,
    ShortJobs,
    body_limit,
    json_response,
)
from nightstand.server.routes.page.bodies import BaseName, ItemId, NameBody, NameQuery, Seen
from nightstand.server.routes.page.duel.bodies import CardEdit
from nightstand.shelf import images
from nightstand.shelf.duel import cards, cardsets
from nightstand.shelf.duel.uploads import read_set_file
from nightstand.shelf.schemas import CardSaved, PictureView, SetImported

CardBody = Annotated[Json, Body()]

router = APIRouter()


@router.get("/cardsets/vocabulary")
async def vocabulary(language: Language) -> Response:
    """The choices that the card editor offers."""
    return json_response(form.editor_vocabulary(language))


@router.get("/cardsets/built-in")
async def built_in_cards() -> Response:
    """The definition of each built-in card."""
    return json_response(msgspec.json.encode(list(built_in().values())))


@router.get("/shelf/sets/{set_id}")
async def view(shelf: OwnShelf, jobs: ShortJobs, set_id: ItemId, language: Language) -> Response:
    """One of the shelf's sets, for the editor."""
    item = await shelf.get(cardsets.CARDSET, set_id)
    return json_response(await jobs.run(cardsets.set_view, set_id, item, language))


@router.put("/shelf/sets/{set_id}/name")
async def rename(
    shelf: OwnShelf, set_id: ItemId, name: NameBody, language: Language, base: BaseName = None
) -> str:
    """Renames a set, and answers with the name that it then has."""
    name = name or say("cardset-first-name", language)
    return await cardsets.rename_set(shelf, set_id, name, base)


@router.delete("/shelf/sets/{set_id}")
async def delete(shelf: OwnShelf, set_id: ItemId, seen: Seen = None) -> None:
    """Deletes a set and its pictures."""
    await cardsets.delete_set(shelf, set_id, seen)


@router.post("/shelf/sets/{set_id}/preview")
async def preview(shelf: OwnShelf, set_id: ItemId, card: CardBody, language: Language) -> Response:
    """How a card that is being edited would read. Nothing is stored."""
    cardset = await cardsets.load_set(shelf, set_id)
    stand_in = say("cardset-unnamed-card", language)
    return json_response(editing.preview(cardset, card, stand_in, language))


@router.post("/shelf/sets/{set_id}/cards")
async def save_card(
    shelf: OwnShelf, set_id: ItemId, card: CardEdit, language: Language
) -> CardSaved:
    """Adds or changes one card of a set."""
    return await cards.save_card(shelf, set_id, card.model_extra or {}, card.base, language)


@router.delete("/shelf/sets/{set_id}/cards/{card_id}")
async def delete_card(
    shelf: OwnShelf,
    set_id: ItemId,
    card_id: str,
    base: Annotated[Json | None, Body(embed=True)] = None,
) -> None:
    """Deletes one card of a set."""
    await cards.delete_card(shelf, set_id, card_id, base)


@router.post("/shelf/sets/{set_id}/pictures", dependencies=[HEAVY])
@body_limit(images.MAX_MEGABYTES * 1_000_000)
async def add_picture(
    request: Request, shelf: OwnShelf, jobs: ShortJobs, set_id: ItemId
) -> PictureView:
    """Stores the picture in the body, for a card that is being edited."""
    jpeg = await jobs.run(images.prepared, await request.body())
    return await cardsets.add_picture(shelf, set_id, jpeg)


@router.put("/shelf/sets/{set_id}/file", dependencies=[HEAVY])
@body_limit(MAX_BYTES)
async def import_file(
    request: Request,
    shelf: OwnShelf,
    jobs: ShortJobs,
    set_id: ItemId,
    name: NameQuery = "",
    seen: Seen = None,
) -> SetImported:
    """Replaces a set with the file in the body. `name` is for a file that gives none."""
    name = (await cardsets.load_set(shelf, set_id)).name or name
    cardset, notes = await jobs.run(read_set_file, await request.body(), name)
    imported = await cardsets.import_set(shelf, set_id, cardset, seen)
    return {**imported, "notes": [*notes, *imported["notes"]]}


@router.get("/shelf/sets/{set_id}/file", dependencies=[HEAVY])
async def export_file(
    shelf: OwnShelf,
    jobs: ShortJobs,
    set_id: ItemId,
    kind: Literal["toml", "csv", "xlsx"],
    language: Language,
) -> Response:
    """A set as a file of this kind."""
    cardset = cardsets.set_in(await cardsets.existing_set(shelf, set_id))
    if kind == "toml":
        body = (await jobs.run(set_text, cardset, language)).encode()
    else:
        body = await jobs.run(set_csv if kind == "csv" else set_xlsx, cardset, language)
    return Response(body, media_type="application/octet-stream")
