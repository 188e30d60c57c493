"""Whether a typed answer recalls a card, or the line that was told with it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from nightstand.engine.shapes import Words, words
from nightstand.games.story.deck import Card
from nightstand.locales import LANGUAGES, render


class Told(NamedTuple):
    card: Card
    line: str | Words | None


def is_right(answer: str, told: Told, others: Iterable[Told]) -> bool:
    """`others` is the rest of the story: an answer that fits one of them better is wrong."""
    given = _terms(answer)
    fit = len(given & _known(told))
    return fit > 0 and all(len(given & _known(other)) <= fit for other in others)


def _known(told: Told) -> set[str]:
    card = told.card
    scene = words(f"story-card-{card.id}.scene") if card.nature else card.title
    return _terms(scene) | _terms(told.line if isinstance(told.line, str) else "")


def _terms(text: str | Words) -> set[str]:
    if not isinstance(text, str):
        text = " ".join(render(text, language) for language in LANGUAGES)
    return set(re.findall(r"\w{3,}", text.casefold())) - {"the", "and", "with"}
