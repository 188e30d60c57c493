"""What Story Box shows, offers and reports."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message

PileName: TypeAlias = Literal["story", "dream", "nightmare"]
Signal: TypeAlias = Literal["card", "teller", "nothing"]
Points: TypeAlias = Literal[2, 1, -1]
Step: TypeAlias = Literal["pick", "choose", "answer", "verdict", "finish"]
"""In Memory: a pile is picked, the holder chooses who answers, they answer, the table judges."""

ActionType: TypeAlias = Literal[
    "play",
    "go",
    "pause",
    "resume",
    "pick",
    "ask",
    "alone",
    "turn",
    "answer",
    "point",
    "no_idea",
    "blurt",
    "signal",
    "right",
    "wrong",
    "change",
    "skip",
    "finish",
]


class StoryAction(TypedDict):
    """A move as a client sends it. `mark` names the decision that it answers."""

    type: ActionType
    mark: str
    card: NotRequired[int]
    """The handle of a card in hand or in the line-up. For a change, its index in `turned`."""
    pile: NotRequired[PileName]
    helper: NotRequired[int]
    seat: NotRequired[int]
    """Whom a skip goes on without."""
    signal: NotRequired[Signal]
    points: NotRequired[Points]


class Face(TypedDict):
    """The picture side of a card."""

    id: str
    picture: str
    title: str | Message
    description: str | Message


class HeldCard(TypedDict):
    """A card in a hand or a line-up. Moves name it by its handle."""

    handle: int
    face: Face


class ToldCard(TypedDict):
    """A card that was played, with its teller and line."""

    pile: PileName
    position: int
    """Counts from 0, in its own pile."""
    face: Face
    teller: int
    line: str | Message | None


class TurnedCard(ToldCard):
    """A card that was turned over in Memory, with its answer and points."""

    holder: int
    answerer: int | None
    """None when someone said it aloud, uninvited."""
    alone: bool
    answer: str | Message | None
    points: Points | None
    """None until the verdict falls."""


class StoryPile(TypedDict):
    """A face-up pile during the story."""

    name: PileName
    count: int
    top: ToldCard | None


class StoryPhase(TypedDict):
    """The view while the story is told."""

    phase: Literal["story"]
    clock: Literal["unopened", "waiting", "running", "paused"]
    left_ms: int | None
    """What the timer will show when it next runs; None while it does."""
    needed: int
    """The cards that each pile must hold for the story to count."""
    piles: list[StoryPile]
    hand: list[HeldCard | None]
    """A new card takes the place of the one played."""
    draw_pile: int


class MemoryPile(TypedDict):
    """A face-down pile in Memory: only its size and its top card's back."""

    name: PileName
    count: int
    back: Literal["neutral", "animal", "object", "place", "character"] | None


class MemoryPhase(TypedDict):
    """The view during Memory."""

    phase: Literal["memory"]
    step: Step
    piles: list[MemoryPile]
    pile: PileName | None
    holder: int
    answerer: int | None
    signals: list[Signal | None]
    """One for each seat."""
    lineup: list[HeldCard]
    turned: list[TurnedCard]
    score: int


Praise: TypeAlias = Literal["perfect", "all", "most"]
"""Every card remembered alone, every card with some help, or four in five."""


class Rating(TypedDict):
    """What the ending says of the team's memory."""

    stars: int
    """From 1 to 6: the outcome's band, scaled for the story's length. It picks the title."""
    right: int
    """How many cards were remembered, alone or with help."""
    praise: Praise | None


class OverPhase(TypedDict):
    """The view after the game, with the whole story."""

    phase: Literal["over"]
    needed: int
    stories: list[list[ToldCard]]
    turned: list[TurnedCard]
    rating: Rating | None
    """None when the story was too short to be scored."""


StoryView: TypeAlias = StoryPhase | MemoryPhase | OverPhase


class StoryOutcome(TypedDict):
    """The result. Stories that were too short have no score and no band."""

    score: int | None
    band: int | None
    """From 1 to 6."""
    cards: int


class PlayedEvent(TypedDict):
    """A card joined the story."""

    type: Literal["played"]
    card: ToldCard


class TurnedEvent(TypedDict):
    """With `points`, the verdict fell as the card turned."""

    type: Literal["turned", "judged", "changed"]
    card: TurnedCard


class PickedEvent(TypedDict):
    """The holder chose which pile to recall from."""

    type: Literal["picked"]
    seat: int
    pile: PileName


class AskedEvent(TypedDict):
    """The holder asked a teammate for help."""

    type: Literal["asked"]
    seat: int
    helper: int


class SignalledEvent(TypedDict):
    """A teammate showed how much they remember."""

    type: Literal["signalled"]
    seat: int
    signal: Signal


class SeatEvent(TypedDict):
    """The holder chose to answer alone, or was skipped."""

    type: Literal["alone", "skipped"]
    seat: int


class PlainEvent(TypedDict):
    """The timer or the phase changed."""

    type: Literal["timer_started", "paused", "resumed", "time_up", "cards_out", "over"]


StoryEvent: TypeAlias = (
    PlayedEvent | TurnedEvent | PickedEvent | AskedEvent | SignalledEvent | SeatEvent | PlainEvent
)

__all__ = ["StoryAction", "StoryEvent", "StoryOutcome", "StoryView"]
