"""Story Box's pictures, to fetch ahead, and its picture book."""

from typing import Annotated, get_args

from fastapi import APIRouter, Response
from pydantic import Field

from nightstand.engine.refusal import RefusedError
from nightstand.games.story.deck import CARDS, Back, back_picture
from nightstand.games.story.game import GAME
from nightstand.games.story.keepsake import KEEPSAKES
from nightstand.locales import say
from nightstand.printing.job import Paper
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import HEAVY, AllShelves, Caller, Language, LongJobs
from nightstand.server.routes.page.books import book_response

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
    told = KEEPSAKES.book(state, order.names, language)
    told["title"] = say("story-book", language)
    file_name = say("story-book-file", language)
    return await book_response(told, shelves, jobs, language, order.paper, file_name)
