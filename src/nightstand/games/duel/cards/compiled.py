"""A card as the rules run it. Each is built once from its record, and never changed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final
from zlib import crc32

from nightstand.games.duel.cards import codes, vocabulary
from nightstand.games.duel.cards.vocabulary import Ability, CardRecord, Effect

if TYPE_CHECKING:
    from nightstand.games.duel.effects.base import Operation


def _folded(tags: tuple[str, ...]) -> list[str]:
    return [tag.casefold() for tag in tags]


def _sieve(words: list[str]) -> int:
    """A Bloom filter of these words: two lists with no bit in common share no word."""
    bits = 0
    for word in words:
        bits |= 1 << crc32(word.encode()) % 60
    return bits


class Step:
    """One effect of an ability, with its definition and its words turned into codes."""

    def __init__(self, effect: Effect, op: "Operation") -> None:
        target, player = effect.target, effect.player
        self.effect = effect
        self.op = op
        self.target = codes.NO_TARGET if target is None else codes.OF_TARGET[target]
        self.single = target in vocabulary.SINGLE_TARGETS
        self.chosen = target in vocabulary.CHOSEN_TARGETS
        self.own = target in ("ally", "any", "allies", "other_allies", "all") or (
            player in ("you", "both")
        )
        self.enemy = target in ("enemy", "any", "random_enemy", "enemies", "all") or (
            player in ("opponent", "both")
        )
        self.tags = _folded(effect.tags)
        self.kind = codes.NO_KIND if effect.kind is None else codes.OF_KIND[effect.kind]
        self.cards = set(effect.cards)
        wanted = list(effect.cards) or self.tags or ([effect.kind] if effect.kind else [])
        self.sieve = _sieve(list(wanted)) or -1
        self.max_hp = effect.max_hp
        self.amount = effect.amount
        self.atk = effect.atk
        self.hp = effect.hp
        self.armor = effect.armor
        self.traits = 0 if effect.trait is None else codes.OF_TRAIT[effect.trait]
        self.stays = effect.stays
        self.per = codes.PER_NOTHING if effect.per is None else codes.OF_COUNT[effect.per]
        self.per_tags = _folded(effect.per_tags)
        self.up_to = effect.up_to
        self.on = 0
        """A bit for each face of the coin or die that lets it happen. 0 if it needs none."""
        for face in vocabulary.OUTCOMES[effect.on][1] if effect.on else ():
            self.on |= 1 << face
        self.varies = self.per != codes.PER_NOTHING or self.on != 0
        self.freed = 0
        """The places in the row that its ability's cost will have freed."""
        self.token: Card | None = None
        """What it summons. `link_tokens` sets it."""


class Script:
    """One ability: its trigger, its condition and its steps."""

    def __init__(
        self, card_id: str, ability: Ability, worn: bool, ops: Mapping[str, "Operation"]
    ) -> None:
        condition = ability.condition
        self.when = ability.when
        self.worn = worn
        self.test = codes.IF_NOTHING if condition is None else codes.OF_TEST[condition.test]
        self.test_tags = _folded(() if condition is None else condition.tags)
        self.steps = [Step(effect, ops[effect.op]) for effect in ability.effects]
        self.first = self.steps[0]
        self.cost = self.first if self.first.op.is_cost else None
        self.main = self.steps[1] if self.cost else self.first
        """The step that must have something to act on."""
        self.main.freed = int(self.first.op.frees_room)
        self.once = f"{card_id} {'worn ' if worn else ''}{self.when}" if ability.once else ""
        """What `Side.used` remembers it by, if it works once a game."""
        self.lucky = any(step.op.lucky or step.target == codes.RANDOM_ENEMY for step in self.steps)
        self.waits_for_work = ability.once or self.cost is not None or self.when == "opponent_trick"
        """Even when it sets itself off, it starts only if `can_start`. Else it would be wasted."""
        self.guarded = (
            self.test != codes.IF_NOTHING
            or self.waits_for_work
            or self.main.varies
            or self.main.op.needs_room
        )
        """There is more to ask about it than whether its first step has a target."""


class Scripts:
    """A card's abilities, either as itself or while worn as an Equip."""

    __slots__ = (
        "armor",
        "atk",
        "conditional",
        "hp",
        "on",
        "on_bits",
        "plain",
        "play",
        "standing",
        "traits",
        "triggers",
        "turn_start",
        "use",
    )  # fmt: skip

    def __init__(self, scripts: list[Script], atk: int, hp: int) -> None:
        self.standing: list[Script] = []
        self.on: list[Script | None] = [None for _ in codes.OF_TRIGGER]
        self.on_bits = 0
        """A bit for each place in `on` that is filled."""
        for script in scripts:
            if script.when == "always":
                self.standing.append(script)
            else:
                self.on[codes.OF_TRIGGER[script.when]] = script
                self.on_bits |= 1 << codes.OF_TRIGGER[script.when]
        self.play = self.on[codes.PLAY]
        self.triggers = len(scripts) - len(self.standing) - (0 if self.play is None else 1)
        """How many abilities wait for something that happens after it is played."""
        self.use = self.on[codes.USE]
        self.turn_start = self.on[codes.TURN_START]
        # Most standing abilities always add to their own holder, so those are summed here,
        # on top of the printed numbers.
        self.plain: list[Step] = []
        self.conditional: list[Script] = []
        for script in self.standing:
            to_self = all(step.target == codes.SELF and not step.varies for step in script.steps)
            if to_self and script.test == codes.IF_NOTHING:
                self.plain += script.steps
            else:
                self.conditional.append(script)
        self.atk, self.hp = atk, hp
        self.armor = self.traits = 0
        for step in self.plain:
            self.atk += step.atk
            self.hp += step.hp
            self.armor += step.armor
            self.traits |= step.traits


