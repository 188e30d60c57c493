"""Joins tables to shelves: a shelf's history, as a recipient of finished rounds."""

from dataclasses import dataclass
from typing import Final

from nightstand.engine.game import AnyGame
from nightstand.engine.schemas import Json
from nightstand.jobs import Jobs, Kind, Owner
from nightstand.shelf.history.stored import make_keepsake, options_from
from nightstand.store.history import Histories, HistoryTransaction
from nightstand.store.shelves import Shelf
from nightstand.tables.model.records import Ending, Recipient
from nightstand.tables.runtime.delivery import Delivery
from nightstand.tables.runtime.service import TableService

SHELF: Final = "shelf"
DAY_SECONDS: Final = 86_400
UNFINISHED_DAYS: Final = 35
"""How long the files of a round that was never finished are kept."""


def shelf_recipient(shelf: Shelf) -> Recipient:
    """This shelf, as a table knows it."""
    return Recipient(SHELF, shelf.name, facts={"address": shelf.address})


@dataclass(frozen=True, slots=True)
class ShelfTaker:
    """Puts what a finished round leaves on a shelf, once."""

    tables: TableService
    histories: Histories

    async def take(self, delivery: Delivery) -> None:
        """The receipt is in the same commit, so a keepsake that is deleted never comes back."""
        finished, games = delivery.round, self.tables.games
        game = games.game(finished.game)
        if game.capabilities.keepsake is None:
            return
        ending = Ending(finished.inputs, finished.outcome)
        archive = self.tables.repository.archive
        saved = await archive.saved_round(finished.code, finished.round, ending, games)
        if not game.capabilities.keepsake.load().wants(saved["material"]):
            return
        label, body = await self._jobs(finished.recipient).run(
            make_keepsake,
            type(game),
            game.capabilities.keepsake,
            bytes(finished.state),
            saved,
            finished.seats,
            finished.own_seats,
            only_result=finished.tournament is not None,
        )
        history = self.histories.named(finished.recipient.name, finished.recipient.facts["address"])

        async def apply(transaction: HistoryTransaction) -> None:
            if not await delivery.is_taken() and await history.get(finished.id) is None:
                await transaction.put(finished.id, finished.game, finished.finished_at, label, body)
                transaction.statements.append(delivery.waiting.receipt)

        await history.edit(apply)

    async def options_for(self, recipient: Recipient, game: AnyGame, options: Json) -> Json:
        """Gives a game that remembers the shelf's earlier rounds of it."""
        declared = game.capabilities.keepsake
        if declared is None or not (count := declared.load().remembers):
            return {}
        await self.tables.deliveries.deliver_to(SHELF, recipient.name)
        earlier = await self.histories.named(recipient.name).latest(game.name, count)
        if not earlier:
            return declared.load().options_from([], options)
        bodies = [item.body for item in earlier]
        return await self._jobs(recipient).run(options_from, declared, bodies, options)

    def _jobs(self, recipient: Recipient) -> Jobs:
        return Jobs(self.tables.runner, Kind.SHORT, Owner(recipient.facts["address"]))


def keep_histories(tables: TableService, histories: Histories) -> None:
    """Has these tables deliver to shelves, and starts the daily sweep."""
    tables.deliveries.register(SHELF, ShelfTaker(tables, histories))
    age_ms = UNFINISHED_DAYS * DAY_SECONDS * 1000
    tables.background.every(DAY_SECONDS, lambda: histories.sweep(age_ms))
