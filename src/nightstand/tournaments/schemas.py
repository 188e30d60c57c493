"""What a tournament tells its people, and what they may ask of it."""

from typing import Annotated, Literal, NotRequired, TypeAlias

from annotated_types import Interval, MaxLen
from typing_extensions import TypedDict

from nightstand.engine.schemas import Json

MAX_PLAYERS = 128
MAX_ROUNDS = 32

Status: TypeAlias = Literal["lobby", "playing", "over"]
Decided: TypeAlias = Literal["played", "bye", "entered", "forfeit", "void"]
"""How a match ended. `entered`: by the organiser. `void`: it was closed unfinished."""
Rounds: TypeAlias = Annotated[int, Interval(ge=1, le=MAX_ROUNDS)]
Bans: TypeAlias = Annotated[list[Annotated[str, MaxLen(100)]], MaxLen(500)]


class Standing(TypedDict):
    """One player's line in the standings."""

    player: int
    name: str
    rank: int
    points: int
    wins: int
    """Byes included."""
    draws: int
    losses: int
    opponents_points: int
    """The first tiebreak."""
    beaten_points: float
    """The second: the points of each opponent beaten, and half of each one drawn with."""
    game_difference: int
    """The third: games won, less games lost."""
    bot: str | None
    dropped: bool
    out: bool
    """Knocked out."""
    ready: bool
    """They have a legal deck, or need none."""
    has_device: bool


class MatchView(TypedDict):
    """One match. Its players are in seat order."""

    id: int
    round: int
    players: list[int]
    table: str | None
    """None for a bye, and for a match that is played with printed cards."""
    over: bool
    winner: int | None
    wins: list[int]
    """How many games each player has won."""
    decided: Decided | None
    slot: int
    """Its place in its round. In a knockout, the winners of 2n and 2n + 1 meet in n."""
    outcome: Json | None
    """That of its last game."""


class TeamRound(TypedDict):
    """One round of one team."""

    match: int
    round: int
    table: str | None
    decided: Decided | None
    score: int | None
    """None until it is played out, and for a game that ended with no score."""


class TeamStanding(TypedDict):
    """One team's line on the scoreboard."""

    team: int
    """Its number, which is the `slot` of its matches."""
    rank: int
    points: int
    players: list[int]
    """Those of its latest round."""
    rounds: list[TeamRound]


class TournamentView(TypedDict):
    """All that one caller may see of a tournament, at one version."""

    code: str
    game: str
    version: int
    status: Status
    round: int
    """0 until the first is paired."""
    rounds: int
    """How many are planned for the present players."""
    pairing: str
    best_of: int
    decks: str
    options: Json
    dealer: Json
    banned: list[str]
    extras: Json | None
    """The label of the card set in use."""
    standings: list[Standing]
    teams: list[TeamStanding]
    """The scoreboard, the best first. Empty unless the pairing is `teams`."""
    matches: list[MatchView]
    featured: int | None
    """The open match that a TV shows."""
    now: int
    round_started: int | None
    you: int | None
    """This token's player."""
    organiser: bool
    deck: Json | None
    """The label of this player's deck."""
    deck_locked: bool
    stage: Json | None
    """What this player may see of a draft or a sealed pool."""


class Sit(TypedDict):
    """The organiser plays too, with the same token; or a player changes their name."""

    op: Literal["sit"]
    name: str


class Add(TypedDict):
    """Enters a person who has no device, and plays with printed cards."""

    op: Literal["add"]
    name: str


class AddBots(TypedDict):
    """Enters bots, with different ready decks."""

    op: Literal["add_bots"]
    level: str
    count: Annotated[int, Interval(ge=1, le=MAX_PLAYERS)]


class Drop(TypedDict):
    """Takes a player out, who forfeits an open match. Players may drop themselves."""

    op: Literal["drop"]
    player: int


class Restore(TypedDict):
    """Takes a dropped player back in, from the next round."""

    op: Literal["restore"]
    player: int


class Result(TypedDict):
    """Enters or corrects a match's result. No winner means a draw."""

    op: Literal["result"]
    match: int
    winner: int | None
    wins: NotRequired[Annotated[list[int], MaxLen(2)]]
    """Games won by each. By default, those played if they fit, or else a clean win."""


class Close(TypedDict):
    """Stops waiting for a team, which scores nothing in this round."""

    op: Literal["close"]
    match: int


class Link(TypedDict):
    """Answers with a one-use `key`, for a player's new device or else the next organiser's."""

    op: Literal["link"]
    player: int | None


class HandOver(TypedDict):
    """Makes a player the organiser, in the caller's place."""

    op: Literal["hand_over"]
    player: int


class Feature(TypedDict):
    """Chooses the match that a TV shows."""

    op: Literal["feature"]
    match: int


class Configure(TypedDict):
    """Changes the settings before the start. A deck that they forbid must be chosen again.

    Teams may also get other `options` between two rounds.
    """

    op: Literal["configure"]
    pairing: NotRequired[str]
    rounds: NotRequired[Rounds | None]
    best_of: NotRequired[Literal[1, 3]]
    decks: NotRequired[str]
    options: NotRequired[Json]
    """Merged over the present ones."""
    dealer: NotRequired[Json]
    banned: NotRequired[Bans]


class FinishStage(TypedDict):
    """Has bots finish the picks and decks that are still awaited."""

    op: Literal["finish_stage"]


class End(TypedDict):
    """Ends the tournament now. Open matches count for nobody."""

    op: Literal["end"]


Command: TypeAlias = (
    Sit
    | Add
    | AddBots
    | Drop
    | Restore
    | Result
    | Close
    | Link
    | HandOver
    | Feature
    | Configure
    | FinishStage
    | End
)
"""The body of `POST /api/tournaments/{code}/commands`."""


class CommandAnswer(TypedDict):
    """The tournament after a command, and the key of a link."""

    tournament: TournamentView
    key: NotRequired[str]


__all__ = ["Command", "CommandAnswer", "TournamentView"]
