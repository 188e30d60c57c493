"""Reading a card record from JSON, and refusing a wrong one by the field at fault."""

import re
from collections.abc import Collection, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, Final, NamedTuple, NoReturn

import msgspec

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Message, words
from nightstand.games.duel.cards import vocabulary
from nightstand.games.duel.cards.vocabulary import Ability, CardRecord, Effect, Holder, Trigger
from nightstand.games.duel.effects.registry import OPERATIONS

_ID: Final = re.compile(r"[^\W_][\w-]{0,79}")
_RELATIVE_URL: Final = re.compile(r"[\w][\w./%?=&~-]{0,299}", re.ASCII)
_IN_COMBAT: Final = ("attacks", "attacked", "damaged")
_SHOWN: Final = 60


class CardError(BadInputError):
    """A mistake in a card, with the path of the field at fault."""

    def __init__(self, card: str, field: str, problem: Message) -> None:
        super().__init__("duel-bad-card", card=card, field=field, problem=problem)
        self.card = card
        self.field = field
        self.problem = problem


class _Place:
    """Where in a card a check is looking."""

    def __init__(self, card: str, path: str = "") -> None:
        self.card = card
        self.path = path

    def inside(self, field: str) -> "_Place":
        return _Place(self.card, f"{self.path}{field}.")

    def fail(self, field: str, message_id: str, **params: str | int) -> NoReturn:
        raise CardError(self.card, self.path + field, words(message_id, **params))

    def within(self, field: str, value: int, low: int, high: int) -> None:
        if not low <= value <= high:
            self.fail(field, "duel-fault-range", low=low, high=high)

    def among(self, field: str, value: str | None, allowed: Collection[str]) -> None:
        if value not in allowed:
            self.fail(field, "duel-fault-choice", allowed=", ".join(allowed))

    def absent(self, field: str, value: object) -> None:
        if value:
            self.fail(field, "duel-fault-unused")

    def at_most(self, field: str, items: tuple[object, ...], limit: int) -> None:
        if len(items) > limit:
            self.fail(field, "duel-fault-too-many", limit=limit)

    def line(self, field: str, text: str, limit: int) -> None:
        if len(text) > limit or re.search(r"[\x00-\x1f\ud800-\udfff]", text):
            self.fail(field, "duel-fault-text", limit=limit)

    def tags(self, tags: tuple[str, ...], field: str = "tags") -> None:
        self.at_most(field, tags, vocabulary.MAX_TAGS)
        for tag in tags:
            if not 0 < len(tag) <= vocabulary.MAX_TAG_LENGTH or not tag.isprintable():
                self.fail(field, "duel-fault-text", limit=vocabulary.MAX_TAG_LENGTH)


def read_card(raw: object) -> CardRecord:
    """Checks everything but the other cards that this one names."""
    try:
        record = msgspec.convert(raw, CardRecord)
    except msgspec.ValidationError as error:
        named = raw.get("name") or raw.get("id") if isinstance(raw, Mapping) else None
        raise _shape_error(str(named or "?")[:_SHOWN], str(error)) from None
    place = _place_of(record)
    _check_face(record, place)
    layout = layout_of(record)
    _check_role(record, layout, place)
    for field, slot in layout.slots.items():
        _check_abilities(getattr(record, field), field, slot, place)
    return record


def check_references(record: CardRecord, ids: Container[str]) -> None:
    """Raises `CardError` if the card names a base or a card that is not among these ids."""
    place = _place_of(record)
    named = [("bases", base) for base in record.bases]
    named += [(f"{path}.cards", card) for path, effect in _effects(record) for card in effect.cards]
    for path, card in named:
        if card not in ids:
            place.fail(path, "duel-fault-unknown-card", id=card[:_SHOWN])


def check_tokens(record: CardRecord, pool: Mapping[str, CardRecord]) -> None:
    """Raises `CardError` if the card summons one that is no token."""
    for path, effect in _effects(record):
        if OPERATIONS[effect.op].names_token and not pool[effect.cards[0]].token:
            _place_of(record).fail(f"{path}.cards", "duel-fault-token")


def _effects(record: CardRecord) -> Iterator[tuple[str, Effect]]:
    for field in ("abilities", "as_equip"):
        for number, ability in enumerate(getattr(record, field)):
            for step, effect in enumerate(ability.effects):
                yield f"{field}[{number}].effects[{step}]", effect


