"""What is stored of a player's campaign. A change to these needs a default, or a new `format`.

They hold ids and places, never definitions, so a run takes up later changes to cards and rivals.
"""

from hashlib import blake2b
from typing import Annotated, Final, Literal, TypeAlias

import msgspec
from msgspec import Meta

from nightstand.games.duel.campaign.schemas import Prize, Result, Role, Status

RUNS_REMEMBERED: Final = 100

Id: TypeAlias = Annotated[str, Meta(pattern=r"\A[\w-]{1,80}\Z")]
Ids: TypeAlias = Annotated[list[Id], Meta(max_length=RUNS_REMEMBERED)]
Place: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Count: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]


class House(msgspec.Struct):
    """What one house gives in this run."""

    prize: Prize
    keepsake: Id | None = None


class Choice(msgspec.Struct):
    """One thing on offer, and the cards that it stands for."""

    id: Id
    cards: Ids


class Offer(msgspec.Struct):
    """A reward, dealt once and stored."""

    prize: Prize
    choices: Annotated[list[Choice], Meta(max_length=60)]


class Duel(msgspec.Struct):
    """The duel under way: its house in the present street, and the one table that counts."""

    place: Place
    table: Id


class Latest(msgspec.Struct):
    """The latest duel that ended."""

    street: Place
    place: Place
    result: Result


class Run(msgspec.Struct, kw_only=True):
    """One night."""

    seed: Id
    """Secret: all offers follow from it."""
    role: Role
    difficulty: Annotated[int, Meta(ge=1, le=99)]
    cards: Annotated[dict[Id, Place], Meta(max_length=60)]
    houses: Annotated[list[Annotated[list[House], Meta(max_length=9)]], Meta(max_length=99)]
    boss: Id
    status: Status = "playing"
    keepsakes: Ids = []
    path: Annotated[list[Place], Meta(max_length=99)] = []
    """The place of each house that was won."""
    losses: Place = 0
    duel: Duel | None = None
    latest: Latest | None = None
    offer: Offer | None = None
    owed: Annotated[list[Prize], Meta(max_length=9)] = []
    """The rewards that follow the offer."""
    step: Count = 0
    """Grows with each change, so that an import can tell the further of two copies."""
    opened_deck: Id | None = None
    opened_difficulty: Place | None = None

    @property
    def id(self) -> str:
        """Names the run, and does not give its seed away."""
        return blake2b(self.seed.encode(), digest_size=8, person=b"run").hexdigest()

    @property
    def last_house(self) -> House | None:
        """The house that was won last."""
        return self.house(len(self.path) - 1, self.path[-1]) if self.path else None

    def house(self, street: int, place: int) -> House | None:
        """What this house gives. None for the boss's, or one built since the run began."""
        houses = self.houses[street] if street < len(self.houses) else []
        return houses[place] if place < len(houses) else None


class Progress(msgspec.Struct, kw_only=True):
    """A player's whole campaign."""

    format: Literal[1] = 1
    nights_won: Count = 0
    hardest_won: Place = 0
    run: Run | None = None
    earlier: Ids = []
    """The ids of runs that were put away, which an import must not bring back."""
