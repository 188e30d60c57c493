"""What is stored of a tournament. A change to these needs a default, or a new `format`."""

from typing import Final, Literal

import msgspec

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.engine.schemas import Json
from nightstand.tables.refusals import NotAllowedError, UnknownCallerError
from nightstand.tournaments.schemas import Decided, Status

OWN_DECKS: Final = "own"


class Player(msgspec.Struct, omit_defaults=True):
    """One entry. Its place in `Tournament.players` is its number, for good."""

    name: str
    token: str | None = None
    """Hashed. A bot has none, nor has someone who plays with printed cards."""
    bot: str | None = None
    ready: bool = False
    dealt_in: bool = False
    """The dealer has given them cards, and waits for their deck."""
    deck: Json | None = None
    """Only the label. The deck itself is in the blob `deck/N`."""
    dropped: bool = False
    claim: str | None = None
    """The hashed key that moves them to another device."""
    shelf: tuple[str, str] | None = None
    """The name and address of the shelf that gets their result."""
    shelved: bool = False

    @property
    def plays_at_tables(self) -> bool:
        """False for someone who plays with printed cards."""
        return self.token is not None or self.bot is not None


class Match(msgspec.Struct, omit_defaults=True):
    """One pairing. Its place in `Tournament.matches` is its id."""

    round: int
    slot: int
    players: list[int]
    """In seat order. The first starts the first game."""
    wins: list[int]
    table: str | None = None
    games: int = 0
    """How many of its table's rounds have been counted."""
    outcome: Json | None = None
    decided: Decided | None = None
    winner: int | None = None
    table_due: int | None = None
    """When its table must be brought in step with it: a next game, a new token, an early end."""

    @property
    def is_open(self) -> bool:
        """Whether it has no result yet."""
        return self.decided is None


class Tournament(msgspec.Struct, kw_only=True):
    """A tournament's settings, players and matches."""

    format: Literal[1] = 1
    game: str
    pairing: str
    rounds: int | None = None
    """For Swiss. None, until the start, leaves it to the number of players."""
    best_of: int = 1
    decks: str = OWN_DECKS
    options: Json = {}
    dealer: Json = {}
    banned: list[str] = []
    custom_content: Json | None = None
    """Only the label. The rest is in the blob `content`."""
    terms_version: int = 0
    """Raised whenever a deck that was checked earlier may have become illegal."""
    seed: str
    address: str = ""
    """The maker's, against which its jobs count."""
    organiser: str
    """Their hashed token, which may be a player's too."""
    claim: str | None = None
    """The hashed key that hands the organiser's role over."""
    status: Status = "lobby"
    round: int = 0
    round_started: int | None = None
    players: list[Player] = []
    matches: list[Match] = []
    circle: list[int] = []
    """The players at the start of a round robin, who keep to its timetable."""
    featured: int | None = None
    stage_due: int | None = None
    ended_at: int | None = None
    """In epoch ms."""
    shelves_due: int | None = None
    """When the final standings are owed to the players' shelves."""
    edits: list[str] = []
    """The keys of the latest edits, so that a resend lands once."""

    def player(self, number: int) -> Player:
        """The player with this number. Raises `BadInputError` if there is none."""
        if not 0 <= number < len(self.players):
            raise BadInputError("no-such-player")
        return self.players[number]

    def match(self, match_id: int) -> Match:
        """The match with this id. Raises `BadInputError` if there is none."""
        if not 0 <= match_id < len(self.matches):
            raise BadInputError("no-such-match")
        return self.matches[match_id]

    def holder(self, token_hash: str | None) -> int | None:
        """The player who has this token. None for no token, and for a mere organiser's."""
        if token_hash is None:
            return None
        number = next((n for n, p in enumerate(self.players) if p.token == token_hash), None)
        if number is None and token_hash != self.organiser:
            raise UnknownCallerError("tournament-token-wrong")
        return number

    def require_player(self, token_hash: str | None) -> int:
        """The player who has this token. Refuses anyone else."""
        if token_hash is None:
            raise UnknownCallerError("token-missing")
        if (number := self.holder(token_hash)) is None:
            raise NotAllowedError("not-a-player")
        return number

    def require_organiser(self, token_hash: str | None) -> None:
        """Refuses anyone but the organiser."""
        if token_hash != self.organiser:
            self.require_player(token_hash)
            raise NotAllowedError("not-organiser")

    def require_unfinished(self) -> None:
        """Refuses once the tournament is over."""
        if self.status == "over":
            raise RefusedError("tournament-over")

    def active(self) -> list[int]:
        """The players who have not dropped."""
        return [number for number, player in enumerate(self.players) if not player.dropped]

    def latest_matches(self) -> list[Match]:
        """The matches of the present round."""
        return [match for match in self.matches if match.round == self.round]

    def has_played(self, number: int) -> bool:
        """Whether this player has been paired."""
        return any(number in match.players for match in self.matches)

    def due_at(self) -> int | None:
        """When upkeep is next owed, in play time."""
        times = (self.stage_due, self.shelves_due, *(match.table_due for match in self.matches))
        return min((at for at in times if at is not None), default=None)


decode_tournament: Final = msgspec.json.Decoder(Tournament).decode