def _most_hits(scripts: list[Script]) -> int:
    hits = 0
    for script in scripts:
        for step in script.steps:
            # A draw may leave the opponent an empty deck.
            hits += int(step.op.name == "hit" or (step.op.name == "draw" and step.enemy))
    return hits


def _ways(record: CardRecord) -> int:
    if not record.in_decks:
        return 0
    if record.is_creature:
        as_equip = codes.AS_EQUIP if record.as_equip else 0
        return codes.AS_RESULT if record.bases else codes.AS_CREATURE | as_equip
    if record.kind == "trick":
        return codes.AS_TRICK if record.abilities or record.lasting else 0
    return {"equip": codes.AS_EQUIP, "field": codes.AS_FIELD, "trap": codes.AS_TRAP}[record.kind]


class Card:
    """A card's definition, with all that the rules ask about it worked out ahead."""

    __slots__ = (
        "atk", "base_sieve", "bases", "digest", "enables", "equips_enemy", "evolves_by", "hits",
        "hp", "id", "id_sieve", "is_creature", "is_dream", "is_monster", "is_nightmare", "kind",
        "labels", "lasting", "later_hits", "placeable", "record", "revives", "scripts", "sieve",
        "summons", "token", "ways", "wearable", "worn",
    )  # fmt: skip

    def __init__(self, record: CardRecord, ops: Mapping[str, "Operation"]) -> None:
        is_equip = record.kind == "equip"
        self.record = record
        self.id = record.id
        self.kind: int = codes.OF_KIND[record.kind]
        self.is_creature = record.is_creature
        self.is_monster = self.kind in (codes.MONSTER, codes.DREAMWEAVER)
        self.is_dream = self.is_monster and record.side == "dream"
        self.is_nightmare = self.is_monster and record.side == "nightmare"
        self.atk = record.atk
        self.hp = record.hp
        self.bases = list(record.bases)
        self.evolves_by = record.evolves_by or ""
        self.enables = record.enables or ""
        self.placeable = self.is_creature and not record.bases
        self.wearable = is_equip or bool(record.as_equip)
        self.equips_enemy = record.equips_enemy
        self.lasting = record.lasting
        own: tuple[Ability, ...] = () if is_equip else record.abilities
        worn = record.abilities if is_equip else record.as_equip
        as_itself = [Script(record.id, each, False, ops) for each in own]
        as_equip = [Script(record.id, each, True, ops) for each in worn]
        self.scripts = Scripts(as_itself, record.atk, record.hp)
        self.worn = Scripts(as_equip, 0, 0)
        self.token = record.token
        self.summons = [
            step for script in as_itself + as_equip for step in script.steps if step.op.names_token
        ]
        self.hits = _most_hits(as_itself + as_equip)
        """The most direct hits that its abilities could bring, which bounds a search for a win."""
        self.later_hits = _most_hits([each for each in as_itself + as_equip if each.when != "play"])
        """The same, once it is in play."""
        self.revives = any(
            step.op.name == "revive" for script in as_itself + as_equip for step in script.steps
        )
        self.digest = crc32(record.id.encode()) >> 2
        """Its id as a small number, for sorting and for the keys of positions."""
        self.ways = _ways(record)
        self.labels: set[str] = {record.kind, record.side, self.evolves_by, *_folded(record.tags)}
        if self.is_monster:
            self.labels.add("monster")
        self.sieve: int = _sieve([record.id, *self.labels])
        self.id_sieve = _sieve([record.id])
        self.base_sieve = _sieve(self.bases)

    def has_any(self, tags: list[str]) -> bool:
        """Whether it has one of these tags. With no tags asked for, every card does."""
        for tag in tags:
            if tag in self.labels:
                return True
        return not tags


def link_tokens(cards: Mapping[str, Card]) -> None:
    """Gives each step that summons its token, so that a bot needs no list of the table's cards."""
    for card in cards.values():
        for step in card.summons:
            token = cards.get(step.effect.cards[0])
            step.token = token if token is not None and token.token else None
            if token is not None and not token.summons:
                card.hits += token.hits * step.amount
                card.later_hits += token.hits * step.amount


UNKNOWN: Final = Card(CardRecord(id="", kind="trick"), {})
"""Stands for a card that a seat has not seen. It does nothing, and cannot be played."""
UNKNOWN.kind = codes.NO_KIND
UNKNOWN.labels = set()
UNKNOWN.sieve = 0
