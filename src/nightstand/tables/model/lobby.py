"""Edits to a table between moves: who sits where, what they bring, and which game is next."""

import logging
import unicodedata
from collections.abc import Mapping
from typing import Any, Final

import msgspec

from nightstand.engine.game import AnyGame, Seat
from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.tables.model.loadouts import LoadoutReader
from nightstand.tables.model.records import Brought, Person, encode
from nightstand.tables.model.transaction import TableTransaction

NAME_LENGTH: Final = 40
STAND_IN: Final = "normal"

_DIRECTION_CONTROLS: Final = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

log = logging.getLogger(__name__)


def clean_name(typed: str) -> str:
    """A person's name on one line, without characters that reverse the text around it."""
    if len(typed) > 10 * NAME_LENGTH:
        raise BadInputError("name-too-long", limit=NAME_LENGTH)
    kept = "".join(letter for letter in typed if letter not in _DIRECTION_CONTROLS)
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    kinds = {unicodedata.category(letter) for letter in name}
    if len(name) > NAME_LENGTH:
        raise BadInputError("name-too-long", limit=NAME_LENGTH)
    if kinds & {"Cc", "Cs"}:
        raise BadInputError("name-unprintable")
    if not kinds - {"Cf", "Zs", "Mn"}:
        raise BadInputError("name-empty")
    return name