def _place_of(record: CardRecord) -> _Place:
    return _Place((record.name or record.id)[:_SHOWN])


def _shape_error(card: str, message: str) -> CardError:
    cause, _, location = message.partition(" - at `$")
    path = location.strip(".`")
    if named := re.fullmatch(r"Object (missing required|contains unknown) field `(.*)`", cause):
        field = f"{path}.{named[2][:_SHOWN]}".lstrip(".")
        if named[1] == "missing required":
            return CardError(card, field, words("duel-fault-missing"))
        known = ", ".join(field.name for field in _type_at(path).fields)
        return CardError(card, field, words("duel-fault-unknown-field", known=known))
    if path.endswith(".op"):
        return CardError(card, path, words("duel-fault-choice", allowed=", ".join(OPERATIONS)))
    return CardError(card, path or "card", _what_fits(_type_at(path)))


def _type_at(path: str) -> Any:
    found: Any = msgspec.inspect.type_info(CardRecord)
    for part in re.findall(r"\w+", path):
        if part.isdigit():
            found = found.item_type
        else:
            found = next(field.type for field in found.fields if field.name == part)
        if isinstance(found, msgspec.inspect.UnionType):
            found = next(t for t in found.types if not isinstance(t, msgspec.inspect.NoneType))
    return found


def _what_fits(expected: object) -> Message:
    match expected:
        case msgspec.inspect.LiteralType(values=values):
            return words("duel-fault-choice", allowed=", ".join(map(str, values)))
        case msgspec.inspect.IntType():
            return words("duel-fault-number")
        case msgspec.inspect.BoolType():
            return words("duel-fault-boolean")
        case msgspec.inspect.StrType():
            return words("duel-fault-text", limit=vocabulary.MAX_NAME)
        case msgspec.inspect.VarTupleType():
            return words("duel-fault-list")
    return words("duel-fault-record")


def _check_face(record: CardRecord, place: _Place) -> None:
    if not _ID.fullmatch(record.id):
        place.fail("id", "duel-fault-id")
    place.line("name", record.name, vocabulary.MAX_NAME)
    place.line("flavour", record.flavour, vocabulary.MAX_FLAVOUR)
    if record.picture and not _RELATIVE_URL.fullmatch(record.picture):
        place.fail("picture", "duel-fault-picture")
    place.tags(record.tags)
    if record.is_creature:
        place.within("atk", record.atk, 0, vocabulary.MAX_STAT)
        place.within("hp", record.hp, 1, vocabulary.MAX_STAT)
    else:
        for field in ("atk", "hp"):
            if getattr(record, field):
                place.fail(field, "duel-fault-stats")


class Slot(NamedTuple):
    """What one of a card's two lists of abilities may hold."""

    kind: Holder
    """The kind that the card has while these abilities work."""
    triggers: tuple[Trigger, ...]
    most: int
    adds: tuple[str, ...] = ()
    """Fields that the card may set once the list holds an ability."""


class Layout(NamedTuple):
    """The parts that a card may have. The checks and the editor's form both follow it."""

    fields: tuple[str, ...]
    """Those of `evolves_by`, `enables`, `lasting`, `token` and the like that it may set."""
    bases: int
    slots: dict[str, Slot]


def layout_of(record: CardRecord) -> Layout:
    """The layout that follows from a card's `kind`, `evolves_by`, `enables` and `lasting`."""
    kind, most = record.kind, vocabulary.MAX_ABILITIES
    if kind == "trick" and record.enables:
        return Layout(("enables",), 0, {})
    if kind == "trick" and record.standing:
        standing = Slot("standing", vocabulary.STANDING_TRIGGERS, most)
        return Layout(("standing",), 0, {"abilities": standing})
    instant = kind == "trick" and not record.lasting
    triggers: tuple[Trigger, ...] = ("play",) if instant else vocabulary.KIND_TRIGGERS[kind]
    slots = {"abilities": Slot(kind, triggers, 1 if kind == "trap" else most)}
    if kind == "shadow" and not record.evolves_by:
        slots["as_equip"] = Slot(
            "equip", vocabulary.KIND_TRIGGERS["equip"], most, ("equips_enemy",)
        )
    if kind == "equip":
        return Layout(("equips_enemy",), 0, slots)
    if not record.is_creature:
        return Layout(("enables", "lasting") if kind == "trick" else (), 0, slots)
    bases = 2 if record.evolves_by == "fuse" else 1 if record.evolves_by else 0
    return Layout(("evolves_by",) if bases else ("evolves_by", "token"), bases, slots)


