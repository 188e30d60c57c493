"""Finds the names, things and wish in a line that a person typed.

It goes by word lists and capitals. Where it is unsure it finds nothing, since a bot that ignores
a word reads better than one that misuses it.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from nightstand.games.story.deck import CARDS
from nightstand.games.story.judge.lexicon import lexicon, split
from nightstand.games.story.judge.reading import likely_languages
from nightstand.games.story.lines.grammar import grammar
from nightstand.locales import LANGUAGES

MOST_PHRASE_WORDS: Final = 3
MOST_WISH_WORDS: Final = 8
LONGEST_PHRASE: Final = 48

# Words, and any other mark except an apostrophe, which only parts two words.
_TOKEN = re.compile(r"(?:Mrs?|Ms|Dr|Sra?)\.|[^\W\d_]+(?:-[^\W\d_]+)*|[^\s'’]")
_SENTENCE_STARTS = frozenset(["", *'.!?…:"“«¡¿—-('])


class Phrase(NamedTuple):
    """A name or a thing as a later line would say it, and the tokens that it came from."""

    text: str
    start: int
    end: int
    noun: str
    """Its main word."""
    is_proper: bool = False
    """Whether it is somebody's or somewhere's name, which reads the same in every language."""
    is_name: bool = False
    """Whether it names a character."""
    is_singular: bool = True
    is_object: bool = False
    """Whether it comes straight after a verb, as what a line is about mostly does."""


class Wish(NamedTuple):
    """What somebody wants: an infinitive, or with `is_search` a thing to find."""

    subject: Phrase | None
    """None for "he", "she" or an unspoken subject."""
    text: str
    is_search: bool


class Reading(NamedTuple):
    """All that was found in one line, in the line's order."""

    language: str
    names: tuple[Phrase, ...]
    things: tuple[Phrase, ...]
    wish: Wish | None


@lru_cache(maxsize=1024)
def read_line(text: str) -> Reading:
    """Reads a line in whichever language has the most of its common words.

    "Zoe lost a red hat" has the name "Zoe", the thing "the red hat", and a search for it.
    """
    text = unicodedata.normalize("NFC", text.lower() if text.isupper() else text)
    words = [token.lower() for token in _TOKEN.findall(text)]
    likely = likely_languages(text)
    language = max(LANGUAGES, key=lambda one: (sum(map(grammar(one).knows, words)), one in likely))
    line = _Line(text, language)
    phrases = [phrase for phrase in line.phrases() if len(phrase.text) <= LONGEST_PHRASE]
    names = tuple(phrase for phrase in phrases if phrase.is_name)
    things = tuple(one for one in phrases if not one.is_name and not line.describes(one, names))
    return Reading(language, names, things, line.wish(phrases))


