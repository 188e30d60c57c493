"""A named set of cards that add to the built-in ones, or stand in for them."""

from collections.abc import Iterable, Iterator
from typing import Final

import msgspec

from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cards.vocabulary import CardRecord

FORMAT: Final = 1
"""Of a set on a shelf, which spells each card out."""
FILE_FORMAT: Final = 2
"""Of a set's files. It says which built-in cards a partial change is completed from."""
MAX_CARDS: Final = 300
MAX_NAME: Final = 40


class CardSet(msgspec.Struct, frozen=True):
    """A set of cards, as a shelf stores it."""

    name: str
    cards: tuple[CardRecord, ...] = ()
    format: int = FORMAT

    def custom_content(self) -> Json:
        """The set in the form that a table or the simulator takes."""
        label = {"name": self.name, "size": len(self.cards)}
        return {"label": label, "cards": msgspec.json.decode(msgspec.json.encode(self.cards))}

    def pool(self) -> Pool:
        """The built-in cards with this set laid over them."""
        return pool_for({"cards": self.cards})

    def needed_by(self, card_ids: Iterable[str]) -> "CardSet":
        """Only these cards, and the cards that they name."""
        pool = self.pool()
        needed: set[str] = set()
        waiting = [card for card in card_ids if card in pool]
        while waiting:
            if (card := waiting.pop()) not in needed:
                needed.add(card)
                waiting += cards_named_by(pool[card])
        return CardSet(self.name, tuple(card for card in self.cards if card.id in needed))


def cards_named_by(record: CardRecord) -> Iterator[str]:
    """The ids of a card's bases, and of the cards that its effects find."""
    yield from record.bases
    for ability in (*record.abilities, *record.as_equip):
        for effect in ability.effects:
            yield from effect.cards
