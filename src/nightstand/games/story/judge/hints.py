"""General knowledge of words: which pictures each one brings to mind, and how strongly.

`python -m tools.word_hints` writes the tables. Each line is a stem, then cards and their points.
"""

import gzip
from collections import Counter
from functools import cache
from pathlib import Path

from nightstand.games.story.judge.lexicon import DENIAL, IGNORED, VAGUE, Lexicon, lexicon, split
from nightstand.games.story.judge.reading import mend
from nightstand.locales import LANGUAGES


def table_path(language: str) -> Path:
    """Where a language's table is shipped."""
    return Path(__file__).with_name(f"hints-{language}.txt.gz")


@cache
def hint_table(language: str) -> dict[str, str]:
    """Each stem's line, left unparsed so that loading is quick. A language may have no table."""
    path = table_path(language)
    lines = gzip.decompress(path.read_bytes()).decode().splitlines() if path.exists() else []
    return dict(line.partition(" ")[::2] for line in lines)


def hinting_languages(answer: str) -> list[str]:
    """Those whose word lists and tables know the most of its words."""
    known = {
        language: sum(
            (word in lexicon(language).words)
            + (lexicon(language).stem(word) in hint_table(language))
            for word in split(answer)
        )
        for language in LANGUAGES
    }
    return [language for language in LANGUAGES if known[language] == max(known.values())]


def hints(answer: str, language: str) -> list[Counter[str]]:
    """For each telling word of the answer, its points for each card."""
    known, table = lexicon(language), hint_table(language)
    stems = (
        known.stem(word if known.stem(word) in table else mend(word, known, frozenset()))
        for word in _telling_words(answer, known)
    )
    return [_points(table.get(stem, "")) for stem in dict.fromkeys(stems)]


def _telling_words(answer: str, known: Lexicon) -> list[str]:
    """All but those that say nothing, and those that the answer denies."""
    words = split(answer)
    asks = answer.rstrip().endswith("?")
    return [
        word
        for at, word in enumerate(words)
        if not known.exactly(word) & {IGNORED}
        and known.exactly(word) != {VAGUE}
        and (asks or DENIAL not in known.exactly(*words[max(at - 2, 0) : at]))
    ]


def _points(line: str) -> Counter[str]:
    fields = line.split()
    return Counter(dict(zip(fields[::2], map(int, fields[1::2]), strict=True)))