def _check_role(record: CardRecord, layout: Layout, place: _Place) -> None:
    if "evolves_by" not in layout.fields:
        place.absent("evolves_by", record.evolves_by)
    if record.bases and not record.evolves_by:
        place.fail("evolves_by", "duel-fault-missing")
    if len(record.bases) != layout.bases or record.id in record.bases:
        place.fail("bases", "duel-fault-bases", count=layout.bases)
    allowed = [*layout.fields, *layout.slots]
    for field, slot in layout.slots.items():
        allowed += slot.adds if getattr(record, field) else ()
    roles = ("enables", "lasting", "token", "standing")
    for field in (*roles, "abilities", "as_equip", "equips_enemy"):
        if field not in allowed:
            place.absent(field, getattr(record, field))


def may_repeat(when: str) -> bool:
    """Whether a card may have several abilities with this trigger."""
    return when == "always"


def may_be_once(when: str) -> bool:
    """Whether an ability with this trigger may be limited to once a game."""
    return when != "always"


def _check_abilities(abilities: tuple[Ability, ...], field: str, slot: Slot, card: _Place) -> None:
    kind = slot.kind
    card.at_most(field, abilities, slot.most)
    for number, ability in enumerate(abilities):
        place = card.inside(f"{field}[{number}]")
        place.among("when", ability.when, slot.triggers)
        if not may_repeat(ability.when) and any(a.when == ability.when for a in abilities[:number]):
            place.fail("when", "duel-fault-repeated")
        if not ability.effects:
            place.fail("effects", "duel-fault-missing")
        place.at_most("effects", ability.effects, vocabulary.MAX_EFFECTS)
        if not may_be_once(ability.when):
            place.absent("once", ability.once)
        _check_condition(ability, kind, place.inside("condition"))
        for step, effect in enumerate(ability.effects):
            inside = place.inside(f"effects[{step}]")
            inside.among("op", effect.op, allowed_ops(kind, ability.when))
            if OPERATIONS[effect.op].is_cost and (step or len(ability.effects) == 1):
                inside.fail("op", "duel-fault-cost")
            _check_effect(effect, kind, ability.when, ability.effects[:step], inside)


def _in_scope(kind: Holder, when: str) -> list[str]:
    """The creatures that an ability can speak of without picking them."""
    has_self = kind in vocabulary.CREATURE_KINDS or kind == "equip"
    has_self |= kind == "standing" and when in ("arrives", "attacks", "attacked")
    return (["self"] if has_self and when != "defeated" else []) + (
        ["attacker", "defender"] if when in _IN_COMBAT else []
    )


def allowed_ops(kind: Holder, when: str) -> list[str]:
    """The effects that an ability with this trigger may have."""
    return [
        name
        for name, operation in OPERATIONS.items()
        if when in operation.triggers and kind in (operation.holders or (kind,))
    ]


def allowed_targets(kind: Holder, when: str, earlier: Iterable[Effect] = ()) -> list[str]:
    """The targets that an effect may have, after these earlier effects of its ability."""
    if kind == "field" and when == "always":
        return ["all"]
    scope = _in_scope(kind, when)
    groups = [t for t in vocabulary.GROUP_TARGETS if t != "other_allies" or "self" in scope]
    if when == "always":
        return [*scope, *groups]
    picked = any(
        effect.target in vocabulary.PICKED_TARGETS and not OPERATIONS[effect.op].is_cost
        for effect in earlier
    )
    return [*scope, *(["that"] if picked else []), *vocabulary.PICKED_TARGETS, *groups]


def allowed_tests(kind: Holder, when: str) -> list[str]:
    """The conditions that an ability may have."""
    if kind == "field" and when == "always":
        return []
    general = ["ally", "enemy", "field", "behind", "dreamweaver", "nightmareweaver"]
    return [*_in_scope(kind, when), *general]


