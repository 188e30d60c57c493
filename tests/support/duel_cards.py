"""Random cards that pass the checks, made from the checks' own account of the vocabulary."""

from typing import get_args

import msgspec

from nightstand.engine.game import Seat
from nightstand.games.duel.cards import check, vocabulary
from nightstand.games.duel.cards.pinned import with_standing
from nightstand.games.duel.effects.registry import OPERATIONS
from tests.support.duel import card, when

TAGS = ["fire", "glitter", "monster", "dream"]


def any_effect(rng, kind, trigger, earlier, may_cost):
    targets = check.allowed_targets(kind, trigger, earlier)
    ops = [OPERATIONS[name] for name in check.allowed_ops(kind, trigger)]
    op = rng.choice([op for op in ops if may_cost or not op.is_cost])
    effect = {"op": op.name}
    values = {
        "target": rng.choice([target for target in targets if op.aims_at(target)]),
        "amount": rng.randint(1, 3),
        "atk": rng.choice([-2, 1]),
        "hp": rng.randint(-2, 2),
        "armor": rng.randint(-1, 1),
        "trait": rng.choice(vocabulary.TRAITS),
        "player": rng.choice(get_args(vocabulary.Player)),
        "stays": rng.random() < 0.5,
        "tags": rng.sample(TAGS, 2) if rng.random() < 0.3 else None,
        "cards": ["mote"] if op.names_token else None,
        "per": rng.choice(vocabulary.COUNTS) if rng.random() < 0.4 else None,
        "per_tags": rng.sample(TAGS, rng.choice([0, 2])),
        "up_to": rng.choice([0, 2]),
        "on": rng.choice(list(vocabulary.OUTCOMES)),
    }
    for name in op.all_fields():
        context = check.context_of(as_effect(effect), kind, trigger, earlier)
        value = values.get(name)
        wanted = check.conditions_of(op.name, name), check.conditions_of_value(name, value)
        if value and all(check.is_met(each, context) for each in wanted):
            effect[name] = value
    return effect


def as_effect(fields):
    return msgspec.convert(fields, vocabulary.Effect)


def any_abilities(rng, kind, triggers):
    abilities = []
    for trigger in rng.sample(triggers, min(len(triggers), 1 if kind == "trap" else 2)):
        effects, count = [], rng.randint(1, 3)
        for place in range(count):
            earlier = list(map(as_effect, effects))
            effects.append(any_effect(rng, kind, trigger, earlier, place == 0 and count > 1))
        abilities.append(when(trigger, *effects))
        if check.may_be_once(trigger) and rng.random() < 0.2:
            abilities[-1]["once"] = True
        if (tests := check.allowed_tests(kind, trigger)) and rng.random() < 0.3:
            test = rng.choice(tests)
            tags = rng.sample(TAGS, 2) if test in vocabulary.TESTS_WITH_TAGS else []
            abilities[-1]["condition"] = {"test": test, "tags": tags}
    return abilities


def any_card(rng, name, kind, **fields):
    lasting = kind == "trick" and rng.random() < 0.4
    triggers = ["play"] if kind == "trick" and not lasting else vocabulary.KIND_TRIGGERS[kind]
    raw = card(name, kind, *any_abilities(rng, kind, triggers), lasting=lasting, **fields)
    if kind in vocabulary.CREATURE_KINDS:
        side = rng.choice(get_args(vocabulary.Side))
        raw |= {"atk": rng.randint(0, 4), "hp": rng.randint(1, 6), "side": side}
    if kind == "shadow":
        raw["as_equip"] = any_abilities(rng, "equip", vocabulary.KIND_TRIGGERS["equip"])
    wearable = kind in ("equip", "shadow")
    return raw | {"tags": rng.sample(TAGS[:2], 1), "equips_enemy": wearable and rng.random() < 0.3}


def any_cards(rng):
    """A card of each kind and more, two results, and last a token."""
    kinds = ["monster", "monster", "trick", "trap", "equip", *vocabulary.KINDS]
    cards = [any_card(rng, f"c{number}", kind) for number, kind in enumerate(kinds)]
    cards.append(any_card(rng, "twins", "monster", evolves_by="fuse", bases=["c0", "c0"]))
    cards.append(any_card(rng, "grown", "monster", evolves_by="upgrade", bases=["c1"]))
    return [*cards, any_card(rng, "mote", "monster", token=True, flavour="Small, but there.")]


def any_standing(rng, name):
    abilities = any_abilities(rng, "standing", vocabulary.STANDING_TRIGGERS)
    return card(name, "trick", *abilities, standing=True)


def seats_for(cards, standing=()):
    """Two seats that play all these cards. The second brings the standing ones."""
    ids = [raw["id"] for raw in cards if not raw.get("token")]
    loadout = {"cards": dict.fromkeys([*ids, "fuse", "upgrade"], 3)}
    brought = with_standing(loadout, map(check.read_card, standing))
    return [Seat(loadout=loadout), Seat(loadout=brought if standing else loadout)]
