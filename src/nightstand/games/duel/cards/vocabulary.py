"""The record of a card, and the closed vocabulary that its abilities are written in."""

from typing import Annotated, Final, Literal, NamedTuple, TypeAlias, get_args, get_type_hints

import msgspec

Kind: TypeAlias = Literal[
    "monster", "dreamweaver", "human", "shadow", "equip", "field", "trick", "trap"
]
Side: TypeAlias = Literal["neutral", "dream", "nightmare"]
Evolution: TypeAlias = Literal["upgrade", "morph", "fuse"]
Trigger: TypeAlias = Literal[
    "play", "always", "use", "turn_start", "attacks", "attacked", "damaged", "defeated",
    "opponent_trick", "arrives", "weaver_hit",
]  # fmt: skip
Holder: TypeAlias = Kind | Literal["standing"]
"""What a card is while its abilities work."""
Target: TypeAlias = Literal[
    "self",
    "that",
    "attacker",
    "defender",
    "ally",
    "enemy",
    "any",
    "random_enemy",
    "allies",
    "other_allies",
    "enemies",
    "all",
]
Player: TypeAlias = Literal["you", "opponent", "both"]
Trait: TypeAlias = Literal["hunter", "pierce", "guard", "stealth", "ward", "bound"]
Outcome: TypeAlias = Literal["heads", "tails", "low", "middle", "high"]
Count: TypeAlias = Literal[
    "allies", "other_allies", "enemies", "limbo", "opponent_limbo", "hand", "opponent_hand",
    "hits", "opponent_hits", "equips", "pips",
]  # fmt: skip
Test: TypeAlias = Literal[
    "self",
    "attacker",
    "defender",
    "ally",
    "enemy",
    "field",
    "behind",
    "dreamweaver",
    "nightmareweaver",
]


class Record(
    msgspec.Struct, kw_only=True, frozen=True, forbid_unknown_fields=True, omit_defaults=True
):
    """A part of a card: immutable, with no unknown field, and written without its defaults."""


class Field(NamedTuple):
    """How one field of an effect is checked, offered in the editor and written in a sheet."""

    column: str
    """Its column in a sheet, titled by the message `cardset-column-` and this."""
    label: str
    """The id of its label in the editor."""
    control: Literal["choice", "number", "several", "limit", "switch"]
    """A `limit` is a number that may be switched off."""
    required: bool = False
    """An effect that takes it must give it."""
    signed: bool = False
    narrows: bool = False
    """It filters a pick or a group, and means nothing beside a target such as `self`."""
    one_off: bool = False
    """It means nothing under `always`."""
    unless: str | None = None
    """It means nothing once this other field is given."""
    first: int | None = None
    """The number that the editor starts with."""
    values: tuple[str, ...] = ()
    """A choice's options, each labelled by the message `shop-FIELD-VALUE`."""
    counts: tuple[str, ...] = ()
    """It means nothing unless `per` is one of these."""


COUNTS: Final[tuple[Count, ...]] = get_args(Count)
COUNTS_OF_CARDS: Final = ("allies", "other_allies", "enemies", "limbo", "opponent_limbo")
COUNTS_OF_BOARD: Final = ("allies", "other_allies", "enemies", "hits", "opponent_hits", "equips")
"""Those that work under `always`, since stats are derived again whenever one changes."""
OUTCOMES: Final[dict[str, tuple[str, tuple[int, ...]]]] = {
    "heads": ("flip", (1,)),
    "tails": ("flip", (2,)),
    "low": ("roll", (1, 2)),
    "middle": ("roll", (3, 4)),
    "high": ("roll", (5, 6)),
}
"""For each, the effect that it follows and the faces that it stands for."""


class Effect(Record, kw_only=True, frozen=True):
    """One step of an ability. The definition that `op` names says which fields it takes."""

    op: str
    target: Annotated[Target | None, Field("target", "shop-target", "choice", required=True)] = None
    tags: Annotated[
        tuple[str, ...],
        Field("only-tags", "shop-only-tags", "several", narrows=True, unless="cards"),
    ] = ()
    """Narrows to cards with any one of these. Kinds, sides and evolutions count as tags."""
    max_hp: Annotated[int, Field("max-hp", "shop-max-hp", "limit", narrows=True, one_off=True)] = 0
    """Narrows to creatures with at most this much HP left."""
    amount: Annotated[int, Field("amount", "shop-amount", "number", required=True, first=1)] = 0
    atk: Annotated[int, Field("plus-atk", "shop-boost-atk", "number", signed=True, first=1)] = 0
    hp: Annotated[int, Field("plus-hp", "shop-boost-hp", "number", signed=True)] = 0
    armor: Annotated[int, Field("armor", "shop-boost-armor", "number", signed=True)] = 0
    trait: Annotated[
        Trait | None, Field("trait", "shop-trait", "choice", required=True, values=get_args(Trait))
    ] = None
    stays: Annotated[bool, Field("stays", "shop-stays", "switch", one_off=True)] = False
    """A one-off boost or trait outlasts the turn."""
    player: Annotated[
        Player | None,
        Field("player", "shop-player", "choice", required=True, values=get_args(Player)),
    ] = None
    kind: Annotated[Kind | None, Field("find-kind", "shop-find-kind", "choice", unless="cards")] = (
        None
    )
    cards: Annotated[tuple[str, ...], Field("find-cards", "shop-find-cards", "several")] = ()
    per: Annotated[Count | None, Field("per", "shop-per", "choice", values=COUNTS)] = None
    """Multiplies the effect's numbers by how many of these there are."""
    per_tags: Annotated[
        tuple[str, ...], Field("per-tags", "shop-per-tags", "several", counts=COUNTS_OF_CARDS)
    ] = ()
    up_to: Annotated[int, Field("up-to", "shop-up-to", "limit", counts=COUNTS)] = 0
    """The most that `per` counts."""
    on: Annotated[Outcome | None, Field("on", "shop-on", "choice", values=get_args(Outcome))] = None
    """It happens only if the ability's latest coin or die fell this way."""


