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
    """A move inside the rules. Only the fields that its type needs are set."""

    type: ActionType
    card: int | None = None
    pile: PileName | None = None
    helper: int | None = None
    seat: int | None = None
    signal: Signal | None = None
    points: Points | None = None
    text: str = ""


class Held(msgspec.Struct, frozen=True, array_like=True):
    """A card in a hand or a line-up, with the handle that moves name it by."""

    handle: int
    card: str


class PlayedCard(msgspec.Struct, frozen=True, array_like=True):
    """A card of the story: where it lies, who played it and what they said."""

    card: str
    pile: PileName
    position: int
    teller: int
    line: str | Message | None


class Recall(msgspec.Struct, frozen=True, array_like=True):
    """One card's turn in Memory. `points` is None until the verdict."""

    play: PlayedCard
    holder: int
    answerer: int | None
    answer: str | Message | None
    points: Points | None

    @property
    def alone(self) -> bool:
        """Whether the holder answered without help."""
        return self.answerer == self.holder


class State(msgspec.Struct, kw_only=True):
    """Everything about one round, hidden cards included."""

    options: StoryOptions
    own_cards: dict[str, Card]
    """The table's picture pack. It is pinned content, so a dump leaves it out."""
    judge_edition: int = 1
    """Pinned content too, as is `lines_edition`."""
    lines_edition: int = 1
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
        """The seat numbers."""
        return range(len(self.bots))

    @property
    def pile_names(self) -> tuple[PileName, ...]:
        """The piles in play: one, or two for experts."""
        return ("dream", "nightmare") if self.options.expert else ("story",)

    @property
    def needed(self) -> int:
        """The cards that each pile must hold for the story to be scored."""
        return EXPERT_PILE if self.options.expert else 1

    @property
    def long_enough(self) -> bool:
        """Whether every pile holds enough cards to be scored."""
        return all(len(self.told(pile)) >= self.needed for pile in self.pile_names)

    @property
    def has_people(self) -> bool:
        """Whether any seat is played by a person."""
        return not all(self.bots)

    @property
    def score(self) -> int:
        """The team's total so far."""
        return sum(recall.points or 0 for recall in self.recalls)

    @property
    def on_the_spot(self) -> int:
        """The seat that must answer: the helper if one was asked, or else the holder."""
        return self.holder if self.answerer is None else self.answerer

    def card(self, card_id: str) -> Card:
        """The card with this id, from the table's pack or the deck."""
        return self.own_cards.get(card_id) or CARDS[card_id]

    def is_away(self, seat: int) -> bool:
        """Whether the seat is a person's whose device has fallen silent."""
        return self.away_since[seat] is not None and not self.bots[seat]

    def told(self, pile: PileName) -> list[PlayedCard]:
        """The cards played on a pile, in order."""
        return [play for play in self.plays if play.pile == pile]

    def face_down(self, pile: PileName) -> list[PlayedCard]:
        """What is left of a pile in Memory, the next card first."""
        return self.told(pile)[sum(recall.play.pile == pile for recall in self.recalls) :]

    def chance(self) -> SeededRng:
        """A fresh generator for the next random choice. Each call counts as a draw."""
        self.draws += 1
        return SeededRng(f"{self.draws}:{self.seed}")

    def hold(self, card_id: str) -> Held:
        """Gives a card the next handle."""
        self.handles += 1
        return Held(self.handles, card_id)

    def clone(self) -> "State":
        """A copy that can be changed without changing this one."""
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
    """The state as JSON, without its pinned content."""
    fields = msgspec.to_builtins(msgspec.structs.replace(state, own_cards={}))
    del fields["own_cards"], fields["judge_edition"], fields["lines_edition"]
    return {"format": STATE_FORMAT, **fields}


def load(dumped: Json, own_cards: dict[str, Card]) -> State:
    """The state that `dump` stored, with the table's own cards put back."""
    if dumped["format"] != STATE_FORMAT:
        raise ValueError(f"a story stored in format {dumped['format']} needs a newer Nightstand")
    state = msgspec.convert({**dumped, "own_cards": {}}, State)
    state.own_cards = own_cards
    return state
