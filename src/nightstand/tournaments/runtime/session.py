"""One caller at one tournament: all that they may read and do."""

from collections.abc import Awaitable, Callable
from typing import Final, TypeVar

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.jobs import Jobs, Kind, Owner
from nightstand.locales import DEFAULT_LANGUAGE
from nightstand.tables.model.codes import hashed, move_key, new_token
from nightstand.tables.model.lobby import clean_name
from nightstand.tournaments.model import decks, entries
from nightstand.tournaments.model.records import OWN_DECKS, Player
from nightstand.tournaments.model.stage import Step
from nightstand.tournaments.model.version import is_deck_locked
from nightstand.tournaments.runtime import commands, rounds, settings
from nightstand.tournaments.runtime.repository import LiveTournament, Transaction
from nightstand.tournaments.runtime.service import TournamentService
from nightstand.tournaments.schemas import Command

T = TypeVar("T")

EDITS_KEPT: Final = 256


class TournamentSession:
    """One caller's access to one tournament, with their rights checked on each call."""

    def __init__(
        self, service: TournamentService, live: LiveTournament, token: str | None, address: str = ""
    ) -> None:
        """Raises `UnknownCallerError` for a token that names nobody."""
        self._service = service
        self._address = address
        self._token_hash = None if token is None else hashed(token)
        self.live = live
        self.language = DEFAULT_LANGUAGE
        """In which new bots are named."""
        live.latest.record.holder(self._token_hash)

    @property
    def player(self) -> int | None:
        """The caller's number, if they play."""
        return self.live.latest.record.holder(self._token_hash)

    def view_json(self, recent: bool = False, opening: bytes = b"{") -> bytes:
        """What the caller may see, encoded. With `recent`, only the latest matches."""
        clock, latest = self._service.tables.clock, self.live.latest
        return latest.view_json(self._token_hash, clock.now(), clock.lag(), recent, opening)

    async def custom_content(self) -> Json | None:
        """The tournament's card set, if it has one."""
        return (await self._service.repository.begin(self.live).terms()).custom_content

    async def join(self, name: str, deck: str | None, insist: bool = True) -> tuple[int, str]:
        """Enters a person. Gives their number and token.

        Unless it must `insist` on the deck named, they get any legal one, or choose later.
        """
        token, cleaned = new_token(), clean_name(name)
        if not insist:
            entering = self._change(lambda t: commands.enter(t, Player(cleaned, hashed(token))))
            return await entering, token
        return await self._enter(lambda _: Player(cleaned, hashed(token)), deck), token

    async def add_bot(self, level: str, deck: str | None) -> int:
        """Enters a bot, for the organiser. Gives its number."""

        def bot(transaction: Transaction) -> Player:
            transaction.record.require_organiser(self._token_hash)
            return commands.new_bot(transaction, level, self.language)

        return await self._enter(bot, deck)

    async def _enter(self, make: Callable[[Transaction], Player], deck: str | None) -> int:
        # Tried on a copy first, so that someone who cannot enter costs no job.
        trial = self._service.repository.begin(self.live)
        entries.enter(trial.record, make(trial))
        read = await self._read_ahead(deck)

        async def edit(transaction: Transaction) -> int:
            if transaction.record.decks != OWN_DECKS:
                if deck is not None:
                    raise BadInputError("decks-are-dealt")
                return await commands.enter(transaction, make(transaction))
            number = entries.enter(transaction.record, make(transaction))
            transaction.set_deck(number, await read(transaction))
            return number

        return await self._change(edit)

    async def bring(self, deck: str | None) -> None:
        """Sets the caller's deck, until it is locked."""

        def owner(transaction: Transaction) -> int:
            number = transaction.record.require_player(self._token_hash)
            if is_deck_locked(transaction.record, number):
                raise RefusedError("deck-locked")
            return number

        owner(self._service.repository.begin(self.live))
        read = await self._read_ahead(deck)

        async def edit(transaction: Transaction) -> None:
            transaction.set_deck(owner(transaction), await read(transaction))

        await self._change(edit)

    async def _read_ahead(
        self, deck: str | None
    ) -> Callable[[Transaction], Awaitable[Json | None]]:
        """Reads a deck outside the lock. What it returns reads again only if the terms changed."""
        known: dict[int, Json | None] = {}

        async def read(transaction: Transaction) -> Json | None:
            if (version := transaction.record.terms_version) not in known:
                owner = Owner(self._address, transaction.base.code)
                known[version] = await Jobs(transaction.tables.runner, Kind.SHORT, owner).run(
                    decks.read_deck, type(transaction.game), deck, await transaction.terms()
                )
            return known[version]

        if self.live.latest.record.decks == OWN_DECKS:
            await read(self._service.repository.begin(self.live))
        return read

    async def next(self, edit_id: str | None = None) -> None:
        """Starts the stage or the next round, for the organiser."""

        async def edit(transaction: Transaction) -> None:
            transaction.record.require_organiser(self._token_hash)
            await rounds.go_on(transaction, self.language)

        await self._once(edit_id, edit)

    async def act(self, edit_id: str, action: Json) -> None:
        """Plays the caller's action at the stage, such as a pick."""

        async def edit(transaction: Transaction) -> None:
            number = transaction.record.require_player(self._token_hash)
            if not transaction.record.players[number].dealt_in:
                raise RefusedError("no-stage")
            await rounds.step_stage(transaction, Step(act=(number, action)))

        await self._once(edit_id, edit)

    async def command(self, command: Command, edit_id: str | None = None) -> str | None:
        """Runs a command. Returns a link's key, if any."""
        key = new_token() if command["op"] == "link" else None
        run = commands.CommandRun(self._token_hash, self.language, key and hashed(key))
        # A link that is asked for again replaces the first, whose answer was lost.
        await self._once(None if key else edit_id, lambda t: run.apply(t, command))
        if command["op"] == "hand_over":
            record = self.live.latest.record
            if all(player.token != self._token_hash for player in record.players):
                self._token_hash = None
        await self._service.upkeep.run(self.live)
        return key

    async def claim(self, key: str) -> tuple[int | None, str]:
        """Uses a link. Gives the player, or None for the organiser's role, and the new token."""
        token = new_token()

        async def edit(transaction: Transaction) -> int | None:
            return entries.claim(transaction.record, hashed(key), hashed(token), transaction.now)

        number = await self._change(edit)
        await self._service.upkeep.run(self.live)
        return number, token

    async def set_custom_content(self, content: Json | None) -> None:
        """Sets the card set, for the organiser."""

        async def edit(transaction: Transaction) -> None:
            transaction.record.require_organiser(self._token_hash)
            await settings.set_custom_content(transaction, content)

        await self._change(edit)

    async def tie(self, shelf: str, address: str) -> None:
        """Names the shelf that gets the caller's result."""

        async def edit(transaction: Transaction) -> None:
            player = transaction.record.players[transaction.record.require_player(self._token_hash)]
            if player.shelf is None or player.shelf[0] != shelf:
                player.shelf, player.shelved = (shelf, address), False

        await self._change(edit)
        await self._service.upkeep.run(self.live)

    async def _once(
        self, edit_id: str | None, edit: Callable[[Transaction], Awaitable[None]]
    ) -> None:
        key = edit_id and move_key(self._token_hash or "", edit_id).hex()

        async def unless_resent(transaction: Transaction) -> None:
            record = transaction.record
            if key not in record.edits:
                await edit(transaction)
                if key:
                    record.edits = [*record.edits, key][-EDITS_KEPT:]

        await self._change(unless_resent)

    async def _change(self, edit: Callable[[Transaction], Awaitable[T]]) -> T:
        return await self._service.repository.change(self.live, edit)
