"""The record of a card, and the closed vocabulary that its abilities are written in."""

from typing import Final, Literal, TypeAlias, get_args

import msgspec

Kind: TypeAlias = Literal[
    "monster", "dreamweaver", "human", "shadow", "equip", "field", "trick", "trap"
]
Side: TypeAlias = Literal["neutral", "dream", "nightmare"]
Evolution: TypeAlias = Literal["upgrade", "morph", "fuse"]
Trigger: TypeAlias = Literal[
    "play", "always", "use", "turn_start", "attacks", "attacked", "damaged", "defeated"
]
Op: TypeAlias = Literal[
    "damage",
    "heal",
    "boost",
    "grant",
    "sleep",
    "destroy",
    "bounce",
    "unequip",
    "draw",
    "discard",
    "hit",
    "search",
    "recover",
    "revive",
    "remove_field",
    "remove_tricks",
    "remove_trap",
    "block",
]
Target: TypeAlias = Literal[
    "self",
    "that",
    "attacker",
    "defender",
    "ally",
    "enemy",
    "any",
    "allies",
    "other_allies",
    "enemies",
    "all",
]
Player: TypeAlias = Literal["you", "opponent", "both"]
Trait: TypeAlias = Literal["hunter", "pierce", "guard", "stealth", "ward", "bound"]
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
    pass


class Effect(Record, kw_only=True, frozen=True):
    """One step of an ability. `OP_FIELDS` says which fields each `op` takes."""

    op: Op
    target: Target | None = None
    tags: tuple[str, ...] = ()
    """Narrows to cards with any one of these. Kinds, sides and evolutions count as tags."""
    max_hp: int = 0
    """Narrows to creatures with at most this much HP left."""
    amount: int = 0
    atk: int = 0
    hp: int = 0
    armor: int = 0
    trait: Trait | None = None
    stays: bool = False
    """A one-off boost or trait outlasts the turn."""
    player: Player | None = None
    kind: Kind | None = None
    cards: tuple[str, ...] = ()


class Condition(Record, kw_only=True, frozen=True):
    test: Test
    tags: tuple[str, ...] = ()


class Ability(Record, kw_only=True, frozen=True):
    when: Trigger
    condition: Condition | None = None
    effects: tuple[Effect, ...]


class CardRecord(Record, kw_only=True, frozen=True, cache_hash=True):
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
    abilities: tuple[Ability, ...] = ()
    as_equip: tuple[Ability, ...] = ()
    """A Shadow with any of these may be played as an Equip."""
    picture: str = ""
    """A relative URL. Empty for a built-in card's own art."""

    @property
    def is_creature(self) -> bool:
        return self.kind in CREATURE_KINDS

    @property
    def is_basic_monster(self) -> bool:
        """It is played as a Monster and needs no base."""
        return self.kind in ("monster", "dreamweaver") and not self.bases


CREATURE_KINDS: Final = ("monster", "dreamweaver", "human", "shadow")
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

CHOSEN_TARGETS: Final = ("ally", "enemy", "any")
GROUP_TARGETS: Final = ("allies", "other_allies", "enemies", "all")
STANDING_OPS: Final = ("boost", "grant")
TESTS_WITH_TAGS: Final = ("self", "attacker", "defender", "ally", "enemy")

_AIMED: Final = ("target", "tags", "max_hp")
_FOUND: Final = ("kind", "tags", "cards")
OP_FIELDS: Final[dict[Op, tuple[str, ...]]] = {
    "damage": (*_AIMED, "amount"),
    "heal": (*_AIMED, "amount"),
    "boost": (*_AIMED, "atk", "hp", "armor", "stays"),
    "grant": (*_AIMED, "trait", "stays"),
    "sleep": _AIMED,
    "destroy": _AIMED,
    "bounce": _AIMED,
    "unequip": _AIMED,
    "draw": ("player", "amount"),
    "discard": ("player", "amount"),
    "hit": ("player",),
    "search": _FOUND,
    "recover": _FOUND,
    "revive": _FOUND,
    "remove_field": (),
    "remove_tricks": (),
    "remove_trap": (),
    "block": (),
}
REQUIRED_FIELDS: Final = ("target", "amount", "trait", "player")
"""An op that takes one of these needs it."""

_WORN: Final[tuple[Trigger, ...]] = (
    "play",
    "always",
    "turn_start",
    "attacks",
    "attacked",
    "defeated",
)
KIND_TRIGGERS: Final[dict[Kind, tuple[Trigger, ...]]] = {
    "monster": (*_WORN, "use"),
    "dreamweaver": (*_WORN, "use"),
    "human": (*_WORN, "use"),
    "shadow": (*_WORN, "use"),
    "equip": _WORN,
    "field": ("play", "always", "turn_start"),
    "trick": ("play", "always", "turn_start"),
    "trap": ("attacked", "damaged"),
}
"""A Trick that is not lasting has only `play`. A Shadow's `as_equip` follows `equip`."""

MAX_STAT: Final = 9999
MAX_CARDS_MOVED: Final = 10
MAX_ABILITIES: Final = 4
MAX_EFFECTS: Final = 4
MAX_TAGS: Final = 6
MAX_NAME: Final = 60
MAX_TAG_LENGTH: Final = 24
