"""A story in progress, as plain data."""

from typing import Final, Literal, NamedTuple

import msgspec

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json, Message
from nightstand.games.story.deck import CARDS, Card
from nightstand.games.story.options import StoryOptions
from nightstand.games.story.schemas import ActionType, PileName, Points, Signal, Step

STATE_FORMAT: Final = 1
HAND_SIZE: Final = 3
EXPERT_PILE: Final = 8


class Move(NamedTuple):
    type: ActionType
    card: int | None = None
    pile: PileName | None = None
    helper: int | None = None
    seat: int | None = None
    signal: Signal | None = None
    points: Points | None = None
    text: str = ""


class Held(msgspec.Struct, frozen=True, array_like=True):
    handle: int
    card: str


class PlayedCard(msgspec.Struct, frozen=True, array_like=True):
    card: str
    pile: PileName
    position: int
    teller: int
    line: str | Message | None


class Recall(msgspec.Struct, frozen=True, array_like=True):
    play: PlayedCard
    holder: int
    answerer: int | None
    answer: str | Message | None
    points: Points | None

    @property
    def alone(self) -> bool:
        return self.answerer == self.holder


class State(msgspec.Struct, kw_only=True):
    options: StoryOptions
    own_cards: dict[str, Card]
    """The table's picture pack. It is pinned content, so a dump leaves it out."""
    judge_edition: int = 1
    """Material too."""
    seed: str
    draws: int = 0
    handles: int = 0
    bots: list[bool]
    away_since: list[int | None]
    phase: Literal["story", "memory", "over"] = "story"
    deck: list[str]
    """Drawn from the end. In Memory, every card that the story left out."""
    hands: list[list[Held | None]]

    plays: list[PlayedCard] = []
    timer_started: bool = False
    ends_at: int | None = None
    """Until the timer starts, when it will start by itself."""
    paused_at: int | None = None
    pauses: int = 0
    played_at: int = 0
    bot_played_at: int = 0
    """Until a bot has played, when the story opened."""

    step: Step = "choose"
    decisions: int = 0
    step_at: int = 0
    holder: int = 0
    pile: PileName | None = None
    answerer: int | None = None
    signals: list[Signal | None]
    lineup: list[Held] = []
    recalls: list[Recall] = []

    @property
    def seats(self) -> range:
        return range(len(self.bots))

    @property
    def pile_names(self) -> tuple[PileName, ...]:
        return ("dream", "nightmare") if self.options.expert else ("story",)

    @property
    def needed(self) -> int:
        return EXPERT_PILE if self.options.expert else 1

    @property
    def long_enough(self) -> bool:
        return all(len(self.told(pile)) >= self.needed for pile in self.pile_names)

    @property
    def has_people(self) -> bool:
        return not all(self.bots)

    @property
    def score(self) -> int:
        return sum(recall.points or 0 for recall in self.recalls)

    @property
    def on_the_spot(self) -> int:
        return self.holder if self.answerer is None else self.answerer

    def card(self, card_id: str) -> Card:
        return self.own_cards.get(card_id) or CARDS[card_id]

    def is_away(self, seat: int) -> bool:
        return self.away_since[seat] is not None and not self.bots[seat]

    def told(self, pile: PileName) -> list[PlayedCard]:
        return [play for play in self.plays if play.pile == pile]

    def face_down(self, pile: PileName) -> list[PlayedCard]:
        """What is left of a pile in Memory, the next card first."""
        return self.told(pile)[sum(recall.play.pile == pile for recall in self.recalls) :]

    def chance(self) -> SeededRng:
        self.draws += 1
        return SeededRng(f"{self.draws}:{self.seed}")

    def hold(self, card_id: str) -> Held:
        self.handles += 1
        return Held(self.handles, card_id)

    def clone(self) -> "State":
        return msgspec.structs.replace(
            self,
            bots=self.bots.copy(),
            away_since=self.away_since.copy(),
            deck=self.deck.copy(),
            hands=[hand.copy() for hand in self.hands],
            plays=self.plays.copy(),
            signals=self.signals.copy(),
            lineup=self.lineup.copy(),
            recalls=self.recalls.copy(),
        )


def dump(state: State) -> Json:
    fields = msgspec.to_builtins(msgspec.structs.replace(state, own_cards={}))
    del fields["own_cards"], fields["judge_edition"]
    return {"format": STATE_FORMAT, **fields}


def load(dumped: Json, own_cards: dict[str, Card]) -> State:
    if dumped["format"] != STATE_FORMAT:
        raise ValueError(f"a story stored in format {dumped['format']} needs a newer Nightstand")
    state = msgspec.convert({**dumped, "own_cards": {}}, State)
    state.own_cards = own_cards
    return state
