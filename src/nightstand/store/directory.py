"""Every shelf in a database, as its host sees them: listed, given new keys, and deleted."""

from collections import Counter
from dataclasses import dataclass
from typing import Final

import msgspec
from typing_extensions import TypedDict

from nightstand.engine.refusal import RefusedError
from nightstand.store.database import Database, Write
from nightstand.store.history import Histories, HistoryQuota
from nightstand.store.keys import ShelfKeys
from nightstand.store.shelves import Quota, Shelf, ShelfTransaction, Shelves

ID_DIGITS: Final = 12

# A shelf may have items, a history, or both.
_SHELVES: Final = """SELECT shelf, sum(items), sum(size), max(changed_at) FROM (
        SELECT shelf, count(*) AS items, sum(size) AS size, max(changed_at) AS changed_at
            FROM shelf_items GROUP BY shelf
        UNION ALL SELECT shelf, (SELECT count(*) FROM history_items i WHERE i.shelf = h.shelf),
            size, changed_at FROM histories h WHERE size > 0
    ) AS parts GROUP BY shelf ORDER BY max(changed_at) DESC, shelf"""
_NAMES: Final = "SELECT shelf, label FROM shelf_items WHERE kind IN ('profile', 'player')"


class ShelfSummary(TypedDict):
    """One shelf in the host's list."""

    id: str
    """The start of the name that it is stored under. It opens nothing."""
    name: str
    items: int
    """Decks, card sets, packs, pictures, players and finished rounds."""
    bytes: int
    changed_at: int
    players: list[str]
    """They tell apart shelves that have no name."""


@dataclass(frozen=True, slots=True)
class ShelfDirectory:
    """What the host may do to any shelf."""

    database: Database

    async def summaries(self) -> list[ShelfSummary]:
        """Each shelf that holds anything, the latest changed first."""
        rows = await self.database.scan(_SHELVES)
        starts = Counter(name[:ID_DIGITS] for name, *_ in rows)
        found: dict[str, ShelfSummary] = {
            name: {
                "id": name[:ID_DIGITS] if starts[name[:ID_DIGITS]] == 1 else name,
                "name": "",
                "items": int(items),
                "bytes": int(size),
                "changed_at": changed_at,
                "players": [],
            }
            for name, items, size, changed_at in rows
        }
        for name, stored in await self.database.scan(_NAMES):
            label = msgspec.json.decode(stored)
            if name in found and "animal" in label:
                found[name]["players"] = sorted([*found[name]["players"], label["name"]])
            elif name in found:
                found[name]["name"] = label["name"]
        return list(found.values())

    async def new_key(self, shelf_id: str) -> str:
        """One more key to a shelf. Its other keys go on working."""
        return await ShelfKeys(self.database).add(await self._name_of(shelf_id))

    async def delete(self, shelf_id: str) -> None:
        """Deletes all that a shelf holds. Its devices then find an empty one."""
        name = await self._name_of(shelf_id)

        async def empty(transaction: ShelfTransaction) -> None:
            for entry in transaction.entries():
                transaction.delete(entry.kind, entry.id)

        # Deleting needs no room. If it is cut off, what is left is still listed.
        await Shelf(Shelves(self.database, Quota(0, 0, 0)), name, "", None).edit(empty)
        await self.database.write(Write(name, ("DELETE FROM shelf_edits WHERE shelf = ?", (name,))))
        await Histories(self.database, HistoryQuota(0, 0)).named(name).erase()
        await ShelfKeys(self.database).remove(name)

    async def _name_of(self, shelf_id: str) -> str:
        start = shelf_id.strip().lower()
        names = [name for name, *_ in await self.database.scan(_SHELVES) if name.startswith(start)]
        if len(start) < ID_DIGITS or len(names) != 1:
            raise RefusedError("no-such-shelf", id=shelf_id[:80])
        return str(names[0])
