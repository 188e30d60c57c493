"""The coach: a hint with its reason, and all that the replay offers on a saved duel.

The saved duel is each request's body, so a table's round, a shelf's and a file are all alike.
"""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved_file import MAX_SAVE_BYTES
from nightstand.games.duel.bots.bot import bot_view
from nightstand.games.duel.coach.chances import chances
from nightstand.games.duel.coach.hint import advise
from nightstand.games.duel.coach.practice import content_at, puzzle_at
from nightstand.games.duel.coach.review import turning_points
from nightstand.server.routes.dependencies import (
    HEAVY,
    Caller,
    LongJobs,
    OwnShelf,
    SearchJobs,
    body_limit,
    json_response,
)
from nightstand.server.routes.page.duel.puzzles import Player
from nightstand.shelf.archive.kinds import check_address
from nightstand.shelf.duel.puzzles import keep_own

router = APIRouter()


@router.get("/tables/{code}/duel/advice")
async def advice(caller: Caller, jobs: SearchJobs) -> Response:
    """The coach's move for the caller's seat, and its reason."""
    state = caller.state_of("duel")
    seat, listed = caller.open_to_hints()
    place, reason = await jobs.run(advise, bot_view(state, seat), seat)
    return json_response({"action": listed[place], "reason": reason})


@router.post("/duel/review/chances", dependencies=[HEAVY])
@body_limit(MAX_SAVE_BYTES)
async def plot(request: Request, jobs: LongJobs) -> Response:
    """The chances on each board. They take no search, so the page has them first."""
    return json_response(await jobs.run(chances, await request.body()))


@router.post("/duel/review/turning-points", dependencies=[HEAVY])
@body_limit(MAX_SAVE_BYTES)
async def review(request: Request, jobs: LongJobs) -> Response:
    """Up to three turning points."""
    return json_response(await jobs.run(turning_points, await request.body()))


@router.post("/duel/review/puzzle", dependencies=[HEAVY])
@body_limit(MAX_SAVE_BYTES)
async def keep_puzzle(
    request: Request, shelf: OwnShelf, jobs: LongJobs, step: int, player: Player = ""
) -> Response:
    """Adds the win that was open on a board to the player's own puzzles. Twice is as once."""
    puzzle = await jobs.run(puzzle_at, await request.body(), step)
    try:
        for card in puzzle.position.cards:
            check_address(card.picture)
    except ValueError:
        # The shelf's archive could not be imported again.
        raise BadInputError("duel-position-damaged") from None
    await keep_own(shelf, player, puzzle)
    return json_response({"id": puzzle.id})


@router.post("/tables/{code}/duel/position", dependencies=[HEAVY])
@body_limit(MAX_SAVE_BYTES)
async def deal_board(
    request: Request,
    caller: Caller,
    jobs: LongJobs,
    step: int,
    seat: Annotated[int, Query(ge=0, le=1)],
) -> None:
    """Has the table start from a board, for a host. That seat's cards go to seat 0."""
    content = await jobs.run(content_at, await request.body(), step, seat)
    await caller.redeal("duel", {"puzzle": None}, content)
