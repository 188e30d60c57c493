"""The model-labelled answers under `answers/`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from nightstand.games.story.deck import CARDS
from nightstand.games.story.judge import EDITION, Told, is_right

FOLDER = Path(__file__).parent / "answers"


@dataclass(frozen=True)
class Labelled:
    """An answer, the cards of its story, and whether it is right."""

    answer: str
    kind: str
    right: bool
    told: Told
    others: list[Told]

    def misjudged(self, edition: int = EDITION) -> bool:
        """Whether this edition of the judge disagrees with the label."""
        return is_right(self.answer, self.told, self.others, edition) != self.right


def load(name: str) -> list[Labelled]:
    """Reads a set. Each `[story.card]` table has the card's `line` and `[kind, answer]` pairs."""
    answers = []
    for cards in tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")).values():
        story = [Told(CARDS[card], entry["line"]) for card, entry in cards.items()]
        for told in story:
            others = [other for other in story if other is not told]
            answers += [
                Labelled(answer, kind, label == "right", told, others)
                for label in ("right", "wrong")
                for kind, answer in cards[told.card.id][label]
            ]
    return answers
