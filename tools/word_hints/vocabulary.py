"""A language's common words, in families that share a stem."""

from collections import defaultdict
from importlib import import_module
from typing import Final

import snowballstemmer

_STEMMERS: Final = {"en": "english", "fr": "french", "es": "spanish"}
_COMMONEST: Final = 40_000


def family_of(language: str, word: str) -> str:
    """The stem of a word that still has its accents."""
    return str(snowballstemmer.stemmer(_STEMMERS[language]).stemWord(word))


def families(language: str) -> dict[str, list[str]]:
    """Each stem's forms, the commonest first."""
    forms = defaultdict(list)
    for word in import_module("wordfreq").top_n_list(language, _COMMONEST):
        if word.isalpha() and len(word) > 2:
            forms[family_of(language, word)].append(word)
    return dict(forms)
