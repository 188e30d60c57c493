"""What every game's print-and-play box has: a rules sheet, printing advice, and its sheets."""

from collections.abc import Sequence

from nightstand.engine.schemas import Json, words
from nightstand.locales import say
from nightstand.printing.job import Job, Printed
from nightstand.printing.layout import Settings


def print_box(
    game: str, job: Job, settings: Settings, sheets: Sequence[Json], parts: Json
) -> Printed:
    """Makes the PDF. `parts` goes to the game's template, which adds boards after the sheets."""
    language = settings.language
    flip = words(f"print-flip-{settings.flip}")
    return job.run(
        game,
        {
            "title": say(f"game-{game}", language),
            "low_ink": settings.low_ink,
            "rules": _sections(say(f"print-rules-{game}", language)),
            "making": _sections(say(f"print-making-{game}", language, flip=flip)),
            "ruler": say("print-ruler", language),
            "credit": " ".join(
                say(credit, language) for credit in (f"print-credit-{game}", "print-art-credit")
            ),
            "sheets": sheets,
            **parts,
        },
    )


def labels(message_id: str, attributes: str, language: str) -> dict[str, str]:
    """The text of each of a message's attributes, which are named in one string."""
    return {name: say(f"{message_id}.{name}", language) for name in attributes.split()}


def _sections(text: str) -> list[Json]:
    """Splits a message at blank lines. Each section's first line is its heading."""
    sections = [section.splitlines() for section in text.split("\n\n")]
    return [{"heading": lines[0], "lines": lines[1:]} for lines in sections]
