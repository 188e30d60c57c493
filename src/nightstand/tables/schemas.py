"""What a table tells its people, and what the page may ask of it."""

from typing import Any, Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.capabilities import ContentKind
from nightstand.engine.schemas import Json, Params


class PersonView(TypedDict):
    """What everyone may know of a person. `kit` is their loadout's label."""

    id: int
    name: str
    """Empty for a host who never sat down. The page names bots itself, from `bot` and `id`."""
    seat: int | None
    bot: str | None
    """The level of the bot that plays this seat, also when it stands in for a person."""
    host: bool
    away: bool
    ready: bool
    """They have confirmed what they bring. Only the page waits for this."""
    kit: Json | None
    """The public label of what they bring: a deck's name and size, an animal."""


class PastRound(TypedDict):
    """An earlier round at this table."""

    round: int
    game: str
    options: Json
    outcome: Json | None


NewsType: TypeAlias = Literal["handed_over", "given_to_bot", "left", "hosts", "ended", "kit_reset"]


class News(TypedDict):
    """Something to announce. `hosts`: a person now hosts. `kit_reset`: their loadout was reset."""

    n: int
    type: NewsType
    person: int
    name: str
    """As it was then. Someone who left is no longer among the people."""


class Snapshot(TypedDict):
    """All that one caller may see of a table, at one version."""

    code: str
    game: str
    version: int
    round: int
    status: Literal["lobby", "playing", "over"]
    now: int
    you: int | None
    """This token's person id."""
    seat: int | None
    host: bool
    tv: bool
    """This token belongs to a screen that only shows the table."""
    people: list[PersonView]
    queue: list[int]
    """The ids of the watchers who wait for a seat, in turn."""
    winner_stays: bool
    next_host: int | None
    """While every host is away, the person who will host if none comes back."""
    recorder: int | None
    """The person whose device records this round's telling."""
    tournament: str | None
    """The code of the tournament whose match this is."""
    origin: str | None
    """For a table that was dealt for one round, such as a campaign's: the page's route back."""
    options: Json
    extras: Json | None
    """The label of the card set or picture pack in use."""
    past: list[PastRound]
    news: list[News]
    """A short tail."""
    view: Any
    events: list[Json]
    """A short tail, each with its number `n` in the round."""
    deadline: int | None
    actions: list[Json]
    controls: list[Json]
    outcome: Json | None
    moves: int
    """How many have been played in this round."""


class ErrorBody(TypedDict):
    """A refusal, with its sentence in the caller's language."""

    code: str
    params: Params
    message: str


class Sit(TypedDict):
    """The caller takes a seat, or a new name, and keeps their token."""

    op: Literal["sit"]
    name: str


class BeTv(TypedDict):
    """The caller only shows the table; the first person to join hosts too."""

    op: Literal["tv"]


class Leave(TypedDict):
    """In mid-game a bot takes the seat."""

    op: Literal["leave"]


class Bring(TypedDict):
    """Sets and confirms a loadout: the caller's own, or as host a bot's. None is the default."""

    op: Literal["bring"]
    kit: str | None
    person: NotRequired[int]


class Configure(TypedDict):
    """Changes the table's game or options."""

    op: Literal["configure"]
    game: NotRequired[str]
    options: NotRequired[Json]
    """Merged over the present options of the same game."""


class Reorder(TypedDict):
    """Changes the order of the seats."""

    op: Literal["reorder"]
    people: list[int]


class Watch(TypedDict):
    """The caller, or whoever a host names, leaves their seat or the queue, and watches."""

    op: Literal["watch"]
    person: NotRequired[int]


class TakeSeat(TypedDict):
    """The caller, or whoever a host names, takes a free seat or else joins the queue."""

    op: Literal["take_seat"]
    person: NotRequired[int]


class Swap(TypedDict):
    """A watcher takes a player's seat, and the player joins the queue."""

    op: Literal["swap"]
    watcher: int
    player: int


class WinnerStays(TypedDict):
    """Sets whether those who lose a round give their seats to the queue."""

    op: Literal["winner_stays"]
    on: bool


class Remove(TypedDict):
    """Takes a person or a bot off the table."""

    op: Literal["remove"]
    person: int


class GiveToBot(TypedDict):
    """A bot plays an away seat until its person is back."""

    op: Literal["give_to_bot"]
    person: int


class HandOver(TypedDict):
    """Answers with `key`, which `POST /_page/tables/{code}/claim` swaps for a token, once."""

    op: Literal["hand_over"]
    person: int


class EndGame(TypedDict):
    """Ends the round, and returns everyone to the lobby."""

    op: Literal["end"]


_SeatCommand: TypeAlias = Reorder | Watch | TakeSeat | Swap | WinnerStays
Command: TypeAlias = (
    Sit | BeTv | Leave | Bring | Configure | _SeatCommand | Remove | GiveToBot | HandOver | EndGame
)
"""The body of `POST /_page/tables/{code}/commands`."""


class CommandAnswer(TypedDict):
    """The table after a command, and the key of a hand-over."""

    snapshot: Snapshot
    key: NotRequired[str]


class GameFacts(TypedDict):
    """A game's limits, and the capabilities that the page offers."""

    min_seats: int
    max_seats: int
    bot_levels: list[str]
    has_winner: bool
    custom_content: ContentKind | None
    printable: bool
    keepsake: bool
    pairings: list[str]
    """The ways to pair its tournaments. Empty if it has none."""
    dealers: list[str]
    """How a tournament's players can get decks, besides bringing their own."""


class About(TypedDict):
    """`GET /_page/about`."""

    version: str
    address: str
    """Where phones reach this server, ending in a slash."""
    other_addresses: list[str]
    """Those of this computer's other networks, for its own screen to offer."""
    wifi_only: bool
    languages: dict[str, str]
    """Each code, and that language's name for itself."""
    games: dict[str, GameFacts]
    heartbeat_ms: int
    host_away_ms: int
    """How long a silent host is waited for."""


__all__ = ["About", "Command", "CommandAnswer", "ErrorBody", "PersonView", "Snapshot"]
