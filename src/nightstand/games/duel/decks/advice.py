"""What would make a legal deck play better."""

from collections.abc import Iterator, Mapping
from math import comb
from typing import Final

from nightstand.engine.schemas import Message, words
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.legality import MIN_CARDS
from nightstand.games.duel.decks.schemas import Finding

USUAL_MINIMUM: Final = 40
HAND: Final = 7
_FEWEST_MONSTERS_PERCENT: Final = 25


def advice_for(cards: Mapping[str, int], pool: Pool) -> list[Finding]:
    """Notes on results that lack an ingredient, and on the deck's proportions."""
    return [finding(what) for what in (*_missing_parts(cards, pool), *_proportions(cards, pool))]


def _missing_parts(cards: Mapping[str, int], pool: Pool) -> Iterator[Message]:
    tricks = {pool[card].enables for card in cards}
    results = {pool[card].evolves_by for card in cards}
    for card in cards:
        record, name = pool[card], pool.name_words(card)
        for base in dict.fromkeys(record.bases):
            if cards.get(base, 0) < record.bases.count(base):
                yield words("decklist-advice-no-base", card=name, base=pool.name_words(base))
        if record.evolves_by and record.evolves_by not in tricks:
            trick = pool.name_words(record.evolves_by)
            yield words("decklist-advice-no-trick", card=name, trick=trick)
        if record.enables and record.enables not in results:
            yield words("decklist-advice-no-result", card=name)


def _proportions(cards: Mapping[str, int], pool: Pool) -> Iterator[Message]:
    total = sum(cards.values())
    monsters = sum(count for card, count in cards.items() if pool[card].is_basic_monster)
    if MIN_CARDS <= total < USUAL_MINIMUM:
        yield words("decklist-advice-small", count=total, usual=USUAL_MINIMUM)
    if total >= MIN_CARDS and 0 < monsters * 100 < total * _FEWEST_MONSTERS_PERCENT:
        percent = round(100 * comb(total - monsters, HAND) / comb(total, HAND))
        yield words("decklist-advice-few-monsters", count=monsters, total=total, percent=percent)
