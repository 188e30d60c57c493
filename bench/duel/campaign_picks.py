"""Two ways to make a run's choices between duels: by rules of thumb, and by chance.

Both use only what the page shows.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Final, Protocol

from nightstand.games.duel.campaign import rules
from nightstand.games.duel.campaign.offers import tags_in
from nightstand.games.duel.campaign.records import Offer, Run
from nightstand.games.duel.campaign.town import Town
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.cards.vocabulary import CardRecord

KEEPSAKES: Final = {
    "patchwork-quilt": 4,
    "darning-needle": 4,
    "last-candle": 3,
    "four-leaf-clover": 3,
    "lucky-button": 3,
    "little-teapot": 3,
    "secret-diary": 2.5,
    "dinner-bell": 2,
}
"""What a keepsake is worth to any deck. The rest are worth 1, or more with cards that they name."""
OTHER_PRIZES: Final = {"bundle": 1.2, "removal": 1}


class Picker(Protocol):
    """Makes a run's choices."""

    def place(self, town: Town, run: Run) -> int:
        """The house of the next duel."""

    def choice(self, town: Town, run: Run, offer: Offer) -> str | None:
        """What to take of the offer."""


@dataclass
class RandomPicker:
    """Takes any open house, and anything on offer."""

    chance: Random

    def place(self, town: Town, run: Run) -> int:
        return self.chance.choice(rules.open_places(town, run))

    def choice(self, town: Town, run: Run, offer: Offer) -> str | None:
        return self.chance.choice(offer.choices).id


class SensiblePicker:
    """Plans its path for the best keepsakes, and builds on the tags that its deck has."""

    def place(self, town: Town, run: Run) -> int:
        streets = rules.streets_of(town, run)

        def worth(street: int, place: int) -> float:
            if (house := run.house(street, place)) is None:
                return 0
            onward = rules.places_after(place, streets[street + 1])
            here = OTHER_PRIZES.get(house.prize) or _keepsake(town, run, house.keepsake or "")
            return here + 0.9 * max(worth(street + 1, each) for each in onward)

        return max(rules.open_places(town, run), key=lambda place: worth(len(run.path), place))

    def choice(self, town: Town, run: Run, offer: Offer) -> str | None:
        if offer.prize == "keepsake":
            return max(offer.choices, key=lambda each: _keepsake(town, run, each.id)).id
        sign = -1 if offer.prize == "removal" else 1
        return max(offer.choices, key=lambda each: sign * _cards(each.cards, run.cards)).id


def _tags_named(record: CardRecord) -> set[str]:
    conditions = [ability.condition for ability in record.abilities if ability.condition]
    effects = [effect for ability in record.abilities for effect in ability.effects]
    tags = {tag for condition in conditions for tag in condition.tags}
    return tags | {tag for effect in effects for tag in (*effect.tags, *effect.per_tags)}


def _share(tags: set[str], deck: Mapping[str, int]) -> float:
    """How many of the deck's creatures have one of the tags, from 0 to 1."""
    creatures = {built_in()[card]: n for card, n in deck.items() if built_in()[card].is_creature}
    fitting = sum(n for card, n in creatures.items() if tags & {*card.tags, card.evolves_by})
    return fitting / sum(creatures.values())


def _keepsake(town: Town, run: Run, name: str) -> float:
    tags = _tags_named(town.keepsakes[name])
    return 6 * _share(tags, run.cards) if tags else KEEPSAKES.get(name, 1)


def _cards(cards: list[str], deck: Mapping[str, int]) -> float:
    main = {tag for tag, _ in tags_in(deck).most_common(1)}

    def worth(record: CardRecord) -> float:
        if record.is_creature:
            return 1 + (record.atk >= 4) / 2 + bool(main & set(record.tags))
        if tags := _tags_named(record):
            return 3 * _share(tags, deck)
        effects = [effect for ability in record.abilities for effect in ability.effects]
        hurts = any(effect.op == "damage" or effect.atk > 0 for effect in effects)
        return 1.2 if hurts or record.enables else 0.3

    return sum(worth(built_in()[card]) for card in cards) / len(cards)
