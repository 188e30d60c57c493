"""A player's campaign on a shelf: one item, which holds their progress and their run."""

import secrets
from collections.abc import Callable, Iterable
from typing import Annotated, Final, Literal, NamedTuple

import msgspec

from nightstand.engine.refusal import RefusedError
from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.duels import result_of
from nightstand.games.duel.campaign.records import Duel, Progress
from nightstand.games.duel.campaign.schemas import CampaignView
from nightstand.games.duel.campaign.town import built_in_town
from nightstand.games.duel.campaign.view import campaign_view
from nightstand.locales import say
from nightstand.shelf.archive.format import Record
from nightstand.shelf.archive.kinds import ItemKind
from nightstand.shelf.duel.decks import DECK, Deck, deck_names, put_deck
from nightstand.shelf.edits import NotOnShelfError, told_apart
from nightstand.shelf.players import PLAYER
from nightstand.store.shelves import Put, Shelf, ShelfEntry, ShelfTransaction

CAMPAIGN: Final = "campaign"


class _Label(msgspec.Struct):
    format: Literal[1]
    player: Annotated[str, msgspec.Meta(max_length=40)]
    """Empty for whoever holds the device."""


class Stored(NamedTuple):
    """A campaign as it was read. A player who has none gets a new one, at step 0."""

    id: str
    player: str
    step: int
    progress: Progress


async def _read(shelf: Shelf, entries: Iterable[ShelfEntry], player: str) -> Stored:
    entry = next((each for each in entries if each.label[PLAYER] == player), None)
    item = await shelf.get(CAMPAIGN, entry.id) if entry else None
    if item is None:
        return Stored(secrets.token_hex(16), player, 0, Progress())
    progress = msgspec.json.decode(item.body, type=Progress)
    if progress.run is not None:
        rules.bring_up_to_date(built_in_town(), progress.run)
    return Stored(item.id, player, item.version, progress)


async def load(shelf: Shelf, player: str) -> Stored:
    """This player's campaign, fitted to today's cards."""
    return await _read(shelf, await shelf.entries(CAMPAIGN), player)


async def _load_in(transaction: ShelfTransaction, player: str) -> Stored:
    return await _read(transaction.shelf, transaction.entries(CAMPAIGN), player)


def _put(transaction: ShelfTransaction, stored: Stored) -> str:
    label = msgspec.to_builtins(_Label(1, stored.player))
    return transaction.put(Put(CAMPAIGN, stored.id, msgspec.json.encode(stored.progress), label)).id


def _put_next(transaction: ShelfTransaction, stored: Stored) -> None:
    if run := stored.progress.run:
        run.step += 1
    _put(transaction, stored)


async def view(shelf: Shelf, player: str, language: str) -> CampaignView:
    """This player's campaign, for the page."""
    stored = await load(shelf, player)
    run = stored.progress.run
    kept = run is not None and await shelf.get(DECK, f"night-{run.id}") is not None
    return campaign_view(stored.progress, stored.step, kept, language)


async def change(shelf: Shelf, player: str, step: int, edit: Callable[[Progress], object]) -> None:
    """Makes a player's choice, unless the campaign has moved on from the step that they saw."""

    async def apply(transaction: ShelfTransaction) -> None:
        stored = await _load_in(transaction, player)
        if player and not transaction.entry(PLAYER, player):
            raise NotOnShelfError("not-on-shelf")
        if stored.step != step:
            raise RefusedError("night-moved-on")
        edit(stored.progress)
        _put_next(transaction, stored)

    await shelf.edit(apply)


async def tie_table(shelf: Shelf, seen: Stored, place: int, code: str) -> bool:
    """Makes this table the one whose result counts. False if the campaign has changed since."""

    async def apply(transaction: ShelfTransaction) -> bool:
        stored = await _load_in(transaction, seen.player)
        if stored.step != seen.step or stored.progress.run is None:
            return False
        stored.progress.run.duel = Duel(place, code)
        _put_next(transaction, stored)
        return True

    return await shelf.edit(apply)


async def take_result(shelf: Shelf, player: str, code: str, winner: int | None) -> None:
    """Takes the result of the run's table. That unties it, so a second delivery does nothing."""

    async def apply(transaction: ShelfTransaction) -> None:
        stored = await _load_in(transaction, player)
        run = stored.progress.run
        if run is not None and run.duel is not None and run.duel.table == code:
            rules.record_result(built_in_town(), stored.progress, run.duel.place, result_of(winner))
            _put_next(transaction, stored)

    await shelf.edit(apply)


async def keep_deck(shelf: Shelf, player: str, language: str) -> str:
    """Puts a finished run's deck among the shelf's decks, once, and returns its id."""

    async def apply(transaction: ShelfTransaction) -> str:
        run = (await _load_in(transaction, player)).progress.run
        if run is None or run.status == "playing":
            raise RefusedError("night-not-over")
        deck_id = f"night-{run.id}"
        if not transaction.entry(DECK, deck_id):
            taken = deck_names(transaction).__contains__
            name = told_apart(say("duel-deck-long-night", language), taken)
            put_deck(transaction, deck_id, Deck(name, run.cards))
        return deck_id

    return await shelf.edit(apply)


def _check(record: Record) -> None:
    msgspec.convert(record.label, _Label)
    msgspec.json.decode(record.body, type=Progress)


async def _merge(transaction: ShelfTransaction, record: Record, _: object) -> str | None:
    """Keeps all that either copy has opened. An older file never gives a run a second chance."""
    stored = await _load_in(transaction, record.label[PLAYER])
    own, theirs = stored.progress, msgspec.json.decode(record.body, type=Progress)
    if not stored.step:
        return _put(transaction, stored._replace(progress=theirs))
    before = msgspec.json.encode(own)
    own.nights_won = max(own.nights_won, theirs.nights_won)
    own.hardest_won = max(own.hardest_won, theirs.hardest_won)
    if own.run is not None and own.run.id in theirs.earlier:
        rules.put_away(own)
    if theirs.run is not None and theirs.run.id not in own.earlier:
        if own.run is not None and own.run.id == theirs.run.id:
            own.run = theirs.run if theirs.run.step > own.run.step else own.run
        elif own.run is None or own.run.status != "playing" == theirs.run.status:
            rules.put_away(own)
            own.run = theirs.run
    return None if msgspec.json.encode(own) == before else _put(transaction, stored)


ITEM_KIND: Final = ItemKind(CAMPAIGN, _check, _merge)
