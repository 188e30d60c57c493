"""What is stored of a table. A change to these needs a default, or a new `format`."""

from typing import Any, Final, Literal

import msgspec

from nightstand.engine.events import Event
from nightstand.engine.game import Seat
from nightstand.engine.schemas import Json
from nightstand.tables.refusals import NotAllowedError, UnknownCallerError
from nightstand.tables.schemas import News, NewsType, PastRound

NULL: Final = msgspec.Raw(b"null")
NOBODY: Final = -2
NEWS_KEPT: Final = 8

encode: Final = msgspec.json.Encoder().encode


class Person(msgspec.Struct, omit_defaults=True):
    """Someone at a table: a player, a bot, a watcher, a host or a TV."""

    id: int
    name: str = ""
    token: str | None = None
    """Hashed. A bot has none."""
    bot: str | None = None
    host: bool = False
    tv: bool = False
    left: bool = False
    """A host who left the table. Their token still hosts, but nobody waits for them."""
    watches: bool = False
    """They chose to watch, and are given no seat until they ask."""
    away: bool = False
    ready: bool = False
    loadout: Json | None = msgspec.field(default=None, name="kit")
    """Only the label. The loadout itself is in the blob `kits`."""
    claim: str | None = None
    """The hashed key that hands this seat over."""
    stopgap: bool = False
    """A bot that only finishes the round of someone who left."""


class Recipient(msgspec.Struct, frozen=True):
    """Something that waits for a table's finished rounds, such as a shelf."""

    kind: str
    name: str
    person: int | None = None
    """If given, it gets only the rounds that this person finishes in a seat."""
    watches: bool = False
    """It gets them even while that person has no seat."""
    facts: Json = {}
    """Whatever its kind needs to know on delivery."""


class Room(msgspec.Struct, kw_only=True):
    """A table's people, game and options, which last between rounds. No move rewrites it."""

    format: Literal[1] = 1
    game: str
    options: Json
    round: int = 1
    people: list[Person] = []
    seats: list[int] = []
    """The id of the person in each seat."""
    winner_stays: bool = False
    """After a round, those who lost give their seats to the queue."""
    last_person: int = 0
    custom_content: Json | None = msgspec.field(default=None, name="extras")
    """Only the label. The rest is in the blob `extras`."""
    past: list[PastRound] = []
    news: list[News] = []
    recorder: int | None = None
    """The id of the person whose device records this round."""
    recipients: list[Recipient] = []
    tournament: str | None = None
    """The code of the tournament that runs this table. Nobody else may edit its lobby."""
    origin: str | None = None
    """The page's route to whatever dealt this table for one round. Nobody may edit its lobby."""

    def holder(self, token_hash: str | None) -> Person:
        """The person who has this token. Raises `UnknownCallerError` if nobody does."""
        if token_hash is None:
            raise UnknownCallerError("token-missing")
        for person in self.people:
            if person.token == token_hash:
                return person
        raise UnknownCallerError("token-wrong")

    def host(self, token_hash: str | None) -> Person:
        """The person who has this token. Raises `NotAllowedError` unless they host."""
        person = self.holder(token_hash)
        if not person.host:
            raise NotAllowedError("not-host")
        return person

    def person(self, person_id: int) -> Person | None:
        """The person with this id, if they are still here."""
        return next((person for person in self.people if person.id == person_id), None)

    def seat_of(self, person: Person) -> int | None:
        """The person's seat, or None if they have none."""
        return self.seats.index(person.id) if person.id in self.seats else None

    def seated(self) -> list[Person]:
        """The people in seats, in seat order."""
        by_id = {person.id: person for person in self.people}
        return [by_id[person_id] for person_id in self.seats]

    def guests(self) -> list[Person]:
        """The people who gave a name: those in seats first, then those who watch."""
        watching = [person for person in self.people if person.id not in self.seats]
        return [person for person in self.seated() + watching if person.token and person.name]

    def queue(self) -> list[Person]:
        """The watchers who wait for a seat, in turn. Those who are away come last."""
        waiting = [p for p in self.guests() if not (p.watches or p.id in self.seats)]
        return sorted(waiting, key=lambda person: person.away)

    def send_to_back(self, person: Person) -> None:
        """Gives a person the last place in the queue."""
        self.people.remove(person)
        self.people.append(person)

    def active_hosts(self) -> list[Person]:
        """The hosts whom guests wait for. A TV is left out, since nobody operates it."""
        return [person for person in self.people if person.host and not (person.tv or person.left)]

    def next_host(self) -> Person | None:
        """The guest who will host if no host comes back. None while one is present."""
        if self.tournament or self.origin or any(not host.away for host in self.active_hosts()):
            return None
        return next((guest for guest in self.guests() if not (guest.away or guest.host)), None)

    def add(self, **facts: Any) -> Person:
        """Adds a person with the next id."""
        self.last_person += 1
        self.people.append(Person(self.last_person, **facts))
        return self.people[-1]

    def tell(self, what: NewsType, person: Person) -> None:
        """Adds an item of news about a person, for the page to announce."""
        number = self.news[-1]["n"] + 1 if self.news else 1
        item: News = {"n": number, "type": what, "person": person.id, "name": person.name}
        self.news = [*self.news, item][-NEWS_KEPT:]


class Told(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """A numbered event, encoded once for all the snapshots that will carry it."""

    public: msgspec.Raw
    seat: int = NOBODY
    secret: msgspec.Raw = NULL


class Round(msgspec.Struct, kw_only=True):
    """The round under way, which each input rewrites. Its size does not grow with the round."""

    format: Literal[1] = 1
    pinned_content: str = msgspec.field(name="material")
    """The digest of the round's pinned content, under which that is stored and cached."""
    bot_seed: str
    bots_from: int
    """No bot moves before this, so that people see the opening."""
    at: int
    """The play time of the latest input. The next is never earlier, in any process."""
    inputs: int = 0
    non_moves: int = 0
    """How many of the inputs were notices and deadlines."""
    events: int = 0
    deadline: int | None = None
    outcome: Json | None = None
    tail: list[Told] = []
    state: msgspec.Raw = NULL


class LogEntry(msgspec.Struct, array_like=True):
    """One row of the round's log."""

    input: Any
    """An `Input`, which is a union that msgspec cannot check."""
    events: list[Event]


class Brought(msgspec.Struct):
    """A seat's loadout, with the text that it was read from."""

    raw: str | None
    """As it was given, to be read again when the options or the cards change."""
    loadout: Json | None = msgspec.field(name="kit")


class Opening(msgspec.Struct, kw_only=True):
    """The blob `round/N`: with the log, all that a saved game needs."""

    format: Literal[1] = 1
    game: str
    rules_version: int
    options: Json
    seats: list[Seat]
    seed: str
    pinned_content: str = msgspec.field(name="material")


class Ending(msgspec.Struct):
    """The blob `ending/N`, written when the table leaves the round."""

    inputs: int
    outcome: Json | None


decode_room: Final = msgspec.json.Decoder(Room).decode
decode_play: Final = msgspec.json.Decoder(Round).decode
decode_entry: Final = msgspec.json.Decoder(LogEntry).decode
