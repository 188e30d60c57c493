"""The deck builder's quick balance test."""

import secrets

from fastapi import APIRouter, Response

from nightstand.games.duel.decks import legality_problems, refuse_deck
from nightstand.games.duel.decks.export import deck_text
from nightstand.lab.duel.quick import quick_findings
from nightstand.server.routes.dependencies import HEAVY, LongJobs, OwnShelf, json_response
from nightstand.server.routes.page.duel.bodies import DeckFields
from nightstand.shelf.duel.cardsets import load_set
from nightstand.shelf.duel.decks import known_cards

router = APIRouter()


@router.post("/decks/balance", dependencies=[HEAVY])
async def balance(shelf: OwnShelf, jobs: LongJobs, deck: DeckFields) -> Response:
    """Plays a legal deck against each built-in one for a few seconds."""
    cardset = await load_set(shelf, deck.set)
    pool = cardset.pool()
    cards = known_cards(deck.cards, pool)
    if problems := legality_problems(cards, pool):
        raise refuse_deck(problems)
    text = deck_text("", cards, pool)
    return json_response(
        await jobs.run(quick_findings, text, cardset.custom_content(), secrets.token_hex(8))
    )
