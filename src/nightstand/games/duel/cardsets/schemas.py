"""What the page is told about card sets."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message
from nightstand.games.duel.cards.vocabulary import Evolution, Holder, Kind, Side, Trigger
from nightstand.games.duel.schemas import CardFace


class EffectFields(TypedDict):
    """An `Effect` as JSON."""

    op: str
    target: NotRequired[str]
    tags: NotRequired[list[str]]
    max_hp: NotRequired[int]
    amount: NotRequired[int]
    atk: NotRequired[int]
    hp: NotRequired[int]
    armor: NotRequired[int]
    trait: NotRequired[str]
    stays: NotRequired[bool]
    player: NotRequired[str]
    kind: NotRequired[Kind]
    cards: NotRequired[list[str]]
    per: NotRequired[str]
    per_tags: NotRequired[list[str]]
    up_to: NotRequired[int]
    on: NotRequired[str]


class ConditionFields(TypedDict):
    """A `Condition` as JSON."""

    test: str
    tags: NotRequired[list[str]]


class AbilityFields(TypedDict):
    """An `Ability` as JSON."""

    when: Trigger
    once: NotRequired[bool]
    condition: NotRequired[ConditionFields]
    effects: list[EffectFields]


class CardFields(TypedDict):
    """A `CardRecord` as JSON. A card that is not saved yet has no id."""

    id: NotRequired[str]
    name: NotRequired[str]
    kind: Kind
    side: NotRequired[Side]
    tags: NotRequired[list[str]]
    atk: NotRequired[int]
    hp: NotRequired[int]
    evolves_by: NotRequired[Evolution]
    bases: NotRequired[list[str]]
    enables: NotRequired[Evolution]
    lasting: NotRequired[bool]
    equips_enemy: NotRequired[bool]
    token: NotRequired[bool]
    abilities: NotRequired[list[AbilityFields]]
    as_equip: NotRequired[list[AbilityFields]]
    picture: NotRequired[str]
    flavour: NotRequired[str]


class Moment(TypedDict):
    """What an ability may say, given its card's kind and its trigger."""

    when: Trigger
    repeats: bool
    """A card may have several abilities with this trigger."""
    once: bool
    """It may be limited to once a game."""
    ops: list[str]
    targets: list[str]
    targets_after_pick: list[str]
    """Those of an effect that follows one with a target in `chosen_targets`."""
    tests: list[str]


class Option(TypedDict):
    """One value of a choice."""

    value: str
    label: str | Message
    conditions: dict[str, list[str]]
    """As a control's."""


class Control(TypedDict):
    """One field of an effect in the editor's form. See `vocabulary.Field`."""

    field: str
    label: str
    type: Literal["choice", "number", "several", "limit", "switch"]
    required: bool
    first: str | int | None
    options: list[Option]
    """A target's are in order of preference, and its moment says which are offered."""
    only: list[str]
    """The only targets that the effect may have, if not all will do."""
    unset: str
    """The label of a choice left empty, or of the switch that turns a limit on."""
    tokens: bool
    """It names one token."""
    min: int
    max: int
    conditions: dict[str, list[str]]
    """It is shown only while the parts of `check.context_of` have one of these values."""
    unless: str | None


class SlotForm(TypedDict):
    """What one of a card's lists of abilities may hold."""

    kind: Holder
    triggers: list[Trigger]
    most: int
    adds: list[str]
    """Switches that the card has once the list holds an ability."""


class CardForm(TypedDict):
    """The parts of a card whose fields are as `match` says. Null matches any empty value."""

    match: dict[str, str | bool | None]
    fields: dict[str, int | bool | None]
    """Each with its first value."""
    bases: int
    slots: dict[str, SlotForm]


class CardLimits(TypedDict):
    """The most that a card may have of each thing."""

    name: int
    flavour: int
    stat: int
    effects: int
    tags: int
    tag_length: int


class Vocabulary(TypedDict):
    """Everything that the card editor may offer."""

    moments: dict[str, list[Moment]]
    """By kind."""
    cards: list[CardForm]
    effects: dict[str, list[Control]]
    """By op."""
    first_effect: str
    costs: list[str]
    """The ops that can only come first, with another after them."""
    lucky: list[str]
    """The ops that a condition's `after` speaks of."""
    first_bases: list[str]
    chosen_targets: list[str]
    test_tags: dict[str, list[str]]
    """For each test that takes tags, those that it starts with."""
    tag_names: dict[str, str]
    """Also of kinds, sides and evolutions."""
    limits: CardLimits


class Fault(TypedDict):
    """A mistake in one field of a card."""

    field: str
    """A path, such as `abilities[0].effects[1].amount`."""
    problem: Message


class Preview(TypedDict):
    """A card as it would be printed, and its first mistake."""

    face: CardFace | None
    fault: Fault | None


__all__ = ["CardFields", "Preview", "Vocabulary"]
