"""Cards for tests: one for each everyday effect, and random ones that pass the checks."""

from typing import get_args

import msgspec

from nightstand.engine.game import Seat
from nightstand.games.duel.cards import check, vocabulary
from nightstand.games.duel.cards.pinned import with_standing
from nightstand.games.duel.effects.registry import OPERATIONS
from tests.support.duel import card, do, when

TAGS = ["fire", "glitter", "monster", "dream"]


def trick(name, *effects, **fields):
    return card(name, "trick", when("play", *effects, **fields))


def standing_card(name, *abilities):
    return card(name, "trick", *abilities, standing=True)


DRAW = do("draw", player="you", amount=1)
EVERYDAY = [
    card("Mote", atk=1, hp=2, token=True, flavour="Small, but there."),
    card("Sage", "monster", when("use", DRAW, once=True), atk=2, hp=3),
    card("Heckler", "monster", when("opponent_trick", do("stop_trick"), once=True), atk=2, hp=3),
    card("Leader", "monster", when("always", do("boost", "self", atk=2, per="other_allies")), hp=3),
    card("Elder", atk=5, hp=5, evolves_by="upgrade", bases=["sage"]),
    card("Hex", "trick", when("opponent_trick", do("stop_trick"), do("expire")), lasting=True),
    card("Lure", "trap", when("attacked", do("pay_cards", amount=1), do("control", "attacker"))),
    trick("Offering", do("sacrifice", "ally"), do("summon", cards=["mote"], amount=2)),
    trick("Bargain", do("pay_cards", amount=2), do("damage", "enemy", amount=5)),
    trick(
        "Gamble",
        do("flip"),
        do("damage", "random_enemy", amount=3, on="heads"),
        {**DRAW, "on": "tails"},
    ),
    trick("Dice", do("roll"), do("damage", "enemies", amount=1, per="pips", up_to=5)),
    trick("Swarm", do("summon", cards=["mote"], amount=2)),
    trick("Borrow", do("control", "enemy")),
    trick("Adopt", do("control", "enemy", stays=True)),
    trick("Peek", do("look")),
    trick("Filch", do("look_discard", kind="trick")),
    trick("Echoes", do("damage", "enemy", amount=2, per="limbo", per_tags=["trick"])),
    trick("Mend", do("undo_hit", player="you"), once=True),
]
TWISTS = [
    standing_card("Head Start", when("play", do("summon", cards=["mote"], amount=1), DRAW)),
    standing_card("Last Breath", when("weaver_hit", do("undo_hit", player="you"), once=True)),
    standing_card("Welcome", when("arrives", do("boost", "self", hp=1, stays=True))),
    standing_card("Gloom", when("always", do("boost", "enemies", atk=-1))),
]


def everyday_seats(bot=None):
    """Two seats that bring the `EVERYDAY` cards with them. The second also has the `TWISTS`."""
    deck = {raw["id"]: 3 for raw in EVERYDAY if not raw.get("token")} | {"upgrade": 3}
    loadout = {"label": {"name": "everyday", "size": sum(deck.values())}, "cards": deck}
    return [
        Seat("Ana", None, with_standing(loadout, map(check.read_card, EVERYDAY))),
        Seat("Ben", bot, with_standing(loadout, map(check.read_card, EVERYDAY + TWISTS))),
    ]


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
