"""A trial deal, for the deck builder."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.advice import HAND


def sample_order(cards: Mapping[str, int], pool: Pool, chance: Random) -> list[str]:
    """The deck from the top, with a hand that has no Monster to place redrawn (DR3)."""
    order = list(Counter(cards).elements())
    monsters = {card for card in cards if pool[card].is_basic_monster}
    chance.shuffle(order)
    while monsters and monsters.isdisjoint(order[:HAND]):
        chance.shuffle(order)
    return order
