"""Decks for cards that no deck holds yet, so that a new set can be tested as it is."""

from collections.abc import Iterator, Sequence
from typing import Final

from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.legality import MAX_COPIES
from nightstand.games.duel.decks.ready import DEFAULT_DECK, READY_DECKS
from nightstand.lab.duel.arena import Deck
from nightstand.lab.duel.search.building import DeckBuilder, deck_cards

_SIZE: Final = 40
_CARDS_A_DECK: Final = 5


def decks_holding(cards: Sequence[str], pool: Pool) -> Iterator[Deck]:
    """Decks with a few of these cards each, filled up from the basic deck."""
    builder = DeckBuilder(pool, deck_cards(pool), _SIZE)
    filler = {card for card in READY_DECKS[DEFAULT_DECK] if not pool[card].bases}
    left = [card for card in cards if card in builder.cards]
    while left:
        wanted = left[:_CARDS_A_DECK]
        deck = builder.build(
            {
                card: [
                    100 - copy if card in wanted else (MAX_COPIES - copy) * (card in filler)
                    for copy in range(MAX_COPIES)
                ]
                for card in builder.cards
            }
        )
        # The first one that did not get in never will.
        left = [card for card in left[1:] if card not in deck]
        if any(card in deck for card in wanted):
            yield deck
