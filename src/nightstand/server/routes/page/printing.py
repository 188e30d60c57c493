"""Print-and-play sheets, for the page."""

from typing import Final, Literal

from fastapi import APIRouter, Response

from nightstand.engine.refusal import BadInputError
from nightstand.printing.duel import print_duel
from nightstand.printing.job import Paper
from nightstand.printing.layout import Flip, Settings
from nightstand.printing.sheets import print_game
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import HEAVY, AllShelves, Language, LongJobs, OwnShelf
from nightstand.server.routes.page.bodies import DeckFields
from nightstand.shelf.duel.cardsets import load_set
from nightstand.shelf.duel.decks import known_cards
from nightstand.shelf.pictures import picture_files

MAX_PRINTED_CARDS: Final = 300

router = APIRouter()


class Order(Body):
    game: Literal["story", "duel", "bedtime"]
    deck: DeckFields | None = None
    """Need not be legal, so that a few new cards can be printed by themselves."""
    paper: Paper = "a4"
    low_ink: bool = False
    flip: Flip = "long"
    offset_x: float = 0
    offset_y: float = 0


@router.post("/print", dependencies=[HEAVY])
async def print_sheets(
    shelves: AllShelves, shelf: OwnShelf, jobs: LongJobs, order: Order, language: Language
) -> Response:
    settings = Settings(language=language, **order.model_dump(exclude={"game", "deck"}))
    if order.game != "duel" or order.deck is None:
        printed = await jobs.run(print_game, order.game, settings)
    else:
        cardset = await load_set(shelf, order.deck.set)
        pool = cardset.pool()
        cards = known_cards(order.deck.cards, pool)
        if not 0 < sum(cards.values()) <= MAX_PRINTED_CARDS:
            raise BadInputError("print-card-count", limit=MAX_PRINTED_CARDS)
        uploads = await picture_files(shelves, (pool[card].picture for card in cards))
        printed = await jobs.run(print_duel, settings, cards, cardset.custom_content(), uploads)
    headers = printed.headers(f"nightstand-{order.game}.pdf")
    return Response(printed.pdf, media_type="application/pdf", headers=headers)
