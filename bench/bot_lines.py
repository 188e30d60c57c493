"""How often a Story Box bot picks up the words of the typed line before its own.

The typed lines are in `bot_lines.toml`. No rule for picking up words was made from them.
"""

import argparse
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Final, NamedTuple

from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Message
from nightstand.games.story.deck import CARDS
from nightstand.games.story.judge import Told
from nightstand.games.story.judge.lexicon import split
from nightstand.games.story.lines import carry_on
from nightstand.locales import render

STORIES: Final = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


class Exchange(NamedTuple):
    """A typed line, and the bot's line straight after it."""

    typed: str
    reply: Message

    @property
    def picks_up(self) -> bool:
        """Whether the reply quotes a name, thing or wish of this very line."""
        return any(split(text)[-1] in split(self.typed) for text in _quoted(self.reply))

    @property
    def keeps_to_the_story(self) -> bool:
        """Whether it picks up a word, or else carries the hero or the goal on."""
        return self.picks_up or "lead" in self.reply["params"]


def exchanges(language: str) -> Iterator[Exchange]:
    """Tells each story again, with a bot playing a card after every typed line."""
    for name, cards in STORIES[language].items():
        rng, story = SeededRng(name), list[Told]()
        unplayed = [card for card in CARDS.values() if card.id not in cards]
        rng.shuffle(unplayed)
        for (card, typed), own in zip(cards.items(), unplayed, strict=False):
            story.append(Told(CARDS[card], typed))
            reply = carry_on(own, story, rng)
            story.append(Told(own, reply))
            yield Exchange(typed, reply)


def _quoted(message: Message) -> Iterator[str]:
    for name, value in message["params"].items():
        if isinstance(value, dict):
            yield from _quoted(value)
        elif name == "text":
            yield str(value)


def main() -> None:
    """Prints the shares as a table, and with `--read` every exchange."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--read", action="store_true", help="print every line and its reply")
    read = parser.parse_args().read
    rows = [
        "| Language | Typed lines | Picks up its words | That, or hero or goal |",
        "|---" * 4 + "|",
    ]
    for language in STORIES:
        told = list(exchanges(language))
        for one in told if read else ():
            print(f"{one.typed}\n  {'+' if one.picks_up else ' '} {render(one.reply, language)}")
        picked, kept = (
            sum(one.picks_up for one in told),
            sum(one.keeps_to_the_story for one in told),
        )
        rows.append(f"| {language} | {len(told)} | {picked} | {kept} |")
    print("\n".join(rows))


if __name__ == "__main__":
    main()
