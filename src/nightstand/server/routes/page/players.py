"""A shelf's name and its players."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from nightstand.engine.refusal import BadInputError
from nightstand.locales import LANGUAGES
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import OwnShelf
from nightstand.server.routes.page.bodies import BaseName, ItemId, NameBody, Seen
from nightstand.shelf import players
from nightstand.tables.model.lobby import clean_name

router = APIRouter(prefix="/shelf")


class PlayerFields(Body):
    """A player as the page holds them."""

    name: str
    animal: Annotated[str, Field(pattern="^[a-z]{1,20}$")]
    language: Annotated[str, Field(max_length=20)]


class PlayerEdit(PlayerFields):
    """A player, and the version that they were changed from."""

    base: PlayerFields | None = None


@router.get("/players")
async def household(shelf: OwnShelf) -> players.Household:
    """The shelf's name and players."""
    return await players.household(shelf)


@router.put("/name")
async def rename(shelf: OwnShelf, name: NameBody, base: BaseName = None) -> str:
    """Names the shelf."""
    return await players.rename_shelf(shelf, name, base)


@router.put("/players/{player_id}")
async def save(shelf: OwnShelf, player_id: ItemId, body: PlayerEdit) -> players.PlayerView:
    """Adds or changes a player, whose name must be one that a table takes."""
    if body.language not in LANGUAGES:
        raise BadInputError("player-language", known=", ".join(LANGUAGES))
    fields = {"name": clean_name(body.name), "animal": body.animal, "language": body.language}
    base = body.base.model_dump() if body.base else None
    return await players.save_player(shelf, player_id, fields, base)


@router.delete("/players/{player_id}")
async def delete(shelf: OwnShelf, player_id: ItemId, seen: Seen = None) -> None:
    """Deletes a player."""
    await players.delete_player(shelf, player_id, seen)
