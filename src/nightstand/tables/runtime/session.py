"""One caller at one table: all that they may read and do."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, TypeVar

import msgspec

from nightstand.engine.game import AnyGame
from nightstand.engine.inputs import listed_actions
from nightstand.engine.page_turns import Telling
from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.saved import SavedGame, public_part
from nightstand.engine.schemas import Json
from nightstand.jobs import Jobs, Kind, Owner
from nightstand.store.database import StoreAwayError
from nightstand.tables.model import commands
from nightstand.tables.model.codes import hashed, move_key, new_token
from nightstand.tables.model.decision_ids import with_round_id, without_round_id
from nightstand.tables.model.finished import add_recipient, waiting_at
from nightstand.tables.model.lobby import Lobby
from nightstand.tables.model.presence_changes import welcome_back
from nightstand.tables.model.recorder import start_recording, stop_recording
from nightstand.tables.model.records import Person, Recipient, decode_entry
from nightstand.tables.model.snapshots import snapshot_json
from nightstand.tables.model.transaction import TableTransaction
from nightstand.tables.refusals import NotAllowedError, UnknownCallerError
from nightstand.tables.runtime.live import LiveTable
from nightstand.tables.runtime.presence import record_heartbeat
from nightstand.tables.runtime.service import TableService
from nightstand.tables.schemas import Command, Snapshot

T = TypeVar("T")

TEXT_LENGTH: Final = 2000
"""A move's text is logged even where its game ignores it. A game may allow less."""


