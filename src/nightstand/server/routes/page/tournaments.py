"""What the page does at a tournament beyond the public API."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Request, Response

from nightstand.engine.refusal import BadInputError
from nightstand.server.routes.dependencies import OwnShelf, json_response, services_of
from nightstand.server.routes.page.bodies import ItemId, Seen
from nightstand.server.routes.tournaments import Entered, TournamentCaller
from nightstand.shelf.tournaments import delete_result, results_on
from nightstand.tables.model.codes import read_code

router = APIRouter()


@router.get("/codes/{code}")
async def what_code_names(request: Request, code: str) -> Literal["table", "tournament"]:
    """Where a typed code leads. An unknown one is refused, and counts as a guess."""
    services, address = services_of(request), request.state.address
    services.limits.guesses.check(address)
    if await services.tournaments.repository.store.load(read_code(code) or "", 2**62):
        return "tournament"
    await services.session(address, code, None, by_socket=False)
    return "table"


@router.post("/tournaments/{code}/join")
async def join(caller: TournamentCaller, name: Annotated[str, Body(embed=True)]) -> Entered:
    """Enters a person, who picks a deck afterwards."""
    player, token = await caller.join(name, None, insist=False)
    return {"player": player, "token": token}


@router.put("/tournaments/{code}/extras")
async def use_at_tournament(
    caller: TournamentCaller, shelf: OwnShelf, item: Annotated[str | None, Body(embed=True)] = None
) -> None:
    """Copies a card set or picture pack from the organiser's shelf. None takes it away."""
    source, content = caller.live.latest.game.capabilities.custom_content, None
    if item:
        if source is None:
            raise BadInputError("no-custom-content")
        content = await source.from_shelf.load()(shelf, item)
    await caller.set_custom_content(content)


@router.put("/tournaments/{code}/shelf")
async def tie_tournament(caller: TournamentCaller, shelf: OwnShelf) -> None:
    """Has this player's result go onto this shelf."""
    await caller.tie(shelf.name, shelf.address)


@router.get("/shelf/tournaments")
async def kept_results(shelf: OwnShelf) -> Response:
    """The tournaments on the caller's shelf."""
    return json_response(await results_on(shelf))


@router.delete("/shelf/tournaments/{item_id}")
async def delete_kept_result(shelf: OwnShelf, item_id: ItemId, seen: Seen = None) -> None:
    """Deletes one of them."""
    await delete_result(shelf, item_id, seen)
