"""A deck as text that a person can read and the reader takes back."""

from collections.abc import Mapping
from typing import get_args

from nightstand.games.duel.cards.pool import Pool
from nightstand.games.duel.cards.vocabulary import Kind
from nightstand.games.duel.decks.reading.names import Names
from nightstand.games.duel.decks.reading.reader import names_in
from nightstand.locales import say


def deck_text(name: str, cards: Mapping[str, int], pool: Pool, language: str = "en") -> str:
    """The deck as a list, grouped by kind."""
    names = names_in(pool)
    blocks = [say("decklist-title-line", language, name=name)] if name else []
    for kind in get_args(Kind):
        held = {
            _name(c, pool, names, language): n for c, n in cards.items() if pool[c].kind == kind
        }
        if held:
            heading = f"// {say(f'decklist-kind-{kind}', language)} ({sum(held.values())})"
            blocks.append("\n".join([heading, *(f"{held[n]} {n}" for n in sorted(held))]))
    return "\n\n".join(blocks) + "\n"


def _name(card: str, pool: Pool, names: Names, language: str) -> str:
    """In English, where someone's own card has taken the translated name."""
    name = pool.name(card, language)
    return name if names.exact(name) == card else pool.name(card, "en")