def _check_condition(ability: Ability, kind: Holder, place: _Place) -> None:
    condition = ability.condition
    if condition is None:
        return
    tests = allowed_tests(kind, ability.when)
    place.absent("test", not tests)
    place.among("test", condition.test, tests)
    if condition.test not in vocabulary.TESTS_WITH_TAGS:
        place.absent("tags", condition.tags)
    elif not condition.tags:
        place.fail("tags", "duel-fault-missing")
    place.tags(condition.tags)


def range_of(op: str, name: str) -> tuple[int, int]:
    """The least and the most that a number field of this effect may say."""
    field = vocabulary.EFFECT_FIELDS[name]
    most = OPERATIONS[op].max_amount if name == "amount" else vocabulary.MAX_STAT
    return -most if field.signed else int(field.required), most


def conditions_of(op: str, name: str) -> dict[str, list[str]]:
    """The values that parts of `context_of` must have for this field of an effect to count."""
    field = vocabulary.EFFECT_FIELDS[name]
    conditions: dict[str, list[str]] = {}
    if field.one_off:
        conditions["when"] = list(vocabulary.ONE_OFF_TRIGGERS)
    if field.narrows and "target" in OPERATIONS[op].fields:
        conditions["target"] = [*vocabulary.PICKED_TARGETS, *vocabulary.GROUP_TARGETS]
    if field.counts:
        conditions["per"] = list(field.counts)
    if name == "on":
        conditions["after"] = [each for each, operation in OPERATIONS.items() if operation.lucky]
    return conditions


def conditions_of_value(name: str, value: str) -> dict[str, list[str]]:
    """As `conditions_of`, for one option of a choice."""
    if name == "on":
        return {"after": [vocabulary.OUTCOMES[value][0]]}
    if name != "per":
        return {}
    if value in ("other_allies", "equips"):
        return {"self": ["self"]}
    if value == "pips":
        return {"after": ["roll"]}
    on_board = value in vocabulary.COUNTS_OF_BOARD
    return {} if on_board else {"when": list(vocabulary.ONE_OFF_TRIGGERS)}


def context_of(
    effect: Effect, kind: Holder, when: str, earlier: Sequence[Effect]
) -> dict[str, str | None]:
    """What an effect's fields depend on. `after` is the latest coin or die before it."""
    lucky = [each.op for each in earlier if OPERATIONS[each.op].lucky]
    return {
        "when": when,
        "target": effect.target,
        "per": effect.per,
        "after": lucky[-1] if lucky else None,
        "self": "self" if "self" in _in_scope(kind, when) else None,
    }


def is_met(conditions: Mapping[str, list[str]], context: Mapping[str, str | None]) -> bool:
    """Whether the context has one of the values that each condition asks for."""
    return all(context[key] in values for key, values in conditions.items())


def _check_effect(
    effect: Effect, kind: Holder, when: str, earlier: Sequence[Effect], place: _Place
) -> None:
    operation = OPERATIONS[effect.op]
    taken = operation.all_fields()
    for name, field in vocabulary.EFFECT_FIELDS.items():
        if name not in taken:
            place.absent(name, getattr(effect, name))
        elif field.required and not getattr(effect, name):
            place.fail(name, "duel-fault-missing")
    place.tags(effect.tags)
    place.tags(effect.per_tags, "per_tags")
    place.at_most("cards", effect.cards, vocabulary.MAX_TAGS)
    if effect.target:
        targets = allowed_targets(kind, when, earlier)
        place.among("target", effect.target, [each for each in targets if operation.aims_at(each)])
    context = context_of(effect, kind, when, earlier)
    if effect.on and context["after"] is None:
        place.fail("on", "duel-fault-no-luck")
    for name in taken:
        field, value = vocabulary.EFFECT_FIELDS[name], getattr(effect, name)
        if field.control in ("number", "limit"):
            place.within(name, value, *range_of(effect.op, name))
        met = is_met(conditions_of(effect.op, name), context)
        if not met or (field.unless and getattr(effect, field.unless)):
            place.absent(name, value)
        if value and field.values:
            fitting = [v for v in field.values if is_met(conditions_of_value(name, v), context)]
            place.among(name, value, fitting)
    if effect.kind:
        place.among("kind", effect.kind, operation.kinds)
    if fault := operation.fault(effect):
        place.fail(*fault)
