"""From typed text to the things that it mentions, whatever its language and spelling."""

from collections.abc import Iterator
from typing import TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nightstand.games.story.judge.lexicon import (
    DENIAL,
    IGNORED,
    LONGEST_PHRASE,
    VAGUE,
    Lexicon,
    lexicon,
    split,
)
from nightstand.locales import LANGUAGES

Mention: TypeAlias = frozenset[str]
"""All that one word or phrase may mean, and its spellings, each after a `=`."""


def likely_languages(text: str) -> list[str]:
    """Those that know the most of its words. A short text often leaves a tie."""
    words = split(text)
    known = {
        language: sum(bool(lexicon(language).meanings(word)) for word in words)
        + sum(word in lexicon(language).words for word in words)
        for language in LANGUAGES
    }
    return [language for language in LANGUAGES if known[language] == max(known.values())]


def read(text: str, language: str, trusted: frozenset[str] = frozenset()) -> list[Mention]:
    """`trusted` words count as well spelled, and typos are mended towards them too."""
    known = lexicon(language)
    typed = _rejoin(split(text), known)
    words = [mend(word, known, trusted) for word in typed]
    # "Was it not the cat?" is a guess, and no denial.
    asks = text.rstrip().endswith("?")
    mentions: list[Mention] = []
    denied = False
    for span, meanings in _phrases(words, known):
        if DENIAL in meanings:
            denied = not asks
        elif meanings != {IGNORED}:
            spellings = [typed[span], words[span]]
            if meanings <= {VAGUE}:
                spellings.append([known.stem(word) for word in words[span]])
            mention = frozenset(meanings - {IGNORED}) | {f"={''.join(way)}" for way in spellings}
            if not denied and not any(share(mention, earlier) for earlier in mentions):
                mentions.append(mention)
            denied = False
    return mentions


def share(mention: Mention, other: Mention) -> bool:
    """Whether two mentions have a spelling or a meaning in common."""
    return bool(mention & other - {VAGUE})


def _rejoin(words: list[str], known: Lexicon) -> list[str]:
    """Makes one word of "jelly fish", but not of "is land"."""
    joined: list[str] = []
    for word in words:
        whole = "".join(joined[-1:]) + word
        if (
            joined
            and (known.meanings(whole) or known.sound(whole) in known.sounds.values())
            and IGNORED not in known.exactly(joined[-1]) | known.exactly(word)
            and not known.meanings(joined[-1], word)
        ):
            joined[-1] = whole
        else:
            joined.append(word)
    return joined


def mend(word: str, known: Lexicon, trusted: frozenset[str]) -> str:
    """The known or trusted word that a typo was meant to be, or else the word itself."""
    if word in trusted or word in known.words or known.meanings(word) or _borrowed(word, known):
        return word
    heard = known.sound(word)
    slips = 1 if len(word) < 8 else 2
    spellings = known.sounds | {other: known.sound(other) for other in trusted - known.words}
    near = process.extract(heard, spellings, scorer=OSA.distance, score_cutoff=slips, limit=None)
    likely = [
        (distance, IGNORED in known.exactly(other), OSA.distance(word, other), other)
        for _, distance, other in near
        if distance == 0 or _is_slip(word, other, slips)
    ]
    return min(likely)[-1] if likely else word


def _is_slip(typed: str, meant: str, slips: int) -> bool:
    """Short words lie close together, so one wrong letter in them makes another real word."""
    distance = OSA.distance(typed, meant)
    if distance == 1 and sorted(typed) == sorted(meant):
        return True
    if max(len(typed), len(meant)) < 5 or distance > slips + (len(typed) > 5):
        return False
    return typed[0] == meant[0] or (distance == 1 and len(meant) > 6)


def _phrases(words: list[str], known: Lexicon) -> Iterator[tuple[slice, set[str]]]:
    """The longest known phrase at each point, or else the single word."""
    start = 0
    while start < len(words):
        ends = range(min(start + LONGEST_PHRASE, len(words)), start, -1)
        end = next((end for end in ends if known.meanings(*words[start:end])), start + 1)
        yield slice(start, end), known.meanings(*words[start:end]) or _borrowed(words[start], known)
        start = end


def _borrowed(word: str, known: Lexicon) -> set[str]:
    """People at a table of several languages mix them."""
    if word in known.words:
        return set()
    return {meaning for language in LANGUAGES for meaning in lexicon(language).exactly(word)}
