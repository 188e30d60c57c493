"""A device's shelf at a glance, and putting what is on it on a table."""

from typing import Annotated

from fastapi import APIRouter, Body, Response

from nightstand.engine.refusal import BadInputError
from nightstand.games import all_capabilities
from nightstand.server.routes.dependencies import (
    Caller,
    Language,
    OwnShelf,
    ShortJobs,
    json_response,
)
from nightstand.shelf.packs import packs_on

router = APIRouter()


@router.get("/shelf")
async def contents(shelf: OwnShelf, jobs: ShortJobs, language: Language) -> Response:
    """The `ShelfView`: each game's own items, and the picture packs."""
    view: dict[str, object] = {}
    for capabilities in all_capabilities().values():
        if capabilities.shelf_items is not None:
            view |= await capabilities.shelf_items.load()(shelf, jobs, language)
    view["packs"] = await packs_on(shelf)
    return json_response(view)


@router.put("/tables/{code}/extras")
async def use_at_table(
    caller: Caller, shelf: OwnShelf, item: Annotated[str | None, Body(embed=True)] = None
) -> None:
    """Copies the kind of item that the table's game takes to the table. None takes it away."""
    game, content = caller.game, None
    if item:
        if (source := game.capabilities.custom_content) is None:
            raise BadInputError("no-custom-content")
        content = await source.from_shelf.load()(shelf, item)
    await caller.set_custom_content(content, game.name)
