"""The lab in the deck builder and the lobby: a balance test, swaps, and a deck's strength."""

import secrets
from hashlib import blake2b
from typing import Final

import msgspec
from fastapi import APIRouter, Request, Response

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks import legality_problems, refuse_deck
from nightstand.games.duel.decks.export import deck_text
from nightstand.games.duel.decks.ready import DEFAULT_DECK, READY_DECKS
from nightstand.jobs import Jobs
from nightstand.lab.duel.arena import Deck
from nightstand.lab.duel.quick import quick_findings
from nightstand.lab.duel.search.improve import improvements
from nightstand.lab.duel.strength import known_strength, ready_strengths, strength_of
from nightstand.lab.schemas import DeckStrength, Strength
from nightstand.server.routes.dependencies import (
    HEAVY,
    Caller,
    LongJobs,
    OwnShelf,
    json_response,
    services_of,
)
from nightstand.server.routes.page.duel.bodies import DeckFields
from nightstand.shelf.duel.cardsets import load_set
from nightstand.shelf.duel.decks import known_cards
from nightstand.store.shelves import Shelf

router = APIRouter()

STRENGTHS_KEPT: Final = 2_000
_strengths: Final[dict[bytes, Strength]] = {}
"""By a hash of the deck and its card set, oldest first. Each device in a lobby asks again."""


@router.post("/decks/balance", dependencies=[HEAVY])
async def balance(shelf: OwnShelf, jobs: LongJobs, deck: DeckFields) -> Response:
    """Plays a legal deck against each starter deck for a few seconds."""
    cards, own = await _legal(shelf, deck)
    text = deck_text("", cards, pool_for(own))
    return json_response(await jobs.run(quick_findings, text, own, secrets.token_hex(8)))


@router.post("/decks/improve", dependencies=[HEAVY])
async def improve(shelf: OwnShelf, jobs: LongJobs, deck: DeckFields) -> Response:
    """A few swaps for a legal deck, each with its measured gain."""
    cards, own = await _legal(shelf, deck)
    return json_response(await jobs.run(improvements, cards, own, secrets.token_hex(8)))


@router.get("/decks/strengths")
async def strengths_of_ready_decks() -> Response:
    """The word for each built-in deck."""
    return json_response(ready_strengths())


@router.post("/decks/strength")
async def strength(request: Request, shelf: OwnShelf, jobs: LongJobs, deck: DeckFields) -> Response:
    """The word for a legal deck."""
    return await _strength(request, jobs, *await _legal(shelf, deck))


@router.get("/tables/{code}/decks/{person}/strength")
async def strength_at_table(
    request: Request, caller: Caller, jobs: LongJobs, person: int
) -> Response:
    """The word for the deck that someone has brought. The list stays on the server."""
    if caller.game.name != "duel":
        raise RefusedError("other-game")
    loadout = await services_of(request).tables.repository.archive.loadout(
        caller.live.table, person
    )
    cards = READY_DECKS[DEFAULT_DECK] if loadout is None else loadout["cards"]
    return await _strength(request, jobs, cards, await caller.custom_content())


async def _legal(shelf: Shelf, deck: DeckFields) -> tuple[Deck, Json | None]:
    cardset = await load_set(shelf, deck.set)
    pool = cardset.pool()
    cards = known_cards(deck.cards, pool)
    if problems := legality_problems(cards, pool):
        raise refuse_deck(problems)
    return dict(cards), cardset.custom_content()


async def _strength(request: Request, jobs: Jobs, cards: Deck, own: Json | None) -> Response:
    key = blake2b(msgspec.json.encode([cards, own and own.get("cards")], order="sorted")).digest()
    word = known_strength(cards, own) or _strengths.get(key)
    if word is None:
        services_of(request).limits.heavy.spend(request.state.address)
        word = _strengths[key] = await jobs.run(strength_of, cards, own)
        if len(_strengths) > STRENGTHS_KEPT:
            del _strengths[next(iter(_strengths))]
    answer: DeckStrength = {"strength": word}
    return json_response(answer)
