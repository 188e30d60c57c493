"""Tonight's story as a PDF book."""

from fastapi import APIRouter, Response

from nightstand.engine.refusal import RefusedError
from nightstand.games.bedtime.keepsake import KEEPSAKES
from nightstand.games.bedtime.state import RACE
from nightstand.printing.job import Paper
from nightstand.server.routes.dependencies import HEAVY, AllShelves, Caller, Language, LongJobs
from nightstand.server.routes.page.books import book_response

router = APIRouter()


@router.get("/tables/{code}/bedtime/book", dependencies=[HEAVY])
async def book(
    caller: Caller, language: Language, jobs: LongJobs, shelves: AllShelves, paper: Paper = "a4"
) -> Response:
    night = caller.state_of("bedtime")
    if night.phase in RACE:
        raise RefusedError("bedtime-no-story-yet")
    told = KEEPSAKES.book(night, [], language)
    return await book_response(told, shelves, jobs, language, paper, "bedtime-story.pdf")
