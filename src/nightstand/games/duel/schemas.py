"""What the duel tells the page and scripts. A card in play is named by handle, its face by id."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from nightstand.engine.schemas import RefusalJson
from nightstand.games.duel.cards.vocabulary import Evolution, Kind, Side, Trait, Trigger

Role: TypeAlias = Literal["dreamweaver", "nightmareweaver"]
Zone: TypeAlias = Literal["deck", "hand", "creature", "equip", "field", "trick", "trap", "limbo"]
Ending: TypeAlias = Literal["hits", "empty_deck", "conceded", "turn_limit", "unsolved", "time"]
HitCause: TypeAlias = Literal["attack", "pierce", "effect", "empty_deck"]
LimboCause: TypeAlias = Literal["knocked_out", "removed", "followed", "spent", "expired", "stopped"]
CardNews: TypeAlias = Literal["spring", "sleep", "rest", "blocked", "vanish", "standing"]
SeatNews: TypeAlias = Literal[
    "found_nothing",
    "step_cap",
    "take_back_asked",
    "take_back_refused",
    "took_back",
    "skipped",
    "conceded",
]


class CardFace(TypedDict):
    """A card as printed, in one language."""

    id: str
    name: str
    kind: Kind
    kind_name: str
    """Such as "Lasting Trick" or "Fusion Monster"."""
    side: Side
    tags: list[str]
    tag_names: list[str]
    atk: int | None
    hp: int | None
    text: list[str]
    """One paragraph for each ability."""
    evolves_by: Evolution | None
    bases: list[str]
    enables: Evolution | None
    lasting: bool
    equippable: bool
    """An Equip, or a Shadow that may be played as one."""
    token: bool
    """Only an effect places it, so no deck may hold it."""
    flavour: str
    picture: str
    custom: bool


class CardRef(TypedDict):
    """One copy of a card."""

    handle: int
    """New each time the card enters a hand or leaves one."""
    id: str
    owner: int


class Bonus(TypedDict):
    """What one card adds to a creature."""

    source: str
    """The id of the card that gives it."""
    atk: int
    hp: int
    armor: int
    trait: Trait | None
    lasts: Literal["standing", "turn", "stays"]


class CreatureView(CardRef):
    """A creature in the row, with its bonuses counted in."""

    seat: int
    """Whose row it stands in, which is not its owner's once control of it was taken."""
    slot: int
    """Its place in the row, 0 to 2, which never changes."""
    atk: int
    hp: int
    """What is left of `max_hp`."""
    max_hp: int
    armor: int
    traits: list[Trait]
    bonuses: list[Bonus]
    equips: list[CardRef]
    under: list[str]
    off_side: bool
    resting: bool
    asleep: bool
    rests_through: int
    """The last turn of its latest rest, or 0."""
    sleeps_through: int
    """The last turn of its latest sleep, or 0."""
    arrived_this_turn: bool
    borrowed: bool
    """It goes back to the other row as this turn ends."""
    cannot_attack: RefusalJson | None
    """Given for the viewer's own creatures."""
    cannot_use: RefusalJson | None
    """Given for the viewer's own creatures that have an ability used by choice."""


class TrapView(TypedDict):
    """A Trap that is set."""

    handle: int
    id: str | None
    """Null unless it is the viewer's own."""


class LastingView(CardRef):
    """A lasting Trick in play."""

    turns_left: int
    """Its owner's turns, counting the present one."""


class SideView(TypedDict):
    """What all may see of one player."""

    role: Role
    hits: int
    """Direct hits taken."""
    deck: int
    hand: int
    creatures: list[CreatureView]
    traps: list[TrapView]
    """Oldest first."""
    tricks: list[LastingView]
    limbo: list[CardRef]
    """Oldest first."""
    redraws: list[list[str]]
    """Opening hands that had no Monster, and were shown and shuffled back."""
    standing: list[CardRef]
    """Cards that are in force for this player all through the duel."""
    seen: list[str]
    """Cards in this hand that the other player has looked at. Empty for a watcher."""
    used_up: list[str]
    """The cards whose once-a-game ability this player has used."""


