"""The ways in which people write how many copies they mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Final

from nightstand.games.duel.decks.reading.vocabulary import key_of, phrases

FILLER: Final = " \t-–—:;,.=|"
_LONGEST_COUNT: Final = 40
_BRACKET: Final = re.compile(r"[(\[{]")
_NUMBER: Final = r"[-−]?\d+(?:[.,/-]\d+)?"
_GAP: Final = rf"[{re.escape(FILLER)})]*"


@dataclass(frozen=True, slots=True)
class Counted:
    """A line parted into a count and what should be a name."""

    text: str
    count: str = ""
    first: bool = False
    after: str = ""


def whole_number(count: str) -> int | None:
    """Reads `3`, `3.0`, `x3`, `3 copies` or `three`. Neither `2.5` nor `-1` is one."""
    if not count or len(count) > _LONGEST_COUNT:
        return None
    if scientific := re.fullmatch(r"(\d)(?:[.,]0+)?[eE]\+?0+", count):
        return int(scientific[1])
    found = _lone_count().fullmatch(count.strip(" \t'"))
    if not found:
        return _number_words().get(key_of(count))
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]0{1,2})?", _digits(found))
    return int(whole[1]) if whole else None


def count_guesses(text: str) -> Iterator[Counted]:
    """Each way to take a count off the line, likeliest first. A name may hold numbers itself."""
    if front := _count_in_front().match(text):
        rest = text[front.end() :]
        yield Counted(rest, _digits(front), first=True)
        if linked := re.match(r"(?:of|de)\s+|d['’]", rest, re.IGNORECASE):
            yield Counted(rest[linked.end() :], _digits(front), first=True)
        if before_x := re.match(r"(\d+)\s*(?=[xX])", text):
            yield Counted(text[before_x.end() :], before_x[1], first=True)
    outside = mask_brackets(text)
    for found in _count_behind().finditer(text):
        name = text[: found.start()].strip(FILLER)
        if name and (outside[found.start()] != "_" or found[0][0] in "([{"):
            yield Counted(name, _digits(found), after=text[found.end() :].strip(FILLER))
    word, _, rest = text.partition(" ")
    if rest and key_of(word) in _number_words():
        yield Counted(rest, word, first=True)


def mask_brackets(text: str) -> str:
    """Blanks out what stands in brackets, however deep, and keeps every position."""
    if not _BRACKET.search(text):
        return text
    depth, masked = 0, []
    for character in text:
        depth += character in "([{"
        masked.append("_" if depth else character)
        depth -= depth > 0 and character in ")]}"
    return "".join(masked)


def _digits(found: re.Match[str]) -> str:
    return next(group for group in found.groups() if group)


def _marked_count() -> str:
    """A number that says it is a count: `3x`, `x3`, `3*`, `(3)`, `3 copies`, `qty: 3`."""
    unit = "|".join(map(re.escape, phrases("copies")))
    label = "|".join(map(re.escape, phrases("count-column")))
    before = rf"(?:(?<![^\W\d])x|[×*]|\b(?:{label}) ?[:=.]?) ?({_NUMBER})(?: ?(?:{unit})\b)?"
    after = rf"({_NUMBER}) ?(?:(?:{unit})\b|[x×*])"
    return rf"[(\[{{] ?(?:{before}|{after}|({_NUMBER})) ?[)\]}}]|{before}|{after}"


@cache
def _lone_count() -> re.Pattern[str]:
    return re.compile(rf"{_marked_count()}|({_NUMBER})", re.IGNORECASE)


@cache
def _count_in_front() -> re.Pattern[str]:
    return re.compile(rf"(?>{_marked_count()}|({_NUMBER})){_GAP}(?=\S)", re.IGNORECASE)


@cache
def _count_behind() -> re.Pattern[str]:
    # Not the tail of a set code (DN1-045), though a lone digit may touch the name: Elf3, Elf-3.
    apart = rf"(?<![#\w-])({_NUMBER})|(?<=[^\W\d]{{3}})[-x]?(\d)$"
    return re.compile(rf"(?<![#\d])(?:{_marked_count()}|{apart})(?!\w)", re.IGNORECASE)


@cache
def _number_words() -> dict[str, int]:
    pairs = (phrase.rpartition(" ") for phrase in phrases("numbers"))
    return {key_of(word): int(number) for word, _, number in pairs}
