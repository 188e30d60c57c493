"""Comparing words as people type them, and the words that lists use in each language."""

import re
import unicodedata
from functools import cache
from typing import Final, Literal

from nightstand.locales import LANGUAGES, say

Topic = Literal[
    "category",
    "main",
    "sideboard",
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
    "other-column",
]

_APOSTROPHES: Final = re.compile("['’‘ʼ`´′]")
_WORD: Final = re.compile(r"[^\W_]+|/")
_LIGATURES: Final = str.maketrans({"œ": "oe", "æ": "ae"})


def words_of(text: str) -> list[str]:
    """Without case, accents, apostrophes or punctuation. A slash counts as a word."""
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold()
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return _WORD.findall(re.sub("/+", "/", bare.translate(_LIGATURES)))


def key_of(text: str) -> str:
    return "".join(words_of(text)).strip("/")


@cache
def phrases(topic: Topic) -> tuple[str, ...]:
    """Of every language at once, since a list does not say which it is in."""
    lists = (say(f"decklist-words-{topic}", language) for language in LANGUAGES)
    return tuple(phrase.strip() for listed in lists for phrase in listed.split(","))


def is_about(text: str, *topics: Topic) -> bool:
    return key_of(text) in _keys(topics)


def is_made_of(text: str, *topics: Topic) -> bool:
    """Whether it is one such phrase, or only such words: "Trick cards", "Traps & Fields"."""
    known = _keys(topics)
    found = [word for word in words_of(text) if word != "/"]
    rest = [word for word in found if word not in known]
    joined = len(rest) < len(found) and all(word in _keys(("and", "cards")) for word in rest)
    return joined or "".join(found) in known


@cache
def _keys(topics: tuple[Topic, ...]) -> frozenset[str]:
    return frozenset(key_of(phrase) for topic in topics for phrase in phrases(topic))