class Need(TypedDict):
    """One ingredient of an Upgrade, Morph or Fusion."""

    id: str
    """The Trick or a base."""
    status: Literal["ready", "just_arrived", "in_hand", "missing"]


class HandCard(CardRef):
    """A card in the viewer's hand."""

    refusal: RefusalJson | None
    """Why it cannot be played now; null if an action plays it."""
    needs: list[Need]
    """Empty unless the card is a result."""


class AttackPreview(TypedDict):
    """What a listed attack does if no Trap or ability steps in."""

    attacker: int
    target: int | None
    damage: int
    knocks_out: bool
    direct_hit: bool
    rests: bool


class ChoiceView(TypedDict):
    """A question that the duel waits on."""

    seat: int
    source: str
    """The id of the card that asks."""
    zone: Literal["creature", "equip", "deck", "limbo", "hand", "opponent_hand"]
    prompt: str
    """The message that asks the question. It takes no parameters."""
    options: list[CardRef]
    """Empty for others while they lie in a deck or a hand."""


class ClockView(TypedDict):
    """Each seat's time in ms, as of the last input. The running one ends at the deadline."""

    left: list[int]
    running: int | None


class DuelView(TypedDict):
    """The duel as one seat or a watcher sees it."""

    seat: int | None
    turn: int
    """From 1, counting both players' turns."""
    active: int
    waiting_on: int | None
    """The active seat, or the seat with a choice to make. Null once the duel is over."""
    first: int
    dreamweaver: int
    sides: list[SideView]
    """By seat."""
    field: CardRef | None
    hand: list[HandCard]
    """The viewer's own."""
    resolving: list[CardRef]
    """Tricks and Traps on their way to Limbo, while a choice holds them up."""
    choice: ChoiceView | None
    attacks: list[AttackPreview]
    clock: ClockView | None
    direct_hit_open: bool
    take_back_asked: bool
    """The active player waits for consent, and may also just play on."""
    tricks_per_turn: int | None


class PlayAction(TypedDict):
    """Plays a card from the hand."""

    type: Literal["place", "equip", "field", "trick", "set_trap"]
    mark: str
    card: int
    target: int | None
    """The creature that gets the Equip, or that the Trick aims at."""


class EvolveAction(TypedDict):
    """Plays a result on its bases, with the Trick that it needs."""

    type: Evolution
    mark: str
    card: int
    """The result."""
    trick: int
    bases: list[int]


class UseAction(TypedDict):
    """Uses a creature's ability by choice."""

    type: Literal["use"]
    mark: str
    card: int
    target: int | None


class AttackAction(TypedDict):
    """Attacks, which ends the turn."""

    type: Literal["attack"]
    mark: str
    card: int
    target: int | None
    """Null for the Weaver."""


class ChooseAction(TypedDict):
    """Answers a choice."""

    type: Literal["choose"]
    mark: str
    card: int | None
    """The handle of one of the choice's options. Null takes none, where that is allowed."""


class PlainAction(TypedDict):
    """`end_turn` is an action, and the rest are controls. `skip` is the host's."""

    type: Literal["end_turn", "concede", "take_back", "allow_take_back", "refuse_take_back", "skip"]
    mark: str


DuelAction: TypeAlias = (
    PlayAction | EvolveAction | UseAction | AttackAction | ChooseAction | PlainAction
)


class StartEvent(TypedDict):
    """The duel starts. This event and those of the deal come with the first move."""

    type: Literal["start"]
    first: int
    dreamweaver: int
    decks: list[int]


class RedrawEvent(TypedDict):
    """An opening hand with no Monster is shown and shuffled back."""

    type: Literal["redraw"]
    seat: int
    ids: list[str]


class TurnEvent(TypedDict):
    """A turn starts."""

    type: Literal["turn"]
    seat: int
    turn: int


class DrawEvent(TypedDict):
    """A seat draws cards."""

    type: Literal["draw"]
    seat: int
    count: int
    cards: NotRequired[list[CardRef]]
    """Only for the seat that draws."""


