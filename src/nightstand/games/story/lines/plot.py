"""Bots' lines that keep to the story: its hero, its goal, and what people have just typed.

All of that is worked out afresh from the cards already told in the same pile. So a line holds
nothing that Memory will not have shown by the time its card is turned.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Message, words
from nightstand.games.story.deck import Card
from nightstand.games.story.judge import Told
from nightstand.games.story.judge.lexicon import lexicon, split
from nightstand.games.story.lines.reader import Phrase, Reading, read_line
from nightstand.games.story.lines.wordings import phrase_for, role_of, tell, twists_for, wordings

FRESH_FOR: Final = 2
"""For how many cards after a typed line bots pick up its words."""


class Mention(NamedTuple):
    """Somebody or something in the story."""

    said: Message
    keys: frozenset[str]
    """Its main word and that word's meanings. Two mentions that share one are the same thing."""


@dataclass
class Plot:
    """What a pile's story is about so far."""

    hero: Mention | None = None
    goal: Message | None = None
    names: list[Mention] = field(default_factory=list)
    """Of the latest typed line, while it is fresh."""
    things: list[Mention] = field(default_factory=list)
    """Of the same line, the best last, without the hero and those already picked up."""

    def is_hero(self, mention: Mention) -> bool:
        """Whether this is the hero, by any word."""
        return self.hero is not None and bool(self.hero.keys & mention.keys)


def carry_on(card: Card, story: Sequence[Told], rng: SeededRng) -> Message:
    """A bot's line for `card`, after the cards of its pile."""
    plot, earlier = plot_of(story), [told.line for told in story]
    used = Counter(name for line in earlier if isinstance(line, dict) for name in _ids(line))

    def fresh(choices: list[str], **params: Message) -> Message:
        least = min(used[name] for name in choices)
        chosen = rng.pick([name for name in choices if used[name] == least])
        return {"id": chosen, "params": dict(params)}

    friend = next((name for name in plot.names[:1] if not plot.is_hero(name)), None)
    actor = friend or plot.hero
    last_kinds = [_lead_kind(line) for line in earlier[-2:]]
    if plot.things:
        lead = fresh(wordings("story-line-lead-topic-"), topic=plot.things[-1].said)
    elif friend:
        lead = fresh(wordings("story-line-lead-time-"))
    elif plot.hero and not plot.goal:
        quest = words(rng.pick(wordings("story-line-quest-")))
        lead = fresh(wordings("story-line-lead-start-"), goal=quest)
    elif plot.goal and "goal" not in last_kinds:
        lead = fresh(wordings("story-line-lead-goal-"), goal=plot.goal)
    elif plot.hero and last_kinds[-1] != "topic" and not plot.is_hero(_pictured(story[-1].card)):
        lead = fresh(wordings("story-line-lead-topic-"), topic=phrase_for(story[-1].card, "the"))
    else:
        return tell(card, story[-1].card if story else None, earlier, rng)
    link = fresh(
        wordings(f"story-line-meets-{role_of(card)}-"),
        hero=actor.said if actor else words("story-line-everyone"),
        scene=phrase_for(card, "scene"),
    )
    return words("story-line-carried", lead=lead, link=link, twist=fresh(twists_for(card)))


def plot_of(story: Sequence[Told]) -> Plot:
    """Follows a pile from its first card. The hero is the first character to be named or shown."""
    plot = Plot()
    for position, (card, line) in enumerate(story):
        if isinstance(line, str):
            _take_typed(plot, read_line(line), card, is_fresh=len(story) - position <= FRESH_FOR)
        elif line:
            _take_carried(plot, line)
        if not plot.hero and role_of(card) == "being":
            plot.hero = _pictured(card)
    plot.things = [thing for thing in plot.things if not plot.is_hero(thing)]
    return plot


def _take_typed(plot: Plot, reading: Reading, card: Card, *, is_fresh: bool) -> None:
    names = [_typed(name, reading.language) for name in reading.names]
    wish = reading.wish
    wisher = _typed(wish.subject, reading.language) if wish and wish.subject else None
    if not plot.hero:
        can_lead = wish and wish.subject and wish.subject.is_singular
        plot.hero = wisher if can_lead else next(iter(names), None)
    if wish and (wisher is None or plot.is_hero(wisher)):
        wanted = words("story-line-typed", text=wish.text, language=reading.language)
        plot.goal = words("story-line-find", topic=wanted) if wish.is_search else wanted
    plot.names = names if is_fresh else []
    things = sorted(reading.things, key=lambda thing: thing.is_object)
    plot.things = [_typed(thing, reading.language) for thing in things if is_fresh]
    if plot.names and role_of(card) == "being" and plot.hero in plot.names:
        # "Bob" told with the snail's picture is the snail, who should not think about the snail.
        plot.hero = plot.hero._replace(keys=plot.hero.keys | {card.id})


def _take_carried(plot: Plot, line: Message) -> None:
    lead = _part(line, "lead")
    if lead:
        plot.goal = _part(lead, "goal") or plot.goal
        plot.things = [thing for thing in plot.things if thing.said != _part(lead, "topic")]


def _typed(phrase: Phrase, language: str) -> Mention:
    noun = split(phrase.noun)
    keys = frozenset({" ".join(noun), *lexicon(language).meanings(*noun)})
    if phrase.is_proper:
        return Mention(words("story-line-name", text=phrase.text), keys)
    return Mention(words("story-line-typed", text=phrase.text, language=language), keys)


def _pictured(card: Card) -> Mention:
    return Mention(phrase_for(card, "the"), frozenset({card.id, *card.like}))


def _lead_kind(line: str | Message | None) -> str | None:
    """Whether a bot's line opened with the "goal" or with a "topic"."""
    lead = _part(line, "lead") if isinstance(line, dict) else None
    return next(iter(lead["params"]), None) if lead else None


def _part(line: Message, name: str) -> Message | None:
    part = line["params"].get(name)
    return part if isinstance(part, dict) else None


def _ids(line: Message) -> Iterator[str]:
    return (part["id"] for part in line["params"].values() if isinstance(part, dict))
