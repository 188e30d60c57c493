"""When each page of a story was told: from its card's landing until the next card's."""

from collections.abc import Iterable
from typing import Final

from nightstand.engine.page_turns import Telling, TimedEvent

LAST_WORDS_MS: Final = 1500
"""A teller finishes their sentence after the time is up."""


def telling(events: Iterable[TimedEvent]) -> Telling:
    """The pages of a round so far. A pause belongs to none."""
    turns: list[tuple[int, str | None]] = []
    page = None
    for at, event in events:
        match event["type"]:
            case "played":
                page = f"{event['card']['pile']}-{event['card']['position']}"
                turns.append((at, page))
            case "paused":
                turns.append((at, None))
            case "resumed":
                turns.append((at, page))
            case "time_up" | "cards_out":
                return Telling([*turns, (at + LAST_WORDS_MS, None)], ended=True)
    return Telling(turns, ended=False)
