"""How strongly an answer points at one card."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from typing import Final

from nightstand.games.story.deck import CARDS, Card
from nightstand.games.story.judge.lexicon import VAGUE
from nightstand.games.story.judge.reading import Mention, share

# In points. A card is recalled by its subject, one telling detail, or a few lesser ones.
ENOUGH: Final = 60
_SUBJECT = 100
_TELLING = 70
_SHARED = 40
_SLIGHT = 25
_RETOLD = 15
_STRAY_SUBJECT = 50
_STRAY_WORD = 5


_CARDS_WITH = Counter(meaning for card in CARDS.values() for meaning in card.meanings)


@dataclass(frozen=True)
class Candidate:
    """A card that an answer might mean, with all that can be said of it."""

    card: Card
    title: list[Mention] = field(default_factory=list)
    """What a user called their own picture."""
    line: frozenset[str] = frozenset()
    """All that its line mentions."""
    repeated: frozenset[str] = frozenset()
    """All that more than one card of the story has, in its picture or its line."""

    def points(self, answer: list[Mention]) -> int:
        """How strongly the answer points at this card. `ENOUGH` recalls it."""
        points = sum(map(self._worth, answer))
        if sum(share(mention, self.line) for mention in answer) > 1:
            points += _RETOLD
        return points

    def is_named(self, answer: list[Mention]) -> bool:
        """Whether the answer names the picture's subject."""
        return any(self._worth(mention) == _SUBJECT for mention in answer)

    def stray_subjects(self, answer: list[Mention]) -> int:
        """Other cards' subjects that neither this picture nor its line accounts for."""
        return sum(_is_subject(mention) for mention in self._strays(answer))

    def doubt(self, answer: list[Mention]) -> int:
        """The points to take off for words that have nothing to do with this card."""
        strays = self._strays(answer)
        return sum(_STRAY_SUBJECT if _is_subject(stray) else _STRAY_WORD for stray in strays)

    def _strays(self, answer: list[Mention]) -> list[Mention]:
        return [mention for mention in answer if VAGUE not in mention and not self._worth(mention)]

    def _worth(self, mention: Mention) -> int:
        if self.card.nature:
            seen = max(_picture(self.card.id).get(meaning, 0) for meaning in mention)
        else:
            seen = self._worth_in_title(mention)
        return max(seen, self._worth_in_line(mention))

    def _worth_in_line(self, mention: Mention) -> int:
        if not share(mention, self.line):
            return 0
        if VAGUE in mention:
            return _SLIGHT
        return _SHARED if _is_common(mention) or share(mention, self.repeated) else _TELLING

    def _worth_in_title(self, mention: Mention) -> int:
        if not any(share(mention, word) for word in self.title):
            return 0
        has_better = not all(map(_is_common, self.title))
        return _SHARED if has_better and _is_common(mention) else _SUBJECT


def _is_subject(mention: Mention) -> bool:
    """Only if it has no other sense: "giant" may be just a size."""
    meanings = {meaning for meaning in mention if not meaning.startswith("=")}
    return bool(meanings) and meanings <= CARDS.keys()


def _is_common(mention: Mention) -> bool:
    if VAGUE in mention:
        return True
    return not _is_subject(mention) and any(_CARDS_WITH[meaning] > 4 for meaning in mention)


@cache
def _picture(card_id: str) -> dict[str, int]:
    """What each meaning is worth: less, the more cards share it."""
    card = CARDS[card_id]
    return {
        **{word: _SHARED if _CARDS_WITH[word] == 1 else _SLIGHT for word in card.around},
        **dict.fromkeys(card.like, _SHARED),
        **{word: _TELLING if _CARDS_WITH[word] <= 2 else _SHARED for word in card.shows},
        card_id: _SUBJECT,
    }
