"""What the page is told about card sets."""

from typing import NotRequired

from typing_extensions import TypedDict

from nightstand.engine.schemas import Message
from nightstand.games.duel.cards.vocabulary import Evolution, Kind, Side, Trigger
from nightstand.games.duel.schemas import CardFace


class EffectFields(TypedDict):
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


class ConditionFields(TypedDict):
    test: str
    tags: NotRequired[list[str]]


class AbilityFields(TypedDict):
    when: Trigger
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
    abilities: NotRequired[list[AbilityFields]]
    as_equip: NotRequired[list[AbilityFields]]
    picture: NotRequired[str]


class Moment(TypedDict):
    """What an ability may say, given its card's kind and its trigger."""

    when: Trigger
    ops: list[str]
    targets: list[str]
    tests: list[str]


class CardLimits(TypedDict):
    name: int
    stat: int
    cards_moved: int
    abilities: int
    effects: int
    tags: int
    tag_length: int


class Vocabulary(TypedDict):
    moments: dict[str, list[Moment]]
    """By kind."""
    op_fields: dict[str, list[str]]
    creature_kinds: list[str]
    chosen_targets: list[str]
    group_targets: list[str]
    tests_with_tags: list[str]
    traits: list[str]
    elements: list[str]
    tag_names: dict[str, str]
    """Also of kinds, sides and evolutions."""
    limits: CardLimits


class Fault(TypedDict):
    field: str
    """A path, such as `abilities[0].effects[1].amount`."""
    problem: Message


class Preview(TypedDict):
    face: CardFace | None
    fault: Fault | None


__all__ = ["CardFields", "Preview", "Vocabulary"]
