"""The deck builder's routes."""

from random import Random
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from nightstand.files.limits import MAX_BYTES
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS
from nightstand.games.duel.decks.sample import sample_order
from nightstand.games.duel.decks.schemas import Imported
from nightstand.server.routes.dependencies import (
    HEAVY,
    AllShelves,
    Caller,
    Language,
    OwnShelf,
    ShortJobs,
    body_limit,
    json_response,
)
from nightstand.server.routes.page.bodies import ItemId, NameBody, Seen, ShareBody
from nightstand.server.routes.page.duel.bodies import DeckEdit, DeckFields
from nightstand.server.routes.tournaments import TournamentCaller
from nightstand.shelf.duel import decks
from nightstand.shelf.duel.cardsets import load_set
from nightstand.shelf.duel.decks import MOST_COPIES_KEPT, known_cards
from nightstand.shelf.duel.uploads import read_deck_file

router = APIRouter()


@router.get("/decks/ready")
async def ready_decks() -> Response:
    """The built-in decks' cards."""
    return json_response(READY_DECKS)


@router.get("/decks/champions")
async def champions() -> Response:
    """The names of the built-in decks that are champions. The rest are starters."""
    return json_response(CHAMPIONS)


@router.put("/shelf/decks/{deck_id}")
async def save(
    shelf: OwnShelf, jobs: ShortJobs, deck_id: ItemId, edit: DeckEdit, language: Language
) -> Response:
    """Adds or changes a deck on the shelf."""
    base = edit.base.deck() if edit.base else None
    saved = await decks.save_deck(shelf, deck_id, edit.deck(), language, base, edit.version, jobs)
    return json_response(saved)


@router.delete("/shelf/decks/{deck_id}")
async def delete(shelf: OwnShelf, deck_id: ItemId, seen: Seen = None) -> None:
    """Deletes a deck from the shelf."""
    await decks.delete_deck(shelf, deck_id, seen)


@router.post("/decks/sample")
async def sample(shelf: OwnShelf, deck: DeckFields) -> list[str]:
    """The deck shuffled, for a sample hand."""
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
    """Reads the decklist in the body, a file or text, against a set on the shelf."""
    return await _read(request, jobs, (await load_set(shelf, set_id)).pool())


@router.post("/tables/{code}/decks/read", dependencies=[HEAVY])
@body_limit(MAX_BYTES)
async def read_for_table(request: Request, caller: Caller, jobs: ShortJobs) -> Response:
    """Reads the decklist in the body against this table's cards."""
    return await _read(request, jobs, pool_for(await caller.custom_content()))


@router.post("/tournaments/{code}/decks/read", dependencies=[HEAVY])
@body_limit(MAX_BYTES)
async def read_for_tournament(
    request: Request, caller: TournamentCaller, jobs: ShortJobs
) -> Response:
    """The same against a tournament's cards."""
    return await _read(request, jobs, pool_for(await caller.custom_content()))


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
async def look_at_shared(
    shelves: AllShelves, jobs: ShortJobs, share: ShareBody, language: Language
) -> Response:
    """A deck, for whoever has its link."""
    return json_response(await decks.shared_view(shelves, share, language, jobs))


@router.post("/shelf/decks/{deck_id}/copy", dependencies=[HEAVY])
async def copy_shared(
    shelf: OwnShelf,
    jobs: ShortJobs,
    deck_id: ItemId,
    share: ShareBody,
    language: Language,
    owner: NameBody = "",
) -> Response:
    """Copies a shared deck to the caller's shelf."""
    return json_response(await decks.copy_deck(shelf, deck_id, share, owner, language, jobs))
