"""The words that the judge knows in one language, and the meanings that they stand for."""

import re
import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from typing import Final

from nightstand.games.story.deck import CARDS
from nightstand.locales import say

IGNORED: Final = "(ignored)"
VAGUE: Final = "(vague)"
DENIAL: Final = "(denial)"
LONGEST_PHRASE: Final = 4

# On no card, but common in players' own lines.
_UNPICTURED = """
    angry arrest break buy catch contest date die disappear doctor dolphin dream father food
    forget friend grandpa happy job late laugh lose marry mother neighbour panda parrot
    police rhino school seal shout sibling sick sneeze squirrel stink surprise swap swim
    transform unicorn win worm zombie
"""
_ACCENTS = re.compile("[\u0300-\u036f]")
_DOUBLES = re.compile(r"(.)\1+")


def split(text: str) -> list[str]:
    """Lower-case words without accents. An emoji is read as its English name."""
    named = "".join(
        f" {unicodedata.name(letter, '')} " if unicodedata.category(letter) == "So" else letter
        for letter in text
    )
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", named.casefold()))
    return re.findall(r"[^\W_]+", plain.replace("œ", "oe"))


class Lexicon:
    """One language's words and phrases, each with the meanings that it can have."""

    def __init__(self, language: str) -> None:
        self._algorithm = say("story-judge-stemmer", language)
        self._alike = [
            pair.strip().split(">") for pair in say("story-judge-sounds", language).split(",")
        ]
        self._exact: dict[tuple[str, ...], set[str]] = defaultdict(set)
        self._stemmed: dict[tuple[str, ...], set[str]] = defaultdict(set)
        known = set(_UNPICTURED.split()).union(*(card.meanings for card in CARDS.values()))
        meanings = {f"story-word-{meaning}": meaning for meaning in known}
        meanings["story-judge-ignored"] = IGNORED
        meanings["story-judge-vague"] = VAGUE
        meanings["story-judge-denials"] = DENIAL
        for message, meaning in meanings.items():
            for entry in say(message, language).split(","):
                phrase = tuple(split(entry))
                self._exact[phrase].add(meaning)
                self._exact["".join(phrase),].add(meaning)
                # "Bee" is no form of "be", nor "casa" of "casi".
                if meaning not in (IGNORED, DENIAL):
                    self._stemmed[tuple(map(self.stem, phrase))].add(meaning)
        for word in split(say("story-judge-lookalikes", language)):
            self._exact.setdefault((word,), set())
        self.words = {word for phrase in self._exact for word in phrase}
        self.sounds = {word: self.sound(word) for word in sorted(self.words)}

    def sound(self, word: str) -> str:
        """The same for spellings that a child would not tell apart."""
        marked = f"{word}$"
        for written, heard in self._alike:
            marked = marked.replace(written, heard)
        return _DOUBLES.sub(r"\1", marked.rstrip("$"))

    def stem(self, word: str) -> str:
        """The word without its regular ending."""
        return _stem(self._algorithm, word)

    def exactly(self, *phrase: str) -> set[str]:
        """The meanings of a phrase that is listed in this very form."""
        return self._exact.get(phrase, set())

    def meanings(self, *phrase: str) -> set[str]:
        """The meanings of a phrase, whatever its regular endings."""
        if phrase in self._exact:
            return self._exact[phrase]
        return self._stemmed.get(tuple(map(self.stem, phrase)), set())


@cache
def lexicon(language: str) -> Lexicon:
    """The lexicon of a language, built once."""
    return Lexicon(language)


@lru_cache(maxsize=20_000)
def _stem(algorithm: str, word: str) -> str:
    # It loads some thirty languages, and most games never judge a typed answer.
    import snowballstemmer

    # A stemmer keeps state while it works, so threads cannot share one.
    return str(snowballstemmer.stemmer(algorithm).stemWord(word))