EFFECT_FIELDS: Final[dict[str, Field]] = {
    name: get_type_hints(Effect, include_extras=True)[name].__metadata__[0]
    for name in Effect.__struct_fields__
    if name != "op"
}


class Condition(Record, kw_only=True, frozen=True):
    """What must hold for an ability to work."""

    test: Test
    tags: tuple[str, ...] = ()


class Ability(Record, kw_only=True, frozen=True):
    """A trigger, an optional condition, and the effects that then run in order."""

    when: Trigger
    once: bool = False
    """Its Weaver gets it once a game, however many copies of the card they play."""
    condition: Condition | None = None
    effects: tuple[Effect, ...]


class CardRecord(Record, kw_only=True, frozen=True, cache_hash=True):
    """A card as files, the editor and saved games write it."""

    id: str
    name: str = ""
    """Empty for a built-in card, whose names are in the message catalogue."""
    kind: Kind
    side: Side = "neutral"
    tags: tuple[str, ...] = ()
    atk: int = 0
    hp: int = 0
    evolves_by: Evolution | None = None
    bases: tuple[str, ...] = ()
    enables: Evolution | None = None
    """For the Tricks Upgrade, Morph and Fuse."""
    lasting: bool = False
    equips_enemy: bool = False
    token: bool = False
    """A creature that only `summon` places, and that vanishes when it leaves play."""
    standing: bool = False
    """A Trick that is never played: a loadout puts it in force for the whole duel."""
    abilities: tuple[Ability, ...] = ()
    as_equip: tuple[Ability, ...] = ()
    """A Shadow with any of these may be played as an Equip."""
    picture: str = ""
    """A relative URL. Empty for a built-in card's own art."""
    flavour: str = ""
    """A line with no effect on play. A built-in card's is in the message catalogue."""

    @property
    def in_decks(self) -> bool:
        """Whether a deck may hold it."""
        return not (self.token or self.standing)

    @property
    def is_creature(self) -> bool:
        """Whether it stands in the row, with ATK and HP."""
        return self.kind in CREATURE_KINDS

    @property
    def is_basic_monster(self) -> bool:
        """It is played as a Monster and needs no base."""
        return self.kind in ("monster", "dreamweaver") and not self.bases and not self.token


KINDS: Final[tuple[Kind, ...]] = get_args(Kind)
TRIGGERS: Final[tuple[Trigger, ...]] = get_args(Trigger)
ONE_OFF_TRIGGERS: Final[tuple[Trigger, ...]] = tuple(when for when in TRIGGERS if when != "always")
CREATURE_KINDS: Final[tuple[Kind, ...]] = ("monster", "dreamweaver", "human", "shadow")
TRAITS: Final[tuple[Trait, ...]] = get_args(Trait)
ELEMENTS: Final = (
    "air",
    "beast",
    "dark",
    "dragon",
    "earth",
    "fairy",
    "fire",
    "light",
    "plant",
    "spirit",
    "toy",
    "unknown",
    "water",
)
"""The tags that have a name in every language. Any other tag is shown as written."""

SINGLE_TARGETS: Final = ("self", "that", "attacker", "defender")
CHOSEN_TARGETS: Final = ("ally", "enemy", "any")
PICKED_TARGETS: Final = (*CHOSEN_TARGETS, "random_enemy")
"""Those that a later effect's `that` refers to."""
GROUP_TARGETS: Final = ("allies", "other_allies", "enemies", "all")
TESTS_WITH_TAGS: Final = ("self", "attacker", "defender", "ally", "enemy")

_WORN: Final[tuple[Trigger, ...]] = (
    "play",
    "always",
    "turn_start",
    "attacks",
    "attacked",
    "defeated",
    "opponent_trick",
)
KIND_TRIGGERS: Final[dict[Kind, tuple[Trigger, ...]]] = {
    "monster": (*_WORN, "use"),
    "dreamweaver": (*_WORN, "use"),
    "human": (*_WORN, "use"),
    "shadow": (*_WORN, "use"),
    "equip": _WORN,
    "field": ("play", "always", "turn_start"),
    "trick": ("play", "always", "turn_start", "opponent_trick"),
    "trap": ("attacked", "damaged"),
}
"""A Trick that is not lasting has only `play`. A Shadow's `as_equip` follows `equip`."""
STANDING_TRIGGERS: Final[tuple[Trigger, ...]] = (*_WORN, "arrives", "weaver_hit")

MAX_STAT: Final = 9999
MAX_CARDS_MOVED: Final = 10
MAX_ABILITIES: Final = 4
MAX_EFFECTS: Final = 4
MAX_TAGS: Final = 6
MAX_NAME: Final = 60
MAX_FLAVOUR: Final = 140
MAX_STANDING: Final = 12
MAX_TAG_LENGTH: Final = 24
