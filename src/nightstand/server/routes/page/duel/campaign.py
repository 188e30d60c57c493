"""The Long Night's routes. The page sends choices, and never a result, a deck or an option."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.records import Progress
from nightstand.games.duel.campaign.schemas import Role, SeatAnswer
from nightstand.games.duel.campaign.town import built_in_town
from nightstand.server.routes.bodies import Body
from nightstand.server.routes.dependencies import Language, OwnShelf, json_response, services_of
from nightstand.server.routes.page.duel.campaign_tables import RECIPIENT, enter
from nightstand.shelf.duel import campaign
from nightstand.tables.model.lobby import clean_name

router = APIRouter(prefix="/shelf/night")

Player = Annotated[str, Query(pattern="^[A-Za-z0-9_-]{0,40}$")]
"""One of the shelf's players, or empty for whoever holds the device."""
_Id = Annotated[str, Field(max_length=80)]


class Step(Body):
    """A choice, with the step of the view that offered it."""

    step: int


class Beginning(Step):
    """What a run begins with."""

    role: Role
    deck: _Id
    difficulty: int


class Pick(Step):
    """One choice of the offer, or None to leave it."""

    choice: _Id | None


class Entry(Body):
    """The house of the next duel, and the name to sit down under."""

    street: int
    place: int
    name: str


@router.get("")
async def view(
    request: Request, shelf: OwnShelf, language: Language, player: Player = ""
) -> Response:
    """The player's campaign, with every duel that has ended."""
    await services_of(request).tables.deliveries.deliver_to(RECIPIENT, shelf.name)
    return json_response(await campaign.view(shelf, player, language))


@router.post("/begin")
async def begin(shelf: OwnShelf, body: Beginning, player: Player = "") -> None:
    """Begins a run."""

    def edit(progress: Progress) -> None:
        seed = secrets.token_hex(16)
        rules.begin(built_in_town(), progress, seed, body.role, body.deck, body.difficulty)

    await campaign.change(shelf, player, body.step, edit)


@router.post("/enter")
async def enter_house(
    request: Request, shelf: OwnShelf, body: Entry, player: Player = ""
) -> SeatAnswer:
    """Seats the player at a house's duel. Asking again gives the same seat."""
    house, name = (body.street, body.place), clean_name(body.name)
    return await enter(services_of(request), shelf, request.state.address, player, name, house)


@router.post("/pick")
async def pick(shelf: OwnShelf, body: Pick, player: Player = "") -> None:
    """Answers the offer."""
    await campaign.change(
        shelf, player, body.step, lambda now: rules.pick(built_in_town(), now.run, body.choice)
    )


@router.post("/put-away")
async def put_away(shelf: OwnShelf, body: Step, player: Player = "") -> None:
    """Gives a run up, or clears a finished one."""
    await campaign.change(shelf, player, body.step, rules.put_away)


@router.post("/deck")
async def keep_deck(shelf: OwnShelf, language: Language, player: Player = "") -> str:
    """Puts a finished run's deck on the shelf, and answers with its id."""
    return await campaign.keep_deck(shelf, player, language)
