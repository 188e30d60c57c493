"""Comparing words as people type them, and the words that lists use in each language."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Final, Literal

from nightstand.locales import LANGUAGES, say

Topic = Literal[
    "category",
    "main",
    "sideboard",
    "sideboard-flag",
    "yes",
    "total",
    "cards",
    "copies",
    "title",
    "about",
    "marks",
    "and",
    "numbers",
    "name-column",
    "count-column",
    "number-column",
    "other-column",
]

LONGEST_PHRASE: Final = 200

_APOSTROPHES: Final = re.compile("['’‘ʼ`´′]")
_WORD: Final = re.compile(r"[^\W_]+|/")
_SLASHES: Final = re.compile("//+")


def words_of(text: str) -> list[str]:
    """Without case, accents, apostrophes or punctuation. A slash counts as a word.

    Only the start of a long text is looked at, since no name or heading is that long.
    """
    return list(_words(text[:LONGEST_PHRASE]))


def key_of(text: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(words_of(text)).strip("/")


def without_categories(text: str, *categories: str) -> str:
    """Drops the characters of these Unicode categories, none of which may hold ASCII."""
    if text.isascii():
        return text
    return text.translate(
        {ord(c): None for c in set(text) if unicodedata.category(c) in categories}
    )


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()[
        : 2 * LONGEST_PHRASE
    ]
    bare = without_categories(letters, "Mn", "Cf").replace("œ", "oe").replace("æ", "ae")
    return tuple(_WORD.findall(_SLASHES.sub("/", bare)))


@cache
def phrases(topic: Topic) -> tuple[str, ...]:
    """The phrases that lists use for a topic, in all languages, since a list names none."""
    lists = (say(f"decklist-words-{topic}", language) for language in LANGUAGES)
    return tuple(phrase.strip() for listed in lists for phrase in listed.split(","))


def is_about(text: str, *topics: Topic) -> bool:
    """Whether the whole text is one of these topics' phrases."""
    return len(text) <= LONGEST_PHRASE and key_of(text) in _keys(topics)


def is_made_of(text: str, *topics: Topic) -> bool:
    """Whether it is one such phrase, or only such words: "Trick cards", "Traps & Fields"."""
    if len(text) > LONGEST_PHRASE:
        return False
    known = _keys(topics)
    found = [word for word in words_of(text) if word != "/"]
    rest = [word for word in found if word not in known]
    joined = len(rest) < len(found) and all(word in _keys(("and", "cards")) for word in rest)
    return joined or "".join(found) in known


@cache
def _keys(topics: tuple[Topic, ...]) -> frozenset[str]:
    return frozenset(key_of(phrase) for topic in topics for phrase in phrases(topic))
