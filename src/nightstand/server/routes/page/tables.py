"""What the page does at a table beyond the public API."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from nightstand.server.routes.bodies import Seated
from nightstand.server.routes.dependencies import DECK_BYTES, Caller, body_limit, json_response
from nightstand.tables.schemas import Command, CommandAnswer

router = APIRouter(prefix="/tables/{code}")


@router.post("/commands")
@body_limit(DECK_BYTES)
async def command(caller: Caller, body: Annotated[Command, Body(discriminator="op")]) -> Response:
    """Runs a lobby or hosting command, and answers with the table after it."""
    key = await caller.command(body)
    answer: CommandAnswer = {"snapshot": caller.snapshot()}
    if key is not None:
        answer["key"] = key
    return json_response(answer)


@router.post("/claim")
async def claim(caller: Caller, key: Annotated[str, Body(embed=True)]) -> Seated:
    """Swaps a hand-over's key for the seat's new token."""
    seat, token = await caller.claim(key)
    return {"seat": seat, "token": token}


@router.get("/log")
async def log(caller: Caller) -> Response:
    """The round's events that the caller may read back."""
    return json_response({"events": await caller.log()})
