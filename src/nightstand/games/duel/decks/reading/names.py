"""Finding the card that a typed name means."""

import copy
import math
import re
from collections.abc import Iterable
from typing import Final

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from nightstand.engine.refusal import BadInputError
from nightstand.games.duel.decks.reading.vocabulary import LONGEST_PHRASE, key_of, words_of

_PLURALS: Final = (("ves$", "f"), ("ies$", "y"), ("es$", ""), ("s$", ""))
_LONGEST_NAME: Final = 120
_MAX_SEARCHES: Final = 5_000
"""Different misspellings that one list may have looked up, each against every name."""
_MAX_LOOKUPS: Final = 50_000


class Names:
    """An index of `(name, card id)` pairs. Where two cards share a name, the earlier has it."""

    def __init__(
        self, names: Iterable[tuple[str, str]], aliases: Iterable[tuple[str, str]] = ()
    ) -> None:
        self._exact: dict[str, str] = {}
        self._spellings: dict[str, tuple[list[str], str]] = {}
        self._reordered: dict[tuple[str, ...], str] = {}
        for name, card in names:
            self._exact.setdefault(_name_key(name), card)
            self._learn(name, card)
        for alias, card in aliases:
            self._learn(alias, card)
        self._keys = list(self._spellings)
        self._numbered = {card for key, card in self._exact.items() if re.search(r"\d", key)}
        self._searched: dict[str, str | None] = {}
        self._lookups_left = math.inf

    def for_one_list(self) -> "Names":
        """The same names, with a budget of look-ups that bounds the time for reading a list."""
        fresh = copy.copy(self)
        fresh._searched, fresh._lookups_left = {}, _MAX_LOOKUPS
        return fresh

    def has_number(self, card: str) -> bool:
        """Whether a digit is part of the card's name."""
        return card in self._numbered

    def _learn(self, name: str, card: str) -> None:
        self._spellings.setdefault(_name_key(name), (words_of(name), card))
        self._reordered.setdefault(tuple(sorted(words_of(name))), card)

    def exact(self, text: str) -> str | None:
        """The card of this name, whatever its case, accents and punctuation."""
        self._spend()
        return self._exact.get(_name_key(text)) if len(text) <= LONGEST_PHRASE else None

    def reordered(self, text: str) -> str | None:
        """The card with the same words: "Dragon, Blue"."""
        found = words_of(text)
        return self._reordered.get(tuple(sorted(found))) if found else None

    def plural(self, text: str) -> str | None:
        """The card whose name this is the plural of."""
        key = key_of(text)
        if not key.endswith("s"):
            return None
        singulars = (re.sub(ending, stem, key) for ending, stem in _PLURALS)
        return next((self._exact[s] for s in singulars if s != key and s in self._exact), None)

    def near(self, text: str) -> str | None:
        """The one card that this is another name or a slip for. A tie is no answer."""
        self._spend()
        if text not in self._searched:
            if len(self._searched) == _MAX_SEARCHES:
                raise BadInputError("list-too-much-else")
            self._searched[text] = self._search(text) if len(text) < _LONGEST_NAME else None
        return self._searched[text]

    def _spend(self) -> None:
        self._lookups_left -= 1
        if self._lookups_left < 0:
            raise BadInputError("list-too-much-else")

    def _search(self, text: str) -> str | None:
        key = _name_key(text)
        if key in self._spellings:
            return self._spellings[key][1]
        return self.reordered(text) or self.plural(text) or self._closest(key, words_of(text))

    def nearest(self, text: str, limit: int = 3) -> list[str]:
        """The cards to offer for a name that is none, the likeliest first."""
        key = key_of(text[:_LONGEST_NAME])[:60]
        matches = process.extract(key, self._keys, scorer=_likeness, limit=limit * 4)
        return list(dict.fromkeys(self._spellings[key][1] for key, _, _ in matches))[:limit]

    def _closest(self, key: str, typed: list[str]) -> str | None:
        close: dict[int, set[str]] = {}
        for other, slips, _ in process.extract(
            key, self._keys, scorer=OSA.distance, score_cutoff=_slips_allowed(key), limit=None
        ):
            spelled, card = self._spellings[other]
            # One short word swapped for another ("Fairy King") names a different card.
            if len(typed) != len(spelled) or all(
                OSA.distance(a, b) <= max(1, _slips_allowed(b))
                for a, b in zip(typed, spelled, strict=True)
            ):
                close.setdefault(int(slips), set()).add(card)
        best = close[min(close)] if close else set()
        return best.pop() if len(best) == 1 else None


def _name_key(name: str) -> str:
    return key_of(name) or name.strip()


def _slips_allowed(key: str) -> int:
    return 0 if len(key) < 3 else 1 if len(key) < 7 else 2 if len(key) < 13 else 3


def _likeness(typed: str, name: str, **_: object) -> float:
    """Half on the whole, half on the best part, so that "Queen" finds "Elf Queen"."""
    return fuzz.ratio(typed, name) + fuzz.partial_ratio(typed, name)
