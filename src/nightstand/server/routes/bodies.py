"""The bodies of the public API, as `/api/openapi.json` describes them."""

from typing import Annotated, Any, Final, NotRequired

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from nightstand.engine.schemas import Json

ID_LENGTH: Final = 64


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewTable(Body):
    game: Annotated[str, Field(examples=["story", "duel", "bedtime"])]
    options: Json | None = None


class NewSeat(Body):
    """Either `name`, for a person, or `bot` and perhaps its `deck`."""

    name: Annotated[str | None, Field(examples=["Mia"])] = None
    bot: str | None = None
    deck: str | None = None


class Deck(Body):
    deck: Annotated[str, Field(examples=["basic"])]


class Move(Body):
    id: Annotated[str, Field(max_length=ID_LENGTH)]
    action: Json


class Again(Body):
    game: str | None = None
    options: Json | None = None


class Health(TypedDict):
    status: str
    version: str
    faults: int
    """How many faults of its own this process has logged since it started."""


class TableMade(TypedDict):
    code: str
    token: str


class Seated(TypedDict):
    seat: int | None
    token: NotRequired[str]


class Error(TypedDict):
    code: str
    params: dict[str, Any]
    message: str


class Refusal(TypedDict):
    error: Error
    problems: NotRequired[list[Json]]
