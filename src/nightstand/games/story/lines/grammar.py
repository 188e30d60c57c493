"""One language's word lists for reading typed lines, from `server/story-grammar.ftl`."""

from functools import cache

from nightstand.locales import say


class WordList:
    """Lower-case words, and endings that stand for every longer word that has them."""

    def __init__(self, entries: list[str]) -> None:
        self._words = {entry for entry in entries if not entry.startswith("-")}
        self._endings = tuple(entry[1:] for entry in entries if entry.startswith("-"))

    def __contains__(self, word: str) -> bool:
        return word in self._words or word[2:].endswith(self._endings)

    def lists(self, word: str) -> bool:
        """Whether the word itself is listed, and not just its ending."""
        return word in self._words


class Grammar:
    """The lists by name. The English file says what each is for."""

    def __init__(self, language: str) -> None:
        def entries(name: str) -> list[str]:
            listed = (entry.strip() for entry in say(f"story-grammar-{name}", language).split(","))
            return [entry for entry in listed if entry != "-"]

        self.articles = dict(entry.split(">") for entry in entries("articles"))
        self.elisions = dict(entry.split(">") for entry in entries("elisions"))
        self.vowels = tuple(entries("vowels"))
        self.noun_first = entries("noun-place") == ["first"]
        self.pronoun_articles = set(entries("pronoun-articles"))
        self.complements = set(entries("complements"))
        self.adjectives = set(entries("adjectives"))
        self.clause_ends = set(entries("clause-ends"))
        self.subjects = set(entries("subjects"))
        self.relatives = set(entries("relatives"))
        self.after_subjects = set(entries("after-subjects"))
        self.not_verbs = set(entries("not-verbs"))
        self.abstract = set(entries("abstract"))
        self.namers = set(entries("namers"))
        self.place_words = set(entries("place-words"))
        self.small_words = WordList(entries("small-words"))
        self.verbs = WordList(entries("verbs"))
        self.infinitives = WordList(entries("infinitives"))
        self.wishes = [entry.split() for entry in entries("wishes")]
        self.searches = [entry.split() for entry in entries("searches")]

    def knows(self, word: str) -> bool:
        """Whether the word is one of the language's commonest, which is never a name."""
        return word in self.articles or self.small_words.lists(word) or self.verbs.lists(word)

    def is_verb(self, word: str) -> bool:
        """Whether the word looks like a conjugated verb."""
        return word in self.verbs and word not in self.not_verbs

    def is_content(self, word: str) -> bool:
        """Whether the word can be part of a noun phrase, after its article."""
        if word in self.adjectives or word in self.not_verbs:
            return True
        return word[:1].isalpha() and word not in self.articles and word not in self.small_words

    def refer_back(self, article: str, phrase: str) -> str:
        """The phrase as a later sentence says it: "a" and "red hat" give "the red hat"."""
        definite = self.articles[article]
        if phrase.lower().startswith(self.vowels):
            definite = self.elisions.get(definite, definite)
        return definite + ("" if definite.endswith("’") else " ") + phrase


@cache
def grammar(language: str) -> Grammar:
    """The lists of one language, read once."""
    return Grammar(language)
