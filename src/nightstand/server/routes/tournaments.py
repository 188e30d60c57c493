"""The public HTTP routes of tournaments."""

from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi import Body as InBody
from pydantic import Field
from typing_extensions import TypedDict

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.server.routes.bodies import Body, Deck, Move, NewSeat, TableMade
from nightstand.server.routes.dependencies import (
    DECK_BYTES,
    Language,
    Token,
    body_limit,
    json_response,
    services_of,
)
from nightstand.server.routes.public import REFUSALS, TOKEN_OPTIONAL
from nightstand.tournaments.export import standings_csv
from nightstand.tournaments.runtime.session import TournamentSession
from nightstand.tournaments.schemas import Bans, Command, CommandAnswer, Rounds, TournamentView

router = APIRouter(prefix="/api/tournaments", responses=REFUSALS)


class NewTournament(Body):
    """The game and settings of a tournament to make."""

    game: Annotated[str, Field(examples=["duel"])]
    pairing: Annotated[str | None, Field(examples=["swiss", "knockout", "round_robin"])] = None
    rounds: Rounds | None = None
    best_of: Literal[1, 3] | None = None
    decks: Annotated[str | None, Field(examples=["own", "sealed", "draft"])] = None
    options: Json | None = None
    dealer: Json | None = None
    banned: Bans | None = None


class Claim(Body):
    """The key of a link."""

    key: str


class Entered(TypedDict):
    """A player's number, and their token. A bot's token is null."""

    player: int
    token: str | None


class Claimed(TypedDict):
    """A new token: a player's, or with none the organiser's."""

    player: int | None
    token: str


async def _entrant(
    request: Request, code: str, token: Token, language: Language
) -> TournamentSession:
    session = await services_of(request).tournament_session(request.state.address, code, token)
    session.language = language
    return session


TournamentCaller = Annotated[TournamentSession, Depends(_entrant)]
"""The caller at the tournament `{code}` in the route's path; with no token, the public."""

EditId = Annotated[str | None, Header(alias="X-Edit-Id", pattern="^[A-Za-z0-9_-]{1,40}$")]


@router.post("", status_code=201)
async def create_tournament(request: Request, body: NewTournament) -> TableMade:
    """Makes a tournament. The token is its organiser's."""
    services, address = services_of(request), request.state.address
    services.limits.tables.spend(address)
    settings = {name: value for name, value in body if value is not None}
    code, token = await services.tournaments.create(body.game, settings, address)
    return {"code": code, "token": token}


@router.get("/{code}", response_model=TournamentView, openapi_extra=TOKEN_OPTIONAL)
async def read_tournament(caller: TournamentCaller) -> Response:
    """The standings and every round's matches."""
    return json_response(caller.view_json())


@router.post("/{code}/players", status_code=201, openapi_extra=TOKEN_OPTIONAL)
@body_limit(DECK_BYTES)
async def add_player(caller: TournamentCaller, body: NewSeat) -> Entered:
    """Enters a person, whose token also works at their tables. The organiser may enter a bot."""
    if body.bot is not None and body.name is None:
        return {"player": await caller.add_bot(body.bot, body.deck), "token": None}
    if body.name is None or body.bot is not None:
        raise BadInputError("name-or-bot")
    player, token = await caller.join(body.name, body.deck)
    return {"player": player, "token": token}


@router.put("/{code}/deck", response_model=TournamentView)
@body_limit(DECK_BYTES)
async def set_tournament_deck(caller: TournamentCaller, body: Deck) -> Response:
    """Sets this player's deck, until they are first paired."""
    await caller.bring(body.deck)
    return json_response(caller.view_json())


@router.post("/{code}/next", response_model=TournamentView)
async def next_round(caller: TournamentCaller, edit_id: EditId = None) -> Response:
    """Pairs the next round and starts its tables, or first deals the cards. For the organiser."""
    await caller.next(edit_id)
    return json_response(caller.view_json())


@router.post("/{code}/stage", response_model=TournamentView)
async def act_at_stage(caller: TournamentCaller, body: Move) -> Response:
    """Plays this player's action in a draft or with a sealed pool, once."""
    await caller.act(body.id or "-", body.action)
    return json_response(caller.view_json())


@router.post("/{code}/commands", response_model=CommandAnswer)
async def tournament_command(
    caller: TournamentCaller,
    body: Annotated[Command, InBody(discriminator="op")],
    edit_id: EditId = None,
) -> Response:
    """Drops a player, enters a result, changes the settings, and so on."""
    key = await caller.command(body, edit_id)
    answer = {"tournament": msgspec.Raw(caller.view_json())}
    return json_response(answer if key is None else {**answer, "key": key})


@router.post("/{code}/claim", openapi_extra=TOKEN_OPTIONAL)
async def claim_link(caller: TournamentCaller, body: Claim) -> Claimed:
    """Swaps a link's key for a new token, once. The old token stops working."""
    player, token = await caller.claim(body.key)
    return {"player": player, "token": token}


@router.get(
    "/{code}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
    openapi_extra=TOKEN_OPTIONAL,
)
async def export_standings(caller: TournamentCaller, language: Language) -> Response:
    """The standings, for a spreadsheet."""
    latest = caller.live.latest
    disposition = f'attachment; filename="standings-{latest.code}.csv"'
    body = standings_csv(latest.standings, language)
    return Response(body, media_type="text/csv", headers={"Content-Disposition": disposition})
