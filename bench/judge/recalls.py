"""Sets of fair recalls, with one answer or a list of them for each card and no told lines."""

import tomllib
from dataclasses import dataclass
from typing import Final

from bench.judge.labelled import FOLDER, Labelled
from nightstand.engine.rng import SeededRng
from nightstand.games.story.deck import CARDS
from nightstand.games.story.judge import Told

STORY_LENGTH: Final = 20


@dataclass(frozen=True)
class Recall:
    """One answer, in a story drawn for it."""

    answer: str
    story: list[Told]
    """The card that it is meant for comes first."""

    def given_for(self, told: Told) -> Labelled:
        """The answer as given when this card of the story is next."""
        others = [other for other in self.story if other is not told]
        return Labelled(self.answer, "recall", told is self.story[0], told, others)


def holds_recalls(name: str) -> bool:
    """Whether a set is of this kind, rather than whole stories."""
    return not any(isinstance(entry, dict) for entry in _entries(name).values())


def load_recalls(name: str) -> list[Recall]:
    """Each answer gets a story of its own, which is the same on every run."""
    recalls = []
    for card, answers in _entries(name).items():
        for answer in answers if isinstance(answers, list) else [answers]:
            others = [other for other in CARDS if other != card]
            SeededRng(f"{card}:{answer}").shuffle(others)
            story = [Told(CARDS[told], None) for told in [card, *others[: STORY_LENGTH - 1]]]
            recalls.append(Recall(answer, story))
    return recalls


def _entries(name: str) -> dict[str, str | list[str]]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8"))
