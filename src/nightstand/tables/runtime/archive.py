"""Reading back what a table has stored: material, events and saved games."""

from typing import Any
from weakref import WeakValueDictionary

import msgspec

from nightstand.engine.events import Event
from nightstand.engine.refusal import RefusedError
from nightstand.engine.saved import SavedGame, save
from nightstand.engine.schemas import Json
from nightstand.store.tables import TableStore
from nightstand.tables.model.records import Ending, Entry, Opening, decode_entry
from nightstand.tables.model.table import Table
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.registry import Catalogue


class _Material(dict[str, Any]):
    """A plain dict cannot be held weakly."""


_materials: WeakValueDictionary[str, _Material] = WeakValueDictionary()


def shared_material(digest: str, stored: bytes) -> Json:
    """Tables that play with the same cards hold one copy of them."""
    known = _materials.get(digest)
    if known is None:
        known = _materials[digest] = _Material(msgspec.json.decode(stored))
    return known


class Archive:
    def __init__(self, store: TableStore) -> None:
        self._store = store

    async def material(self, code: str, digest: str) -> Json:
        known = _materials.get(digest)
        if known is not None:
            return known
        return shared_material(digest, await self._paper(code, f"material/{digest}"))

    async def extras(self, table: Table) -> Json | None:
        if table.room.extras is None:
            return None
        extras: Json | None = msgspec.json.decode(await self._paper(table.code, "extras"))
        return extras

    async def events(self, table: Table) -> list[Event]:
        """All of the round's events up to this version, with their secrets."""
        if table.play is None:
            return []
        entries = await self._entries(table.code, table.room.round, table.play.inputs)
        return [event for entry in entries for event in entry.events]

    async def log(self, table: Table, seat: int | None) -> list[Json]:
        """What this seat may read back: its events from the latest curtain on."""
        events = await self.events(table)
        first = max((index for index, event in enumerate(events) if event.curtain), default=0)
        numbered = enumerate(events[first:], start=first + 1)
        return [{**event.seen_by(seat), "n": number} for number, event in numbered]

    async def saved(self, table: Table, round_number: int, catalogue: Catalogue) -> SavedGame:
        code = table.code
        if round_number < table.room.round:
            stored = await self._paper(code, f"ending/{round_number}")
            ending = msgspec.json.decode(stored, type=Ending)
        elif round_number == table.room.round and table.play and table.status == "over":
            ending = Ending(table.play.inputs, table.play.outcome)
        else:
            raise RefusedError("round-not-over")
        stored = await self._paper(code, f"round/{round_number}")
        opening = msgspec.json.decode(stored, type=Opening)
        entries = await self._entries(code, round_number, ending.inputs)
        saved = save(
            catalogue.game(opening.game),
            options=opening.options,
            seats=opening.seats,
            seed=opening.seed,
            material=dict(await self.material(code, opening.material)),
            inputs=[entry.input for entry in entries],
            events=[event for entry in entries for event in entry.events],
            outcome=ending.outcome,
        )
        saved["rules_version"] = opening.rules_version
        return saved

    async def _entries(self, code: str, round_number: int, count: int) -> list[Entry]:
        return [decode_entry(row) for row in await self._store.entries(code, round_number, count)]

    async def _paper(self, code: str, name: str) -> bytes:
        paper = await self._store.paper(code, name)
        if paper is None:
            raise NotFoundError("no-such-table")
        return paper
