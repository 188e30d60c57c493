"""Writes the typed judge's tables of hints: `python -m tools.word_hints [LANGUAGE ...]`.

Needs `numpy`, `wordfreq`, `safetensors`, `tokenizers<1` and `huggingface_hub`, and downloads two
models. A word earns points for a card by being one of its cues, or by being like one.
"""

import gzip
import re
import sys
import tomllib
from collections import Counter, defaultdict
from pathlib import Path
from typing import Final

import numpy as np

from nightstand.games.story.deck import CARDS
from nightstand.games.story.judge.hints import table_path
from nightstand.games.story.judge.lexicon import IGNORED, VAGUE, lexicon, split
from nightstand.locales import LANGUAGES, say
from tools.word_hints.encoder import ENGLISH, MULTILINGUAL, Matrix, embed
from tools.word_hints.vocabulary import families, family_of

# Points for a cue that only one card has.
_NAME: Final = 100
_SUBJECT: Final = 70
_SCENE: Final = 60
_DESCRIBED: Final = 40
_SHARING: Final = 0.35
"""A cue's points are divided by this power of the number of cards that have it."""
_LIKE: Final = 0.85
"""The share of a cue's points that a word can earn by likeness alone."""
_THEME: Final = 45
"""The most that a word earns by being like the picture as a whole."""
_LEAST_POINTS: Final = 10
_MOST_CARDS: Final = 8
"""For a word, besides those whose cue it is."""
_ALWAYS_LISTED: Final = 10_000
"""A common word is listed even with no points, so that it is not taken for a typo."""


def _cues(language: str) -> dict[str, dict[str, float]]:
    """Each card's cue words, and their points."""
    written = tomllib.loads(Path(__file__).with_name(f"cues-{language}.toml").read_text("utf-8"))
    cues = {}
    for card in CARDS:
        subject, scene = written[card].split("|")
        names = [name.strip() for name in say(f"story-word-{card}", language).split(",")]
        cues[card] = {
            **dict.fromkeys(_described(card, language), _DESCRIBED),
            **dict.fromkeys(scene.split(), _SCENE),
            **dict.fromkeys(subject.split(), _SUBJECT),
            **{name: _NAME for name in names if name.isalpha()},
        }
    cards_with = Counter(
        family for words in cues.values() for family in {family_of(language, w) for w in words}
    )
    return {
        card: {
            word: points / cards_with[family_of(language, word)] ** _SHARING
            for word, points in words.items()
        }
        for card, words in cues.items()
    }


def _described(card: str, language: str) -> list[str]:
    """The telling words of a card's spoken description."""
    words = re.findall(r"\w{3,}", say(f"story-card-{card}.picture", language).lower())
    return [
        word for word in words if not lexicon(language).exactly(*split(word)) & {IGNORED, VAGUE}
    ]


def _likeness(model: str, words: Matrix, texts: list[str], start: float, full: float) -> Matrix:
    """From 0 to 1 for each word and text, as their cosine goes from `start` to `full`.

    A model puts all the words that it barely knows close together. Taking away the mean of the
    vocabulary stops them from being like everything.
    """
    mean = words.mean(axis=0)
    left, right = (
        centred / np.linalg.norm(centred, axis=1, keepdims=True)
        for centred in (words - mean, embed(model, texts) - mean)
    )
    likeness: Matrix = np.clip((left @ right.T - start) / (full - start), 0, 1)
    return likeness


def _points_by_likeness(language: str, words: list[str]) -> Matrix:
    """A row for each word, and a column for each card."""
    model, start, full = (ENGLISH, 0.3, 0.7) if language == "en" else (MULTILINGUAL, 0.45, 0.9)
    vectors = embed(model, words)
    points = np.zeros((len(words), len(CARDS)), np.float32)
    # The multilingual model knows English best, so English cues serve every language.
    for source in dict.fromkeys([language, "en"]):
        cues = _cues(source)
        texts = sorted({word for of_card in cues.values() for word in of_card})
        likeness = _likeness(model, vectors, texts, start, full)
        for column, of_card in enumerate(cues.values()):
            earned = likeness[:, [texts.index(word) for word in of_card]] * [*of_card.values()]
            points[:, column] = np.maximum(points[:, column], _LIKE * earned.max(axis=1))
    themes = [", ".join(reversed(of_card)) for of_card in _cues("en").values()]
    themed = _THEME * _likeness(model, vectors, themes, 0.15, 0.5)
    # The weaker of the two reasons counts for half.
    points += themed - np.minimum(points, themed) / 2
    return points


def _table(language: str) -> dict[str, Counter[str]]:
    """Points by the stem that the judge will look up, which has lost its accents."""
    forms = families(language)
    liked = _points_by_likeness(language, [family[0] for family in forms.values()])
    cards = list(CARDS)
    by_family: dict[str, Counter[str]] = defaultdict(Counter)
    for rank, (family, row) in enumerate(zip(forms, liked, strict=True)):
        best = np.argsort(-row, kind="stable")[:_MOST_CARDS]
        points = Counter({cards[n]: int(row[n]) for n in best if row[n] >= _LEAST_POINTS})
        if points or rank < _ALWAYS_LISTED:
            by_family[family] = points
    for card, words in _cues(language).items():
        for word, worth in words.items():
            by_family[family_of(language, word)] |= Counter({card: int(worth)})
            forms.setdefault(family_of(language, word), []).append(word)
    table: dict[str, Counter[str]] = defaultdict(Counter)
    for family, points in by_family.items():
        for form in forms[family]:
            table[lexicon(language).stem("".join(split(form)))] |= points
    return table


def main() -> None:
    """Writes the table of each language named, or of all."""
    for language in sys.argv[1:] or LANGUAGES:
        lines = [
            " ".join([stem, *(f"{card} {worth}" for card, worth in points.most_common())])
            for stem, points in sorted(_table(language).items())
        ]
        packed = gzip.compress("\n".join(lines).encode(), mtime=0)
        table_path(language).write_bytes(packed)
        print(f"{language}: {len(lines):,} stems, {len(packed):,} bytes")


if __name__ == "__main__":
    main()
