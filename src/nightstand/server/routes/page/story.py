"""Story Box's pictures, to fetch ahead, and its picture book."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Final, get_args

from fastapi import APIRouter, Response
from pydantic import Field

from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Message
from nightstand.games.story.deck import CARDS, Back, back_picture
from nightstand.games.story.game import GAME
from nightstand.games.story.schemas import Face, StoryOutcome, ToldCard
from nightstand.locales import render, say
from nightstand.printing.book import Book, Page, print_book
from nightstand.printing.job import Paper, Picture, Printed, picture_at
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import HEAVY, AllShelves, Caller, Language, LongJobs
from nightstand.shelf.pictures import picture_files

COVER_CARDS: Final = 5

router = APIRouter(prefix="/tables/{code}/story")


class BookOrder(Body):
    paper: Paper = "a4"
    names: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=8)]
    """By seat. They come from the page, which names the bots in its reader's language."""


@router.get("/pictures")
async def pictures(caller: Caller) -> list[str]:
    """Every picture that a story at this table could show, in an order that no deal affects."""
    custom_content = await caller.custom_content() or {}
    return [
        *map(back_picture, get_args(Back)),
        *(picture["url"] for picture in custom_content.get("pictures", [])),
        *(card.picture for card in CARDS.values()),
    ]


@router.post("/book", dependencies=[HEAVY])
async def book(
    caller: Caller, order: BookOrder, language: Language, jobs: LongJobs, shelves: AllShelves
) -> Response:
    state = caller.state_of("story")
    outcome, seen = GAME.outcome(state), GAME.view(state, None)
    if outcome is None or seen["phase"] != "over":
        raise RefusedError("round-not-over")
    if len(order.names) != len(state.seats):
        raise RefusedError("not-open")
    cards = [card for story in seen["stories"] for card in story]
    own = await picture_files(shelves, (card["face"]["picture"] for card in cards))
    printed = await jobs.run(_print, cards, outcome, order, own, language)
    headers = printed.headers(say("story-book-file", language))
    return Response(printed.pdf, media_type="application/pdf", headers=headers)


def _print(
    cards: Sequence[ToldCard],
    outcome: StoryOutcome,
    order: BookOrder,
    own: Mapping[str, bytes],
    language: str,
) -> Printed:
    def text(words: str | Message) -> str:
        return words if isinstance(words, str) else render(words, language)

    pages = [
        Page(
            _picture(card["face"], own),
            heading=text(card["face"]["title"]),
            text=text(card["line"] or ""),
            teller=say("story-told-by", language, name=order.names[card["teller"]]),
            chapter="" if card["pile"] == "story" else say(f"story-pile-{card['pile']}", language),
        )
        for card in cards
    ]
    *others, last = order.names
    names = say("story-book-names", language, others=", ".join(others), last=last)
    ending = ""
    if outcome["score"] is not None:
        band = say(f"story-band-{outcome['band']}", language)
        ending = say("story-book-score", language, band=band, score=outcome["score"])
    told = Book(
        title=say("story-book", language),
        subtitle=say("story-book-subtitle", language, names=names),
        pages=pages,
        cover=[[page.picture] for page in pages[:: max(1, len(pages) // COVER_CARDS)]],
        cover_is_cards=True,
        ending=ending,
    )
    return print_book(told, language=language, paper=order.paper)


def _picture(face: Face, own: Mapping[str, bytes]) -> Picture:
    """A picture that was deleted from its pack since the game leaves a card back in its place."""
    found = face["id"] in CARDS or face["picture"] in own
    return picture_at(face["picture"] if found else back_picture("neutral"), own)