class _Line:
    """A line as tokens. A position past either end holds the empty word."""

    def __init__(self, text: str, language: str) -> None:
        self.text = text
        self.tokens = list(_TOKEN.finditer(text))
        self.grammar = grammar(language)
        self.lexicon = lexicon(language)

    def phrases(self) -> Iterator[Phrase]:
        """Each name and thing."""
        at = 0
        while at < len(self.tokens):
            phrase = self._thing(at) if self._word(at) in self.grammar.articles else self._name(at)
            if phrase:
                yield phrase
            at = phrase.end if phrase else at + 1

    def describes(self, thing: Phrase, names: tuple[Phrase, ...]) -> bool:
        """Whether the thing is a named character again: "Bob the snail", "a snail called Bob"."""
        return any(
            thing.start == name.end or 0 <= name.start - thing.end <= self._naming_words(name.start)
            for name in names
        )

    def wish(self, phrases: list[Phrase]) -> Wish | None:
        """The first wish or search whose subject is clear."""
        for at in range(len(self.tokens)):
            before = at - (self._word(at - 1) in self.grammar.relatives)
            subject = next((phrase for phrase in phrases if phrase.end == before), None)
            unspoken = at == 0 and self.grammar.noun_first
            if not (subject or unspoken or self._word(before - 1) in self.grammar.subjects):
                continue
            if (start := self._after(at, self.grammar.wishes)) and (text := self._clause(start)):
                return Wish(subject, text, is_search=False)
            start = self._after(at, self.grammar.searches)
            if sought := next((one for one in phrases if start and one.start == start), None):
                return Wish(subject, sought.text, is_search=True)
        return None

    def _word(self, at: int) -> str:
        return self.tokens[at][0].lower() if 0 <= at < len(self.tokens) else ""

    def _span(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start() : self.tokens[end - 1].end()].replace("'", "’")

    def _is_capital(self, at: int) -> bool:
        word = self._word(at)
        if len(word) < 2 or self.grammar.knows(word) or word in self.grammar.abstract:
            return False
        typed = self.tokens[at][0]
        return typed[0].isupper() and not typed.isupper()

    def _naming_words(self, name_at: int) -> int:
        """How many words may part a name from what it names, as "who was called" does."""
        return 4 if self._word(name_at - 1) in self.grammar.namers else 0

    def _after(self, at: int, verbs: list[list[str]]) -> int | None:
        """Where the line goes on, if one of these verbs starts here."""
        for verb in verbs:
            if all(self._word(at + n) == word for n, word in enumerate(verb)):
                return at + len(verb)
        return None

    def _clause(self, start: int) -> str | None:
        """The infinitive that starts here, up to the end of its clause."""
        if self.grammar.noun_first and self._word(start) not in self.grammar.infinitives:
            return None
        end = start
        while self._word(end)[:1].isalpha() and self._word(end) not in self.grammar.clause_ends:
            end += 1
        if not 0 < end - start <= MOST_WISH_WORDS or not self.grammar.is_content(
            self._word(end - 1)
        ):
            return None
        clause = self._span(start, end)
        return clause if len(clause) <= LONGEST_PHRASE else None

    def _name(self, start: int) -> Phrase | None:
        before = self._word(start - 1)
        end = start
        while self._is_capital(end):
            end += 1
        if end == start or end - start > MOST_PHRASE_WORDS or before in self.grammar.articles:
            return None
        if before in _SENTENCE_STARTS and not self._opens_with_a_name(start, end):
            return None
        text, is_name = self._span(start, end), before not in self.grammar.place_words
        return Phrase(text, start, end, self._word(end - 1), is_proper=True, is_name=is_name)

    def _opens_with_a_name(self, start: int, end: int) -> bool:
        """Any word has a capital at the start of a sentence, so a name must act as a subject."""
        word, following = self._word(start), self._word(end)
        if word in self.grammar.small_words and word.endswith(("ly", "mente")) and len(word) > 5:
            return False
        if end - start > 1:
            return True
        if self.lexicon.meanings(*split(word)):
            return False
        return self.grammar.is_verb(following) or following in self.grammar.after_subjects

    def _thing(self, at: int) -> Phrase | None:
        start = at + 1
        end = self._noun_first(start) if self.grammar.noun_first else self._noun_last(start)
        if end is None or self._word(end - 1) in self.grammar.abstract:
            return None
        noun, second = self._word(end - 1), self._word(end + 1)
        if self._word(end) in self.grammar.complements and self.grammar.is_content(second):
            ends_there = self.grammar.noun_first or not self.grammar.is_content(self._word(end + 2))
            is_noun = second not in self.grammar.adjectives and not self._is_infinitive(second)
            end += 2 * (ends_there and is_noun)
        text = self.grammar.refer_back(self._word(at), self._span(start, end))
        is_plural = (self._word(at) if self.grammar.noun_first else noun).endswith(("s", "x"))
        is_object = self.grammar.is_verb(self._word(at - 1))
        return Phrase(text, at, end, noun, is_singular=not is_plural, is_object=is_object)

    def _is_infinitive(self, word: str) -> bool:
        return word in self.grammar.infinitives and word not in self.grammar.not_verbs

    def _noun_first(self, start: int) -> int | None:
        """The end of a French or Spanish noun, after any adjectives that go before it."""
        at = start
        while self._word(at) in self.grammar.adjectives:
            at += 1
        noun = self._word(at)
        if not self.grammar.is_content(noun) or self.grammar.verbs.lists(noun):
            return None
        if at == start and self._word(start - 1) in self.grammar.pronoun_articles:
            before = self._word(start - 2)
            is_verb = self.grammar.is_verb(noun) or self._is_infinitive(noun)
            is_pictured = self.lexicon.exactly(*split(noun)) & CARDS.keys()
            after_subject = before in self.grammar.subjects or before in self.grammar.after_subjects
            if (is_verb and not is_pictured) or (
                after_subject and before not in self.grammar.clause_ends
            ):
                return None
        return at + 1

    def _noun_last(self, start: int) -> int | None:
        """The end of an English noun phrase, which runs until a verb or a small word."""
        end, has_noun = start, False
        while self.grammar.is_content(word := self._word(end)):
            is_adjective = word in self.grammar.adjectives or self.grammar.is_verb(word)
            if has_noun and (is_adjective or self._is_present_tense(start, end)):
                break
            if self.grammar.verbs.lists(word):
                return None
            end, has_noun = end + 1, not is_adjective
            if has_noun and word.endswith("s") and not word.endswith(("ss", "us")):
                following = self._word(end)
                if self.grammar.is_content(following) and not self.grammar.is_verb(following):
                    return None  # Perhaps "the sharks birthday", with no apostrophe.
                break
        return end if has_noun and end - start <= MOST_PHRASE_WORDS else None

    def _is_present_tense(self, start: int, at: int) -> bool:
        """Tells "a dog barks" and "the dog eats a bone" from "the magic beans"."""
        word = self._word(at)
        if not word.endswith("s") or word.endswith(("ss", "us")):
            return False
        return self._word(start - 1) in ("a", "an") or self._word(at + 1) in self.grammar.articles
