"""A device's shelf at a glance, and putting what is on it on a table."""

from typing import Annotated

from fastapi import APIRouter, Body, Response
from fastapi.concurrency import run_in_threadpool

from nightstand.engine.shapes import Json
from nightstand.server.dependencies import Caller, Language, OwnShelf, json_response
from nightstand.server.workshop.cardsets import (
    CARDSET,
    existing_set,
    load_set,
    set_extras,
    set_summary,
)
from nightstand.server.workshop.decks import DECK, deck_view
from nightstand.server.workshop.pictures import pack_extras, packs_on
from nightstand.server.workshop.shapes import ShelfView
from nightstand.store.shelves import Shelf
from nightstand.tables.refusals import NotFoundError

router = APIRouter()


@router.get("/shelf")
async def contents(shelf: OwnShelf, language: Language) -> Response:
    decks = await shelf.entries(DECK)
    sets = {set_id: await load_set(shelf, set_id) for set_id in {d.label["set"] for d in decks}}
    view: ShelfView = {
        "decks": await run_in_threadpool(
            lambda: [deck_view(deck, sets[deck.label["set"]], language) for deck in decks]
        ),
        "sets": [set_summary(entry) for entry in await shelf.entries(CARDSET)],
        "packs": await packs_on(shelf),
    }
    return json_response(view)


@router.put("/tables/{code}/extras")
async def use_at_table(
    caller: Caller, shelf: OwnShelf, item: Annotated[str | None, Body(embed=True)] = None
) -> None:
    """Copies a card set to a duel, or a picture pack to another game. None takes it away."""
    game = caller.game.name
    await caller.set_extras(await _extras(shelf, game, item) if item else None, game)


async def _extras(shelf: Shelf, game: str, item: str) -> Json:
    if game == "duel":
        return set_extras(await existing_set(shelf, item))
    for pack in await packs_on(shelf):
        if pack["id"] == item:
            return pack_extras(pack)
    raise NotFoundError("not-on-shelf")