class Lobby:
    """A transaction that edits seats, loadouts and options, and starts and ends rounds."""

    def __init__(
        self,
        transaction: TableTransaction,
        loadouts: bytes | None,
        custom_content: bytes | None,
        reader: LoadoutReader,
    ) -> None:
        self.transaction = transaction
        self._reader = reader
        self.room = transaction.edit_room()
        self._stored_loadouts = loadouts or b"{}"
        self._loadouts = msgspec.json.decode(self._stored_loadouts, type=dict[int, Brought])
        self._custom_content: Json | None = msgspec.json.decode(custom_content or b"null")

    def finish(self) -> None:
        """Adds the loadouts to the transaction, if they have changed."""
        loadouts = encode(
            {p.id: self._loadouts[p.id] for p in self.room.people if p.id in self._loadouts}
        )
        if loadouts != self._stored_loadouts:
            self.transaction.blobs["kits"] = loadouts

    @property
    def is_open(self) -> bool:
        """Whether the table is between rounds."""
        return self.transaction.play is None

    def require_open(self) -> None:
        """Refuses once the round has started."""
        if not self.is_open:
            raise RefusedError("already-started")

    def admit(self, name: str, token_hash: str, max_people: int) -> Person:
        """Adds a person to the table. Refuses if it is crowded."""
        if len(self.room.people) >= max_people:
            raise RefusedError("table-crowded", limit=max_people)
        person = self.room.add(name=clean_name(name), token=token_hash)
        if not self.room.active_hosts():
            person.host = True
            self.room.people = [other for other in self.room.people if not other.left]
        self.fill_seats()
        return person

    def add_bot(self, level: str, loadout: str | None) -> Person:
        """Seats a bot of this level."""
        game = self.transaction.game
        if level not in game.bot_levels:
            raise BadInputError("unknown-level", level=level[:40], known=", ".join(game.bot_levels))
        self.require_open()
        if len(self.room.seats) >= game.max_seats:
            raise RefusedError("seats-full", limit=game.max_seats)
        bot = self.room.add(bot=level)
        self.room.seats.append(bot.id)
        self.bring(bot, loadout)
        return bot

    def fill_seats(self) -> None:
        """Gives free seats to the queue."""
        if not self.is_open:
            return
        free = max(0, self.transaction.game.max_seats - len(self.room.seats))
        for person in self.room.queue()[:free]:
            self.room.seats.append(person.id)
            self._read_loadout_again(person)

    def stand_up(self, person: Person) -> None:
        """Frees a person's seat. Their loadout is kept for when they sit down again."""
        self.room.seats.remove(person.id)
        person.loadout, person.ready = None, False

    def replace(self, player: Person, watcher: Person) -> None:
        """Gives a player's seat to a watcher. A person joins the queue, and a bot leaves."""
        seat = self.room.seats.index(player.id)
        self.stand_up(player)
        if player.token is None:
            self.room.people.remove(player)
        else:
            self.room.send_to_back(player)
        watcher.watches = False
        self.room.seats.insert(seat, watcher.id)
        self._read_loadout_again(watcher)

    def unseat(self, person: Person) -> None:
        """Frees a person's seat, and drops their loadout."""
        if person.id in self.room.seats:
            self.room.seats.remove(person.id)
        self._loadouts.pop(person.id, None)
        person.loadout, person.ready = None, False

    def bring(self, person: Person, raw: str | None) -> None:
        """Sets a person's loadout, and makes them ready."""
        self.require_open()
        self._set_loadout(person, raw)
        person.ready = True

    def _set_loadout(self, person: Person, raw: str | None) -> None:
        loadout = self._reader.loadout(
            self.transaction.game, raw, self.room.options, self._custom_content
        )
        self._loadouts[person.id] = Brought(raw, loadout)
        person.loadout = None if loadout is None else loadout.get("label")

    def _read_loadout_again(self, person: Person) -> None:
        brought = self._loadouts.get(person.id)
        try:
            self._set_loadout(person, brought.raw if brought else None)
        except RefusedError:
            self._set_loadout(person, None)
            person.ready = person.bot is not None
            self.room.tell("kit_reset", person)

    def _read_loadouts_again(self) -> None:
        for person in self.room.seated():
            self._read_loadout_again(person)

    def set_custom_content(self, custom_content: Json | None) -> None:
        """Sets the table's card set or picture pack, and checks each loadout against it."""
        self.require_open()
        self._keep_custom_content(custom_content)
        self._read_loadouts_again()

    def _keep_custom_content(self, custom_content: Json | None) -> None:
        if custom_content != self._custom_content:
            self._custom_content = custom_content
            self.transaction.blobs["extras"] = encode(custom_content)
            self.room.custom_content = None if custom_content is None else custom_content["label"]

    def configure(
        self, game: AnyGame, options: Mapping[str, Any], custom_content: Json | None
    ) -> None:
        """Sets the game and its options. A change of game starts with `custom_content`."""
        self.require_open()
        if game.name == self.room.game:
            self.room.options = game.options({**self.room.options, **options})
        else:
            self.transaction.game, self.room.game = game, game.name
            self.room.options = game.options({"pace": self.room.options["pace"], **options})
            self._keep_custom_content(custom_content)
            self._fit_seats()
        self._read_loadouts_again()
        self.fill_seats()

    def _fit_seats(self) -> None:
        """People keep their seats before bots do. Those who do not fit watch."""
        game, room = self.transaction.game, self.room
        by_claim = sorted(room.seated(), key=lambda person: (person.token is None, person.away))
        for person in by_claim[game.max_seats :]:
            self.unseat(person)
            if person.token is None:
                room.people.remove(person)
        self._loadouts.clear()
        for person in room.seated():
            person.ready = person.token is None
            if person.bot is not None and person.bot not in game.bot_levels:
                person.bot = STAND_IN

    def start(self) -> None:
        """Begins a round with those seated. Refuses if they are too few."""
        self.require_open()
        game, seated = self.transaction.game, self.room.seated()
        if len(seated) < game.min_seats:
            raise RefusedError("too-few-seats", needed=game.min_seats, seated=len(seated))
        seats = [
            Seat(person.name, person.bot, self._loadouts[person.id].loadout) for person in seated
        ]
        self.transaction.begin_round(seats, self._custom_content)
        for person in seated:
            if person.away:
                self.transaction.notify(person, "away")

    def end_round(self) -> None:
        """Returns to the lobby, from a finished round or from the middle of one."""
        if self.is_open:
            return
        base = self.transaction.base
        self.transaction.leave_round()
        self.room.recorder = None
        if base.status == "over":
            try:
                self.room.options = base.game.rematch_options(self.room.options, base.state)
            except Exception:
                log.exception("Table %s keeps its options: its last state is broken.", base.code)
        winner = base.play.outcome.get("winner") if base.play and base.play.outcome else None
        losers = [p for seat, p in enumerate(self.room.seated()) if winner not in (None, seat)]
        for person in self.room.seated():
            if person.stopgap:
                self.unseat(person)
                self.room.people.remove(person)
            elif person.token is not None:
                person.bot, person.ready = None, False
        self.fill_seats()
        if self.room.winner_stays:
            leaving = [loser for loser in losers if not loser.stopgap]
            present = [person for person in self.room.queue() if not person.away]
            for loser, watcher in zip(leaving, present, strict=False):
                self.replace(loser, watcher)
