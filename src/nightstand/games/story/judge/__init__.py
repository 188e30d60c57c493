"""Whether a typed answer recalls a card, or the line that was told with it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple, cast

from nightstand.engine.schemas import Message
from nightstand.games.story.deck import CARDS, Card
from nightstand.games.story.judge.evidence import ENOUGH, Candidate
from nightstand.games.story.judge.hints import hinting_languages, hints
from nightstand.games.story.judge.lexicon import split
from nightstand.games.story.judge.reading import Mention, likely_languages, read
from nightstand.locales import LANGUAGES, render

EDITION: Final = 2
"""A round keeps the edition that it began with, so its verdicts replay. The first has no hints."""

# Players may have forgotten which cards were played, but seldom describe one that was not.
_UNPLAYED_HANDICAP = 50
# By the number of telling words: the hints' points that a card needs, and its lead over the rest
# of the deck and of the story. A longer answer hints at more cards by chance, so it may trail.
_NEEDED = {1: (60, 15, 0), 2: (40, -60, -15), 3: (30, -80, -30)}
_STRAY_NAME = 60
# A word names one card from this many points, and has nothing to do with one below that many.
_NAMES, _EXPLAINS = 70, 25


class Told(NamedTuple):
    """A card of the story, with the line that was told with it."""

    card: Card
    line: str | Message | None


def is_right(answer: str, told: Told, others: Iterable[Told], edition: int = EDITION) -> bool:
    """`others` is the rest of the story: an answer that fits one of them better is wrong."""
    if _quotes(answer, told):
        return True
    story = [told, *others]
    if any(_is_right_in(language, answer, story) for language in likely_languages(answer)):
        return True
    languages = hinting_languages(answer) if edition > 1 else []
    return any(_is_hinted_in(language, answer, story) for language in languages)


def _quotes(answer: str, told: Told) -> bool:
    """The very line or title is right, even if the judge knows none of its words."""
    words = split(answer)
    return bool(words) and any(
        split(_text(part, language)) == words
        for part in (told.line, told.card.title)
        for language in LANGUAGES
    )


def _is_right_in(language: str, answer: str, story: list[Told]) -> bool:
    mentions = _read_answer(language, answer, story)
    target, *rivals = _candidates(story, language)
    points, strays = target.points(mentions), target.stray_subjects(mentions)
    named = target.is_named(mentions)
    if strays > 1 or (not named and points - target.doubt(mentions) < ENOUGH):
        return False
    played = {told.card.id for told in story}
    unplayed = [Candidate(card) for card in CARDS.values() if card.id not in played]
    best_other = max(
        [rival.points(mentions) for rival in rivals]
        + [rival.points(mentions) - _UNPLAYED_HANDICAP for rival in unplayed]
    )
    # A tie with the subject named is two pictures of one thing, unless the answer hedges.
    return points > best_other or (points == best_other and named and not strays)


def _is_hinted_in(language: str, answer: str, story: list[Told]) -> bool:
    """Whether the answer describes the picture in other words, and no other one much better."""
    mentions, words = _read_answer(language, answer, story), hints(answer, language)
    target, *rivals = _candidates(story, language)
    if target.is_named(mentions) and target.stray_subjects(mentions):
        return False  # A list of guesses.
    card, hinted = target.card.id, sum(words, Counter[str]())
    # "Elephant" is another card's subject, but no stray word for the mammoth.
    unexplained = sum(
        word[card] < _EXPLAINS and max([0, *word.values()]) >= _NAMES for word in words
    )
    strays = min(unexplained, target.stray_subjects(mentions))
    enough, lead, story_lead = _NEEDED[min(max(len(words), 1), len(_NEEDED))]
    best_in_deck = max(hinted[other] for other in CARDS if other != card)
    if hinted[card] - strays * _STRAY_NAME < enough or hinted[card] - best_in_deck < lead:
        return False
    own, *others = (hinted[one.card.id] + one.points(mentions) // 2 for one in [target, *rivals])
    return own >= max(others, default=0) + story_lead


def _read_answer(language: str, answer: str, story: list[Told]) -> list[Mention]:
    texts = " ".join(f"{_text(line, language)} {_own_title(card)}" for card, line in story)
    return read(answer, language, trusted=frozenset(split(texts)))


def _candidates(story: list[Told], language: str) -> list[Candidate]:
    lines = [_meanings(_text(told.line, language)) for told in story]
    own_parts = [_meanings(_own_words(told.line, language)) for told in story]
    counts = Counter(
        meaning
        for told, own in zip(story, own_parts, strict=True)
        for meaning in own | told.card.meanings
    )
    repeated = frozenset(meaning for meaning, count in counts.items() if count > 1)
    return [
        Candidate(told.card, _mentions(_own_title(told.card)), line, repeated | (line - own))
        for told, line, own in zip(story, lines, own_parts, strict=True)
    ]


def _own_words(line: str | Message | None, language: str) -> str:
    """A line without what a bot carried on from earlier ones.

    A word that a bot repeats still recalls the line that it came from, and not the bot's.
    """
    match line:
        case {"params": {"lead": _, "link": {"params": {"scene": scene}}, "twist": twist}}:
            return " ".join(_text(cast("Message", part), language) for part in (scene, twist))
    return _text(line, language)


def _meanings(text: str) -> frozenset[str]:
    return frozenset[str]().union(*_mentions(text))


def _own_title(card: Card) -> str:
    return card.title if isinstance(card.title, str) else ""


def _text(told: str | Message | None, language: str) -> str:
    return render(told, language) if isinstance(told, dict) else told or ""


@lru_cache(maxsize=2048)
def _mentions(text: str) -> list[Mention]:
    return [mention for language in likely_languages(text) for mention in read(text, language)]
