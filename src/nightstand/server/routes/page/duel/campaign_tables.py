"""Joins a campaign to tables: deals each of its duels, and takes the finished round back."""

from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Final

from nightstand.engine.game import AnyGame
from nightstand.engine.refusal import RefusedError
from nightstand.engine.schemas import Json
from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.duels import setup_of
from nightstand.games.duel.campaign.records import Run
from nightstand.games.duel.campaign.schemas import SeatAnswer
from nightstand.games.duel.campaign.town import built_in_town
from nightstand.server.services import Services
from nightstand.shelf.duel import campaign
from nightstand.store.shelves import Shelf, Shelves
from nightstand.tables.model.codes import hashed
from nightstand.tables.model.dealt import dealt_room
from nightstand.tables.model.records import Recipient
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.runtime.delivery import Delivery

RECIPIENT: Final = "duel-campaign"


@dataclass(frozen=True, slots=True)
class CampaignTaker:
    """The only way by which a result reaches a run."""

    shelves: Shelves

    async def take(self, delivery: Delivery) -> None:
        """It needs no receipt, since a run takes each table's result once."""
        finished = delivery.round
        facts = finished.recipient.facts
        shelf = Shelf(self.shelves, finished.recipient.name, facts["address"], None)
        await campaign.take_result(
            shelf, facts["player"], finished.code, finished.outcome["winner"]
        )

    async def options_for(self, recipient: Recipient, game: AnyGame, options: Json) -> Json:
        """A run's table was dealt with its options."""
        return {}


async def catch_up(services: Services, shelf: Shelf) -> None:
    """Delivers any result that a crash left waiting. Refuses while the shelf has no room for it."""
    if await services.tables.deliveries.deliver_to(RECIPIENT, shelf.name, retry=True):
        raise RefusedError("night-result-waits")


async def enter(
    services: Services,
    shelf: Shelf,
    address: str,
    player: str,
    name: str,
    house: tuple[int, int],
) -> SeatAnswer:
    """The player's seat at this house. It deals the duel, unless that is under way."""
    town, shelf, (street, place) = built_in_town(), replace(shelf, edit_id=None), house
    while True:
        await catch_up(services, shelf)
        stored = await campaign.load(shelf, player)
        run = rules.check_entry(town, stored.progress.run, street, place)
        token = _token(shelf, run)
        if run.duel is not None and await _is_seated(services, run.duel.table, token):
            return {"code": run.duel.table, "token": token}
        services.limits.tables.spend(address)
        seats, options = setup_of(town, run, place, name)
        game = services.tables.games.game("duel")
        room, loadouts = dealt_room(game, options, seats, [token], f"night/{player or '-'}")
        facts = {"player": player, "address": shelf.address}
        room.recipients = [Recipient(RECIPIENT, shelf.name, facts=facts)]
        code = await services.tables.deal(room, loadouts, address)
        # A table that loses this race is never named to anyone, and expires.
        if await campaign.tie_table(shelf, stored, place, code):
            return {"code": code, "token": token}


def _token(shelf: Shelf, run: Run) -> str:
    """It is derived, so that any of the shelf's devices can sit down, and no file holds it."""
    return blake2b(f"{shelf.name}:{run.seed}".encode(), digest_size=24, person=b"seat").hexdigest()


async def _is_seated(services: Services, code: str, token: str) -> bool:
    """False if the table has expired, or the run has come from another shelf."""
    try:
        live = await services.tables.open(code)
    except NotFoundError:
        return False
    return any(person.token == hashed(token) for person in live.table.room.people)