class PlayEvent(TypedDict):
    """A card is played face up."""

    type: Literal["play"]
    seat: int
    card: CardRef
    origin: Literal["hand", "limbo", "token"]
    zone: Literal["creature", "equip", "field", "trick"]
    target: CardRef | None
    was: NotRequired[int]
    """Its handle in the hand, only for its owner."""


class SetTrapEvent(TypedDict):
    """A Trap is set. Only its owner is told `id` and `was`."""

    type: Literal["set_trap"]
    seat: int
    handle: int
    id: NotRequired[str]
    was: NotRequired[int]


class EvolveEvent(TypedDict):
    """A result is laid on its bases."""

    type: Literal["evolve"]
    seat: int
    by: Evolution
    card: CardRef
    trick: CardRef
    bases: list[CardRef]
    was: NotRequired[int]


class AbilityEvent(TypedDict):
    """A creature's, Equip's, Field's or lasting Trick's ability starts."""

    type: Literal["ability"]
    seat: int
    card: CardRef
    when: Trigger


class CardEvent(TypedDict):
    """Something happens to one card.

    A Trap springs; a creature falls asleep, starts to rest, or has its attack stopped; a token
    vanishes; a standing card comes into force.
    """

    type: CardNews
    card: CardRef


class AttackEvent(TypedDict):
    """An attack is declared. No target means the Weaver."""

    type: Literal["attack"]
    seat: int
    card: CardRef
    target: CardRef | None


class HealthEvent(TypedDict):
    """A creature loses or regains HP."""

    type: Literal["damage", "heal"]
    card: CardRef
    amount: int
    hp: int
    """What it has left."""


class BoostEvent(TypedDict):
    """A creature gets a one-off bonus."""

    type: Literal["boost"]
    card: CardRef
    bonus: Bonus


class HitEvent(TypedDict):
    """A Weaver takes a direct hit."""

    type: Literal["hit"]
    seat: int
    """Who takes it."""
    hits: int
    cause: HitCause


class UndoHitEvent(TypedDict):
    """A direct hit is taken off a Weaver."""

    type: Literal["undo_hit"]
    seat: int
    hits: int


class LuckEvent(TypedDict):
    """A coin is flipped or a die is rolled."""

    type: Literal["flip", "roll"]
    seat: int
    face: int
    """From 1. A coin's 1 is heads."""


class ControlEvent(TypedDict):
    """A creature moves to this seat's row."""

    type: Literal["control"]
    seat: int
    card: CardRef
    borrowed: bool


class LookEvent(TypedDict):
    """A seat looks at the other's hand."""

    type: Literal["look"]
    seat: int
    ids: NotRequired[list[str]]
    """Only for the seat that looks."""


class LimboEvent(TypedDict):
    """A card goes to Limbo."""

    type: Literal["limbo"]
    card: CardRef
    origin: Zone
    cause: LimboCause
    """`followed` is for the Equips and bases of a creature that has left."""


class ToHandEvent(TypedDict):
    """A card goes to a hand in the open."""

    type: Literal["to_hand"]
    card: CardRef
    """With the handle that it had, which is 0 for a card from the deck."""
    origin: Literal["deck", "limbo", "creature"]
    now: NotRequired[int]
    """Its new handle, only for its owner."""


class SeatEvent(TypedDict):
    """Something happens to a seat that involves no card."""

    type: SeatNews
    seat: int


class DuelOutcome(TypedDict):
    """How a duel ended. A draw has no winner."""

    winner: int | None
    ending: Ending
    turns: int


class OverEvent(DuelOutcome):
    """The duel ends."""

    type: Literal["over"]


DuelEvent: TypeAlias = (
    StartEvent
    | RedrawEvent
    | TurnEvent
    | DrawEvent
    | PlayEvent
    | SetTrapEvent
    | EvolveEvent
    | AbilityEvent
    | CardEvent
    | AttackEvent
    | HealthEvent
    | BoostEvent
    | HitEvent
    | UndoHitEvent
    | LuckEvent
    | ControlEvent
    | LookEvent
    | LimboEvent
    | ToHandEvent
    | SeatEvent
    | OverEvent
)

__all__ = ["CardFace", "DuelAction", "DuelEvent", "DuelOutcome", "DuelView"]
