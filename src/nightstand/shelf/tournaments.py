"""The tournaments that a shelf's people have played: each one's place, and the final standings."""

from typing import Annotated, Final, Literal

import msgspec
from typing_extensions import TypedDict

from nightstand.shelf.edits import require_seen
from nightstand.store.shelves import Put, Shelf, ShelfTransaction

TOURNAMENT: Final = "tournament"


class Placing(TypedDict):
    """One line of the final standings."""

    name: str
    points: int


class TournamentResult(TypedDict):
    """What a shelf keeps of one player's tournament. It is the item's label."""

    format: Literal[1]
    game: str
    pairing: str
    finished_at: int
    """In epoch ms."""
    name: str
    rank: int
    players: int
    points: int
    wins: int
    draws: int
    losses: int
    podium: Annotated[list[Placing], msgspec.Meta(max_length=3)]


class KeptTournament(TournamentResult):
    """A result, for the page."""

    id: str
    version: int


async def keep_result(shelf: Shelf, item_id: str, result: TournamentResult) -> None:
    """Stores a result, in place of the same one before a correction."""

    async def apply(transaction: ShelfTransaction) -> None:
        old = transaction.entry(TOURNAMENT, item_id)
        if old is None or old.label != dict(result):
            transaction.put(Put(TOURNAMENT, item_id, b"", dict(result)))

    await shelf.edit(apply)


async def results_on(shelf: Shelf) -> list[KeptTournament]:
    """The latest first."""
    kept = [{**e.label, "id": e.id, "version": e.version} for e in await shelf.entries(TOURNAMENT)]
    return sorted(msgspec.convert(kept, list[KeptTournament]), key=lambda r: -r["finished_at"])


async def delete_result(shelf: Shelf, item_id: str, seen: int | None) -> None:
    """Deletes a result, if it is there."""

    async def apply(transaction: ShelfTransaction) -> None:
        require_seen([transaction.entry(TOURNAMENT, item_id)], seen)
        transaction.delete(TOURNAMENT, item_id)

    await shelf.edit(apply)
