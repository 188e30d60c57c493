"""Reading back what a table has stored: pinned content, events and saved games."""

import msgspec

from nightstand.engine.events import Event
from nightstand.engine.page_turns import TimedEvent
from nightstand.engine.refusal import RefusedError
from nightstand.engine.saved import SavedGame, save
from nightstand.engine.schemas import Json
from nightstand.store.tables import TableStore
from nightstand.tables.model.pinned import pinned_content_in_use, shared_pinned_content
from nightstand.tables.model.records import Brought, Ending, LogEntry, Opening, decode_entry
from nightstand.tables.model.table import Table
from nightstand.tables.refusals import NotFoundError
from nightstand.tables.registry import GameRegistry


class Archive:
    """Reads a table's blobs and input log."""

    def __init__(self, store: TableStore) -> None:
        self._store = store

    async def pinned_content(self, code: str, digest: str) -> Json:
        """The pinned content with this digest, from memory if another table holds it."""
        known = pinned_content_in_use(digest)
        if known is not None:
            return known
        return shared_pinned_content(digest, await self._blob(code, f"material/{digest}"))

    async def custom_content(self, table: Table) -> Json | None:
        """The table's card set or picture pack, if it has one."""
        if table.room.custom_content is None:
            return None
        custom_content: Json | None = msgspec.json.decode(await self._blob(table.code, "extras"))
        return custom_content

    async def loadout(self, table: Table, person: int) -> Json | None:
        """What this person has brought, if anything. Only its label may be sent to others."""
        stored = await self._store.blob(table.code, "kits") or b"{}"
        brought = msgspec.json.decode(stored, type=dict[int, Brought]).get(person)
        return None if brought is None else brought.loadout

    async def events(self, table: Table) -> list[Event]:
        """All of the round's events up to this version, with their secrets."""
        if table.play is None:
            return []
        entries = await self._entries(table.code, table.room.round, table.play.inputs)
        return [event for entry in entries for event in entry.events]

    async def timed_events(self, table: Table, round_number: int) -> list[TimedEvent]:
        """A round's public events, each with the play time of its input."""
        if round_number < table.room.round:
            stored = await self._blob(table.code, f"ending/{round_number}")
            count = msgspec.json.decode(stored, type=Ending).inputs
        else:
            count = table.play.inputs if table.play and round_number == table.room.round else 0
        entries = await self._entries(table.code, round_number, count)
        return [(entry.input["at"], event.public) for entry in entries for event in entry.events]

    async def log(self, table: Table, seat: int | None) -> list[Json]:
        """The events that this seat may read back: none before one that `hides_history`."""
        events = await self.events(table)
        first = max((index for index, event in enumerate(events) if event.hides_history), default=0)
        numbered = enumerate(events[first:], start=first + 1)
        return [{**event.seen_by(seat), "n": number} for number, event in numbered]

    async def saved(self, table: Table, round_number: int, games: GameRegistry) -> SavedGame:
        """One of the table's rounds, as a saved game."""
        code = table.code
        if round_number < table.room.round:
            stored = await self._blob(code, f"ending/{round_number}")
            ending = msgspec.json.decode(stored, type=Ending)
        elif round_number == table.room.round and table.play and table.status == "over":
            ending = Ending(table.play.inputs, table.play.outcome)
        else:
            raise RefusedError("round-not-over")
        return await self.saved_round(code, round_number, ending, games)

    async def saved_round(
        self, code: str, round_number: int, ending: Ending, games: GameRegistry
    ) -> SavedGame:
        """A round up to this ending, whatever its table has done since."""
        stored = await self._blob(code, f"round/{round_number}")
        opening = msgspec.json.decode(stored, type=Opening)
        entries = await self._entries(code, round_number, ending.inputs)
        saved = save(
            games.game(opening.game),
            options=opening.options,
            seats=opening.seats,
            seed=opening.seed,
            pinned_content=dict(await self.pinned_content(code, opening.pinned_content)),
            inputs=[entry.input for entry in entries],
            events=[event for entry in entries for event in entry.events],
            outcome=ending.outcome,
        )
        saved["rules_version"] = opening.rules_version
        return saved

    async def _entries(self, code: str, round_number: int, count: int) -> list[LogEntry]:
        return [decode_entry(row) for row in await self._store.entries(code, round_number, count)]

    async def _blob(self, code: str, name: str) -> bytes:
        blob = await self._store.blob(code, name)
        if blob is None:
            raise NotFoundError("no-such-table")
        return blob
