"""The deck builder's routes."""

from random import Random
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.decklists.files import MAX_BYTES
from nightstand.games.duel.decklists.sample import sample_order
from nightstand.games.duel.decklists.shapes import Imported
from nightstand.games.duel.decks import READY_DECKS
from nightstand.server.dependencies import (
    HEAVY,
    AllShelves,
    Caller,
    Language,
    OwnShelf,
    ShortJobs,
    body_limit,
    json_response,
)
from nightstand.server.workshop.bodies import ItemId, ShareBody
from nightstand.server.workshop.cardsets import adopt_set, load_set
from nightstand.server.workshop.decks import (
    DECK,
    MOST_COPIES_KEPT,
    DeckFields,
    known_cards,
    save_deck,
    shared_deck,
)
from nightstand.server.workshop.shapes import SharedDeck
from nightstand.server.workshop.uploads import read_deck_file

router = APIRouter()


@router.get("/decks/ready")
async def ready_decks() -> Response:
    return json_response(READY_DECKS)


@router.put("/shelf/decks/{deck_id}")
async def save(shelf: OwnShelf, deck_id: ItemId, deck: DeckFields, language: Language) -> Response:
    return json_response(await save_deck(shelf, deck_id, deck, language))


@router.delete("/shelf/decks/{deck_id}")
async def delete(shelf: OwnShelf, deck_id: ItemId) -> None:
    await shelf.delete(DECK, deck_id)


@router.post("/decks/sample")
async def sample(shelf: OwnShelf, deck: DeckFields) -> list[str]:
    pool = (await load_set(shelf, deck.set)).pool()
    return sample_order(known_cards(deck.cards, pool), pool, Random())


@router.post("/decks/read", dependencies=[HEAVY])
@body_limit(MAX_BYTES)
async def read_for_shelf(
    request: Request,
    shelf: OwnShelf,
    jobs: ShortJobs,
    set_id: Annotated[str | None, Query(alias="set")] = None,
) -> Response:
    """The body is a decklist's file or text."""
    return await _read(request, jobs, (await load_set(shelf, set_id)).pool())


@router.post("/tables/{code}/decks/read", dependencies=[HEAVY])
@body_limit(MAX_BYTES)
async def read_for_table(request: Request, caller: Caller, jobs: ShortJobs) -> Response:
    return await _read(request, jobs, pool_for(await caller.extras()))


async def _read(request: Request, jobs: ShortJobs, pool: Pool) -> Response:
    data = await request.body()
    deck = await jobs.run(read_deck_file, data, pool)
    answer: Imported = {
        "name": deck.name,
        "cards": {card: min(count, MOST_COPIES_KEPT) for card, count in deck.cards.items()},
        "problems": deck.problems,
        "notes": deck.notes,
    }
    return json_response(answer)


@router.post("/decks/shared")
async def look_at_shared(shelves: AllShelves, share: ShareBody, language: Language) -> Response:
    deck, cardset = await shared_deck(shelves, share)
    pool = cardset.pool()
    faces = [face(pool, card, language) for card in pool if card in deck.cards]
    answer: SharedDeck = {"name": deck.name, "cards": deck.cards, "faces": faces}
    return json_response(answer)


@router.post("/shelf/decks/{deck_id}/copy")
async def copy_shared(
    shelves: AllShelves, shelf: OwnShelf, deck_id: ItemId, share: ShareBody, language: Language
) -> Response:
    deck, cardset = await shared_deck(shelves, share)
    if cardset.cards:
        await adopt_set(shelves, shelf, deck_id, cardset)
        deck.set = deck_id
    return json_response(await save_deck(shelf, deck_id, deck, language))
