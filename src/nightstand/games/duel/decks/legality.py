"""The deck rules: D3, D4, DR2 and a table's `min_deck`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import words
from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.schemas import Finding

MIN_CARDS: Final = 8
MAX_CARDS: Final = 60
MAX_COPIES: Final = 3
LIMITED_KINDS: Final = ("dreamweaver", "human", "shadow")
MAX_OF_LIMITED_KIND: Final = 3


def legality_problems(
    cards: Mapping[str, int],
    pool: Pool,
    min_deck: int = 0,
    lines: Mapping[str, int | None] | None = None,
) -> list[Finding]:
    """Each way in which the deck breaks the deck rules. Empty for a legal one."""
    return [*_excesses(cards, pool, lines or {}), *_shortfalls(cards, pool, min_deck)]


def refuse_deck(problems: Sequence[Finding]) -> BadInputError:
    """The error that lists these problems."""
    error = BadInputError("deck-refused", first=problems[0]["words"], more=len(problems) - 1)
    return error.listing([dict(problem) for problem in problems])


def _excesses(
    cards: Mapping[str, int], pool: Pool, lines: Mapping[str, int | None]
) -> Iterator[Finding]:
    for card, count in cards.items():
        if not pool[card].in_decks:
            yield finding(words("decklist-token", card=pool.name_words(card)), lines.get(card))
        elif count > MAX_COPIES:
            name = pool.name_words(card)
            what = words("decklist-too-many-copies", card=name, count=count, limit=MAX_COPIES)
            yield finding(what, lines.get(card))
    for kind in LIMITED_KINDS:
        count = sum(count for card, count in cards.items() if pool[card].kind == kind)
        if count > MAX_OF_LIMITED_KIND:
            yield finding(words(f"decklist-limit-{kind}", count=count, limit=MAX_OF_LIMITED_KIND))
    if (total := sum(cards.values())) > MAX_CARDS:
        yield finding(words("decklist-too-many-cards", count=total, limit=MAX_CARDS))


def _shortfalls(cards: Mapping[str, int], pool: Pool, min_deck: int) -> Iterator[Finding]:
    total = sum(cards.values())
    if total < min_deck > MIN_CARDS:
        yield finding(words("decklist-under-house-minimum", count=total, limit=min_deck))
    elif total < MIN_CARDS:
        yield finding(words("decklist-too-few-cards", count=total, limit=MIN_CARDS))
    if not any(pool[card].is_basic_monster for card in cards):
        yield finding(words("decklist-no-basic-monster"))
