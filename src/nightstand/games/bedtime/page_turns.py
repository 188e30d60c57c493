"""When each page of the night's story was told."""

from collections.abc import Iterable

from nightstand.engine.page_turns import Telling, TimedEvent


def telling(events: Iterable[TimedEvent]) -> Telling:
    """The pages of a night so far. The ending lasts until someone is tucked in."""
    turns: list[tuple[int, str | None]] = []
    for at, event in events:
        match event["type"]:
            case "story_began" | "told":
                turns.append((at, str(len(turns))))
            case "story_ended":
                # It comes with the last page's `told`.
                turns[-1] = (at, "end")
            case "tucked" | "lights_out":
                return Telling([*turns, (at, None)], ended=True)
    return Telling(turns, ended=False)
