"""A device's shelf at a glance, and putting what is on it on a table."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from nightstand.server.routes.dependencies import (
    Caller,
    Language,
    OwnShelf,
    ShortJobs,
    json_response,
)
from nightstand.shelf.duel.cardsets import CARDSET, load_set, set_custom_content, set_summary
from nightstand.shelf.duel.decks import DECK, deck_views
from nightstand.shelf.packs import pack_custom_content, packs_on
from nightstand.shelf.schemas import ShelfView

router = APIRouter()


@router.get("/shelf")
async def contents(shelf: OwnShelf, jobs: ShortJobs, language: Language) -> Response:
    decks = await shelf.entries(DECK)
    sets = {set_id: await load_set(shelf, set_id) for set_id in {d.label["set"] for d in decks}}
    deck_ids = {deck.id for deck in decks}
    view: ShelfView = {
        "decks": await jobs.run(deck_views, decks, sets, language) if decks else [],
        "sets": [set_summary(entry, deck_ids) for entry in await shelf.entries(CARDSET)],
        "packs": await packs_on(shelf),
    }
    return json_response(view)


@router.put("/tables/{code}/extras")
async def use_at_table(
    caller: Caller, shelf: OwnShelf, item: Annotated[str | None, Body(embed=True)] = None
) -> None:
    """Copies a card set to a duel, or a picture pack to another game. None takes it away."""
    game = caller.game.name
    custom_content_of = set_custom_content if game == "duel" else pack_custom_content
    await caller.set_custom_content(await custom_content_of(shelf, item) if item else None, game)
