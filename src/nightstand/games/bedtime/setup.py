"""Filling the bag."""

from collections.abc import Sequence
from typing import Final

from nightstand.engine.game import Seat
from nightstand.engine.rng import SeededRng
from nightstand.games.bedtime.composer.memory import least_heard_first, plan_tale
from nightstand.games.bedtime.options import BedtimeOptions
from nightstand.games.bedtime.rules import hand_over, reach_in
from nightstand.games.bedtime.schemas import Animal
from nightstand.games.bedtime.state import Night
from nightstand.games.bedtime.tiles import (
    ACTED_OUT,
    ANIMALS,
    ONE_SET,
    PICTURES_IN_BAG,
    OwnPicture,
    own_tile,
    pictures_of,
)

HEAD_START: Final = 2
MOST_OWN_PICTURES: Final = 6


def new_night(
    options: BedtimeOptions, seats: Sequence[Seat], seed: str, pack: list[OwnPicture], edition: int
) -> Night:
    """A full bag. A round of the first edition has no `tale`, and draws no chance for one."""
    chance = SeededRng(seed)
    pictures = _tonights_pictures(chance, len(pack), edition, options.heard.pictures)
    night = Night(
        chance=chance,
        pack=pack,
        pace=options.pace,
        draw=options.draw,
        greeting=options.greeting,
        animals=_distinct_animals(seats),
        things=[[] for _ in seats],
        bag=[*ONE_SET * len(seats), *ACTED_OUT, *pictures],
        tale=plan_tale(options, pictures, chance) if edition > 1 else None,
        bots=[number for number, seat in enumerate(seats) if seat.bot],
    )
    if options.short_night:
        for seat in night.seats:
            for _ in range(HEAD_START):
                hand_over(night, seat, chance.pick(night.lacks(seat)))
    reach_in(night)
    return night


def _tonights_pictures(
    chance: SeededRng, pack_size: int, edition: int, heard: Sequence[str]
) -> list[str]:
    """A family's own pictures go in first: shuffled into the stock, a few would seldom be seen."""
    own, stock = [own_tile(index) for index in range(pack_size)], list(pictures_of(edition))
    chance.shuffle(own)
    chance.shuffle(stock)
    return [*own[:MOST_OWN_PICTURES], *least_heard_first(stock, heard)][:PICTURES_IN_BAG]


def _distinct_animals(seats: Sequence[Seat]) -> list[Animal]:
    """Gifts go to an animal, so no two are alike. The earlier seat keeps a contested one."""
    wishes = [(seat.loadout or {}).get("animal") for seat in seats]
    unclaimed = (animal for animal in ANIMALS if animal not in wishes)
    animals: list[Animal] = []
    for wish in wishes:
        animals.append(wish if wish in ANIMALS and wish not in animals else next(unclaimed))
    return animals
