"""The card editor's form, as data made from the card checks, so that the page holds no rule."""

from collections.abc import Iterator
from itertools import product
from typing import Any, Final, get_args

from nightstand.engine.schemas import words
from nightstand.games.duel.cards import check, vocabulary
from nightstand.games.duel.cards.text import tag_name
from nightstand.games.duel.cards.vocabulary import CardRecord, Effect, Kind, Trigger
from nightstand.games.duel.cardsets.schemas import CardForm, Control, Moment, Option, Vocabulary
from nightstand.games.duel.cardsets.values import TAGS
from nightstand.games.duel.effects.base import COUNTED, Operation
from nightstand.games.duel.effects.registry import OPERATIONS

_FIRST_STAT: Final = 3
_FIRST_BASES: Final = ("elf", "dragon", "siren")
_FRIENDLY_TARGETS: Final = ("self", "ally", "defender", "allies")
_HOSTILE_TARGETS: Final = ("attacker", "enemy", "enemies")
_UNSET: Final = {
    "max_hp": "shop-only-weak",
    "per": "shop-per-none",
    "up_to": "shop-up-to-switch",
    "on": "shop-on-none",
}
_EVOLUTIONS: Final = (None, *get_args(vocabulary.Evolution))
_DECIDING: Final[dict[str, tuple[Any, ...]]] = {
    "evolves_by": _EVOLUTIONS,
    "enables": _EVOLUTIONS,
    "lasting": (None, True),
}
"""The fields that a card's layout depends on besides its kind, with their values."""


def editor_vocabulary(language: str) -> Vocabulary:
    """Everything that the editor may offer."""
    return {
        "moments": {
            kind: [_moment(kind, when) for when in triggers]
            for kind, triggers in vocabulary.KIND_TRIGGERS.items()
        },
        "cards": [form for kind in vocabulary.KINDS for form in _card_forms(kind)],
        "effects": {name: _controls(op, language) for name, op in OPERATIONS.items()},
        "first_effect": next(iter(OPERATIONS)),
        "costs": [name for name, op in OPERATIONS.items() if op.is_cost],
        "lucky": [name for name, op in OPERATIONS.items() if op.lucky],
        "first_bases": list(_FIRST_BASES),
        "chosen_targets": list(vocabulary.PICKED_TARGETS),
        "test_tags": {test: [vocabulary.ELEMENTS[0]] for test in vocabulary.TESTS_WITH_TAGS},
        "tag_names": {tag: tag_name(tag, language) for tag in TAGS},
        "limits": {
            "name": vocabulary.MAX_NAME,
            "flavour": vocabulary.MAX_FLAVOUR,
            "stat": vocabulary.MAX_STAT,
            "effects": vocabulary.MAX_EFFECTS,
            "tags": vocabulary.MAX_TAGS,
            "tag_length": vocabulary.MAX_TAG_LENGTH,
        },
    }


def _moment(kind: Kind, when: Trigger) -> Moment:
    return {
        "when": when,
        "repeats": check.may_repeat(when),
        "once": check.may_be_once(when),
        "ops": check.allowed_ops(kind, when),
        "targets": check.allowed_targets(kind, when),
        "targets_after_pick": check.allowed_targets(
            kind, when, [Effect(op="damage", target="any")]
        ),
        "tests": check.allowed_tests(kind, when),
    }


def _card_forms(kind: Kind) -> Iterator[CardForm]:
    plain = CardRecord(id="", kind=kind)
    deciding = [name for name in check.layout_of(plain).fields if name in _DECIDING]
    for values in product(*(_DECIDING[name] for name in deciding)):
        chosen = dict(zip(deciding, values, strict=True))
        layout = check.layout_of(CardRecord(id="", kind=kind, **chosen))
        fields: dict[str, int | bool | None] = {
            name: getattr(plain, name) for name in layout.fields
        }
        if plain.is_creature:
            fields |= {"side": None, "atk": _FIRST_STAT, "hp": _FIRST_STAT}
        yield {
            "match": {"kind": kind, **chosen},
            "fields": fields,
            "bases": layout.bases,
            "slots": {
                name: {
                    "kind": s.kind,
                    "triggers": list(s.triggers),
                    "most": s.most,
                    "adds": list(s.adds),
                }
                for name, s in layout.slots.items()
            },
        }


def _controls(op: Operation, language: str) -> list[Control]:
    controls = [_control(op, name, language) for name in op.all_fields()]
    order = ("choice", "number", "several", "limit", "switch")
    # A count stands apart from the filters, which look like its own.
    return sorted(controls, key=lambda each: (each["field"] in COUNTED, order.index(each["type"])))


def _control(op: Operation, name: str, language: str) -> Control:
    field = vocabulary.EFFECT_FIELDS[name]
    options = _options(op, name, language) if field.control == "choice" else []
    first: str | int | None = options[0]["value"] if options and field.required else field.first
    if name == "player":
        first = "you" if op.friendly else "opponent"
    least, most = check.range_of(op.name, name)
    tokens = op.names_token and name == "cards"
    return {
        "field": name,
        "label": "shop-summon-cards" if tokens else field.label,
        "type": field.control,
        "required": field.required,
        "first": first,
        "options": options,
        "only": list(op.targets) if name == "target" else [],
        "unset": _UNSET.get(name, "shop-pick-one" if tokens else "shop-any"),
        "tokens": tokens,
        "min": least,
        "max": most,
        "conditions": check.conditions_of(op.name, name),
        "unless": field.unless,
    }


def _options(op: Operation, name: str, language: str) -> list[Option]:
    if name == "kind":
        return [
            {"value": kind, "label": tag_name(kind, language), "conditions": {}}
            for kind in op.kinds
        ]
    if name == "target":
        values: tuple[str, ...] = _FRIENDLY_TARGETS if op.friendly else _HOSTILE_TARGETS
    else:
        values = vocabulary.EFFECT_FIELDS[name].values
    return [
        {
            "value": value,
            "label": words(f"shop-{name}-{value}"),
            "conditions": check.conditions_of_value(name, value),
        }
        for value in values
    ]