class TableSession:
    """One caller's access to one table, with their rights checked on each call.

    Its properties follow the table, so read those that must agree with no `await` between.
    """

    __slots__ = ("_address", "_service", "_token_hash", "live")

    def __init__(
        self, service: TableService, live: LiveTable, token: str | None, address: str = ""
    ) -> None:
        self._address = address
        self._service = service
        self.live = live
        self._token_hash = None if token is None else hashed(token)

    @property
    def person(self) -> Person | None:
        """The caller, or None if they have no token. A token that names nobody is refused."""
        if self._token_hash is None:
            return None
        return self.live.table.room.holder(self._token_hash)

    @property
    def seat(self) -> int | None:
        """The caller's seat, if they have one."""
        person = self.person
        return None if person is None else self.live.table.room.seat_of(person)

    @property
    def game(self) -> AnyGame:
        """The rules of the table's game."""
        return self.live.table.game

    def state_of(self, game_name: str) -> Any:
        """The whole state of a started round of this game. Never change it, or send it."""
        table = self.live.table
        if table.game.name != game_name:
            raise RefusedError("other-game")
        if table.play is None:
            raise RefusedError("not-started")
        return table.state

    def snapshot_json(self, opening: bytes = b"{") -> bytes:
        """What the caller may see, encoded."""
        table, clock = self.live.table, self.live.clock
        return snapshot_json(table, self.person, clock.now(), clock.lag(), opening)

    def snapshot(self) -> Snapshot:
        """What the caller may see."""
        snapshot: Snapshot = msgspec.json.decode(self.snapshot_json())
        return snapshot

    async def log(self) -> list[Json]:
        """This seat's numbered events, from the latest that `hides_history`."""
        return await self._service.repository.archive.log(self.live.table, self.seat)

    async def saved(self, round_number: int | None = None) -> SavedGame:
        """A round that is over; by default, the present one.

        Of one that was cut short, only the public part: a host can end a round without anyone's
        consent, and the same decks then go into the next.
        """
        table, games = self.live.table, self._service.games
        if table.room.tournament and await self._service.hides_replays(table.room.tournament):
            raise RefusedError("lists-hidden")
        archive = self._service.repository.archive
        saved = await archive.saved(table, round_number or table.room.round, games)
        if saved["outcome"] is None:
            return public_part(games.game(saved["game"]), saved)
        return saved

    async def custom_content(self) -> Json | None:
        """The table's card set or picture pack, if it has one."""
        return await self._service.repository.archive.custom_content(self.live.table)

    def open_to_hints(self) -> tuple[int, list[Json]]:
        """The caller's seat and its listed actions. Refused where no hint may be given."""
        table, seat = self.live.table, self.seat
        if seat is None:
            raise NotAllowedError("no-seat")
        if table.room.tournament:
            raise RefusedError("tournament-table")
        if table.play is None or not table.game.actions(table.state, seat):
            raise RefusedError("not-open")
        listed = listed_actions(table.game, table.state, seat)
        return seat, [with_round_id(action, table.room.round) for action in listed]

    async def hint(self, level: str) -> Json:
        """The listed action that a bot would play in the caller's seat."""
        seat, _ = self.open_to_hints()
        number = self.live.table.room.round
        return with_round_id(await self._service.scheduler.bot_move(self.live, seat, level), number)

    def record_heartbeat(self, by_socket: bool) -> bool:
        """Notes that the caller is there. True if they were away, and `come_back` is due."""
        person = self.person
        if person is None:
            return False
        record_heartbeat(self.live, person, by_socket)
        self.live.address = self.live.address or self._address
        return person.away

    async def come_back(self) -> None:
        """Records that the caller is no longer away."""

        def edit(transaction: TableTransaction) -> None:
            welcome_back(transaction, transaction.room.holder(self._token_hash).id)

        # They may still read, and their next sign of life tries again.
        with suppress(StoreAwayError):
            await self._service.repository.change(self.live, edit)

    async def move(self, move_id: str, posted: Json) -> bool:
        """Plays a move, and returns once it is on disk. False if this `id` was a resend."""
        if self._token_hash is None:
            raise UnknownCallerError("token-missing")
        if isinstance(text := posted.get("text"), str) and len(text) > TEXT_LENGTH:
            raise BadInputError("text-too-long", limit=TEXT_LENGTH)
        key, most_moves = move_key(self._token_hash, move_id), self._service.settings.max_moves

        def edit(transaction: TableTransaction) -> None:
            person = transaction.room.holder(self._token_hash)
            if transaction.play is not None and transaction.play.inputs >= most_moves:
                raise RefusedError("round-too-long", limit=most_moves)
            transaction.move(person, without_round_id(posted, transaction.room.round), key)

        try:
            await self._service.repository.change(self.live, edit)
        except (StoreAwayError, UnknownCallerError):
            raise
        except RefusedError:
            # Only a refused move can be a repeat, so the usual one costs no look-up.
            table = self.live.table
            earlier = await self._service.store.entry(table.code, table.room.round, key)
            if earlier is None:
                raise
            if decode_entry(earlier).input["action"] != without_round_id(posted, table.room.round):
                raise RefusedError("id-reused") from None
            # It may have landed in a commit whose answer was lost.
            await self._service.repository.refresh(self.live)
            return False
        return True

    async def join(self, name: str) -> tuple[int | None, str]:
        """Adds a person. Gives their seat and their token."""
        token, limit = new_token(), self._service.settings.max_people
        return await self._enter(lambda lobby: lobby.admit(name, hashed(token), limit)), token

    async def claim(self, key: str) -> tuple[int | None, str]:
        """Takes a seat that was handed over. Gives the seat and its new token."""
        token = new_token()
        return await self._enter(lambda lobby: commands.claim(lobby, key, hashed(token))), token

    async def _enter(self, edit: Callable[[Lobby], Person]) -> int | None:
        person = await self._edit_lobby(edit)
        record_heartbeat(self.live, person, by_socket=False)
        return self.live.table.room.seat_of(person)

    async def tie(
        self, recipient: Recipient, tokens: Sequence[str] = (), watches: bool = False
    ) -> None:
        """Has the recipient wait for the rounds of the caller, and of these tokens' holders.

        With `watches`, it gets them even while they have no seat, and goes on doing so.
        """
        others = {hashed(token) for token in tokens}

        def edit(transaction: TableTransaction) -> None:
            room = transaction.edit_room()
            caller = room.holder(self._token_hash)
            watching = {(r.kind, r.name, r.person) for r in room.recipients if r.watches}
            for person in room.people:
                if person is caller or person.token in others:
                    keeps = watches or (recipient.kind, recipient.name, person.id) in watching
                    tied = msgspec.structs.replace(recipient, person=person.id, watches=keeps)
                    add_recipient(room, tied)

        await self._service.repository.change(self.live, edit)

    async def set_recording(self, on: bool) -> None:
        """Says to the table that the caller's device records this round, or has stopped."""

        def edit(transaction: TableTransaction) -> None:
            change = start_recording if on else stop_recording
            change(transaction, transaction.room.holder(self._token_hash))

        await self._service.repository.change(self.live, edit)

    async def telling(self, round_number: int) -> Telling:
        """When a round's pages were told. It names no card, so Memory need not hide it."""
        table = self.live.table
        table.room.holder(self._token_hash)
        declared = table.game.capabilities.telling
        earlier = [past["game"] for past in table.room.past if past["round"] == round_number]
        if declared is None or earlier not in ([], [table.game.name]):
            raise RefusedError("nothing-to-record")
        events = await self._service.repository.archive.timed_events(table, round_number)
        return declared.load()(events)

    async def bring(self, loadout: str | None) -> None:
        """Sets and confirms the caller's loadout."""
        await self._edit_lobby(lambda lobby: commands.bring_own(lobby, self._token_hash, loadout))

    async def command(self, command: Command) -> str | None:
        """Runs one of the page's commands. Returns a hand-over's key, if any."""
        games = self._service.games
        key = await self._edit_lobby(
            lambda lobby: commands.run_command(lobby, games, self._token_hash, command)
        )
        if all(person.token != self._token_hash for person in self.live.table.room.people):
            self._token_hash = None  # They have left, and get the public answer.
        return key

    async def add_bot(self, level: str, loadout: str | None) -> int | None:
        """Seats a bot, for a host. Returns its seat."""
        return await self._as_host(lambda lobby: lobby.room.seat_of(lobby.add_bot(level, loadout)))

    async def start(self) -> None:
        """Starts a round, for a host. Refused once the table has filled its share of storage."""
        full = await self._refusal_if_full()
        game, remembered = self.game, await self._remembered_options()

        def edit(lobby: Lobby) -> None:
            if full:
                raise full
            if remembered and lobby.room.game == game.name:
                lobby.require_open()
                lobby.room.options = game.options({**lobby.room.options, **remembered})
            lobby.start()

        await self._as_host(edit)

    async def _remembered_options(self) -> Json:
        """What the first recipient of each kind sets for the next round. The caller's is first."""
        table, options = self.live.table, {}
        if table.play is not None or not table.room.recipients:
            return {}
        host = table.room.host(self._token_hash)
        waiting = [each for ties in waiting_at(table.room).values() for each in ties]
        waiting.sort(key=lambda each: each.person != host.id)
        for kind, taker in self._service.deliveries.takers.items():
            if first := next((each for each in waiting if each.kind == kind), None):
                options.update(await taker.options_for(first, table.game, table.room.options))
        return options

    async def again(self, game: str | None, options: Mapping[str, Any]) -> None:
        """Returns to the lobby, for a host, perhaps with another game or other options."""

        def edit(lobby: Lobby) -> None:
            lobby.end_round()
            commands.configure(lobby, self._service.games, game, options)

        await self._as_host(edit)

    async def set_custom_content(self, custom_content: Json | None, game_name: str) -> None:
        """Sets the card set or picture pack, for a host. A loadout that does not fit is reset."""

        def edit(lobby: Lobby) -> None:
            if lobby.room.game != game_name:
                raise RefusedError("other-game")
            lobby.set_custom_content(custom_content)

        await self._as_host(edit)

    async def redeal(self, game_name: str, options: Json, custom_content: Json | None) -> None:
        """Sets options and custom content, for a host. A round that had started starts afresh."""
        full = await self._refusal_if_full()

        def edit(lobby: Lobby) -> None:
            if lobby.room.game != game_name:
                raise RefusedError("other-game")
            if full:
                raise full
            had_started = not lobby.is_open
            lobby.end_round()
            lobby.set_custom_content(custom_content)
            lobby.configure(lobby.transaction.game, options, None)
            if had_started:
                lobby.start()

        await self._as_host(edit)

    async def _refusal_if_full(self) -> RefusedError | None:
        """The refusal of a new round, once the table has filled its share of storage."""
        limit = self._service.settings.table_megabytes
        if await self._service.store.size(self.live.table.code) < limit * 1_000_000:
            return None
        return RefusedError("table-storage-full", megabytes=f"{limit:g}")

    async def _as_host(self, edit: Callable[[Lobby], T]) -> T:
        def checked(lobby: Lobby) -> T:
            lobby.room.host(self._token_hash)
            return edit(lobby)

        return await self._edit_lobby(checked)

    async def _edit_lobby(self, edit: Callable[[Lobby], T]) -> T:
        if self.live.table.room.tournament:
            raise RefusedError("tournament-table")
        if self.live.table.room.origin:
            raise RefusedError("dealt-table")
        jobs = Jobs(self._service.runner, Kind.SHORT, Owner(self._address, self.live.table.code))
        return await self._service.repository.edit_lobby(self.live, edit, jobs)
