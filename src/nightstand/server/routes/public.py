"""The public HTTP routes."""

from typing import Annotated, Any, Final

from fastapi import APIRouter, Query, Request, Response

from nightstand import __version__
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SavedGame
from nightstand.server.routes import bodies
from nightstand.server.routes.dependencies import (
    DECK_BYTES,
    Caller,
    body_limit,
    json_response,
    services_of,
)
from nightstand.tables.schemas import Snapshot

REFUSALS: Final[dict[int | str, dict[str, Any]]] = {
    status: {"model": bodies.Refusal, "description": meaning}
    for status, meaning in {
        401: "The token is missing or wrong.",
        403: "The token lacks the right.",
        404: "There is no such table.",
        409: "The rules forbid it.",
        413: "The body is too large.",
        422: "The request is malformed.",
        429: "Too much. Send it again after `Retry-After` seconds.",
        503: "The storage is away. Send it again after `Retry-After` seconds.",
    }.items()
}
TOKEN_OPTIONAL: Final[dict[str, Any]] = {"security": [{}]}

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.get("/health")
async def health(request: Request) -> bodies.Health:
    """Answers 200 while the server and its database can serve."""
    await services_of(request).tables.store.database.check_health()
    return {"status": "ok", "version": __version__, "faults": request.state.faults.count}


@router.post("/tables", status_code=201)
async def create_table(request: Request, body: bodies.NewTable) -> bodies.TableMade:
    """Makes a table. The token hosts it, and holds no seat."""
    services = services_of(request)
    services.limits.tables.spend(request.state.address)
    code, token = await services.tables.create(body.game, body.options or {})
    return {"code": code, "token": token}


@router.get("/tables/{code}", response_model=Snapshot, openapi_extra=TOKEN_OPTIONAL)
async def read_table(caller: Caller) -> Response:
    """What this token may see; with no token, what anyone may."""
    return json_response(caller.snapshot_json())


@router.post("/tables/{code}/seats", status_code=201, openapi_extra=TOKEN_OPTIONAL)
@body_limit(DECK_BYTES)
async def add_seat(caller: Caller, body: bodies.NewSeat) -> bodies.Seated:
    """Seats a person, who watches if there is no room. A host may seat a bot."""
    if body.bot is not None and body.name is None:
        return {"seat": await caller.add_bot(body.bot, body.deck)}
    if body.name is None or body.bot is not None or body.deck is not None:
        raise BadInputError("name-or-bot")
    seat, token = await caller.join(body.name)
    return {"seat": seat, "token": token}


@router.put("/tables/{code}/deck", response_model=Snapshot)
@body_limit(DECK_BYTES)
async def set_deck(caller: Caller, body: bodies.Deck) -> Response:
    """Sets this seat's deck, from a built-in name or a decklist's text."""
    await caller.bring(body.deck)
    return json_response(caller.snapshot_json())


@router.post("/tables/{code}/start", response_model=Snapshot)
async def start(caller: Caller) -> Response:
    """Starts the round. For a host."""
    await caller.start()
    return json_response(caller.snapshot_json())


@router.post("/tables/{code}/actions", response_model=Snapshot)
async def act(caller: Caller, body: bodies.Move) -> Response:
    """Plays a listed action or control once, and answers when it is on disk."""
    await caller.move(body.id, body.action)
    return json_response(caller.snapshot_json())


@router.post("/tables/{code}/again", response_model=Snapshot)
async def again(caller: Caller, body: bodies.Again | None = None) -> Response:
    """Returns everyone to the lobby, ending the round if it is still under way. For a host."""
    body = body or bodies.Again()
    await caller.again(body.game, body.options or {})
    return json_response(caller.snapshot_json())


@router.get("/tables/{code}/replay", response_model=SavedGame, openapi_extra=TOKEN_OPTIONAL)
async def replay(caller: Caller, round: Annotated[int | None, Query(ge=1)] = None) -> Response:
    """The saved game of a round that is over; by default, of the present one.

    Of a round that was cut short, it holds only what was public, and has `verified: false`.
    """
    return json_response(await caller.saved(round))
