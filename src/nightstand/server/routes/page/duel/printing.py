"""Print-and-play sheets for a person's own deck or cards."""

from typing import Final, Literal

from fastapi import APIRouter, Response

from nightstand.engine.refusal import BadInputError
from nightstand.printing.duel import print_duel, with_tokens
from nightstand.server.routes.dependencies import HEAVY, AllShelves, Language, LongJobs, OwnShelf
from nightstand.server.routes.page.duel.bodies import DeckFields
from nightstand.server.routes.page.printing import Order
from nightstand.shelf.duel.cardsets import load_set
from nightstand.shelf.duel.decks import known_cards
from nightstand.shelf.pictures import picture_files

MAX_PRINTED_CARDS: Final = 300

router = APIRouter()


class DeckOrder(Order):
    """Which cards to print, and how."""

    game: Literal["duel"] = "duel"
    deck: DeckFields
    """Need not be legal, so that a few new cards can be printed by themselves."""


@router.post("/decks/print", dependencies=[HEAVY])
async def print_deck(
    shelves: AllShelves, shelf: OwnShelf, jobs: LongJobs, order: DeckOrder, language: Language
) -> Response:
    """The duel's box with these cards in it."""
    settings = order.settings(language)
    cardset = await load_set(shelf, order.deck.set)
    pool = cardset.pool()
    cards = known_cards(order.deck.cards, pool)
    if not 0 < sum(cards.values()) <= MAX_PRINTED_CARDS:
        raise BadInputError("print-card-count", limit=MAX_PRINTED_CARDS)
    pictures = (pool[card].picture for card in with_tokens(cards, pool))
    uploads = await picture_files(shelves, pictures)
    printed = await jobs.run(print_duel, settings, cards, cardset.custom_content(), uploads)
    return order.download(printed)
