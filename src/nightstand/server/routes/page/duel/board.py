"""What the duel's board needs beyond snapshots: card faces, a hint, and a replay's frames."""

from contextlib import suppress
from functools import cache

from fastapi import APIRouter, Request, Response

from nightstand.engine.refusal import RefusedError
from nightstand.engine.saved_file import MAX_SAVE_BYTES
from nightstand.games.duel.cards.pinned import standing_records
from nightstand.games.duel.cards.pool import Pool, built_in, pool_for
from nightstand.games.duel.cards.text import faces
from nightstand.games.duel.output.replay.frames import replay_json
from nightstand.jobs import Jobs
from nightstand.server.routes.dependencies import (
    HEAVY,
    Caller,
    Language,
    LongJobs,
    ShortJobs,
    body_limit,
    json_response,
)
from nightstand.server.routes.tournaments import TournamentCaller
from nightstand.tables.model.records import encode

router = APIRouter()


@cache
def _built_in_faces(language: str) -> bytes:
    return encode(faces(built_in(), language))


@router.get("/duel/faces")
async def built_in_faces(language: Language) -> Response:
    """The text and picture of each built-in card."""
    return json_response(_built_in_faces(language))


@router.get("/tables/{code}/duel/faces")
async def table_faces(caller: Caller, language: Language, jobs: ShortJobs) -> Response:
    """The text and picture of each card at this table, with its own set and its standing cards."""
    options = caller.live.table.room.options
    pool = pool_for(caller.game.content_for(options, await caller.custom_content()))
    with suppress(RefusedError):
        state = caller.state_of("duel")
        if standing := [piece.card for side in state.sides for piece in side.standing]:
            pool = Pool([*pool.values(), *standing_records(state.setting.cards, standing)])
    return await _faces(pool, language, jobs)


@router.get("/tournaments/{code}/duel/faces")
async def tournament_faces(
    caller: TournamentCaller, language: Language, jobs: ShortJobs
) -> Response:
    """The same for a tournament."""
    return await _faces(pool_for(await caller.custom_content()), language, jobs)


async def _faces(pool: Pool, language: str, jobs: Jobs) -> Response:
    if pool is built_in():
        return json_response(_built_in_faces(language))
    return json_response(await jobs.run(faces, pool, language))


@router.get("/tables/{code}/duel/hint")
async def hint(caller: Caller) -> Response:
    """The move that the `normal` bot would make in the caller's seat."""
    caller.state_of("duel")
    return json_response(await caller.hint("normal"))


@router.post("/duel/replay", dependencies=[HEAVY])
@body_limit(MAX_SAVE_BYTES)
async def replay(request: Request, language: Language, jobs: LongJobs) -> Response:
    """The boards of the saved duel in the request's body."""
    return json_response(await jobs.run(replay_json, await request.body(), language))
