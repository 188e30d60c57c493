"""The lab's findings as one HTML file that needs nothing else."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nightstand.engine.saved import SavedGame
from nightstand.engine.schemas import Message
from nightstand.lab.schemas import Findings
from nightstand.locales import render, say


def report(
    found: Findings,
    example: Callable[[int, int], SavedGame],
    *,
    level: str,
    seed: str,
    planned: int,
    finished: bool,
    language: str,
) -> str:
    """Renders the findings as an HTML page. `example` gives a deck's game on a numbered deal."""

    def replay(deck: int, number: int) -> str:
        saved = msgspec.json.encode(example(deck, number))
        return f"data:application/json;base64,{b64encode(saved).decode()}"

    def named(name: str | Message) -> str:
        return name if isinstance(name, str) else render(name, language)

    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["named"] = named
    templates.globals["t"] = partial(_label, language)
    templates.globals["replay"] = replay
    return templates.get_template("report.html.jinja").render(
        found, level=level, seed=seed, planned=planned, finished=finished, language=language
    )


def _label(language: str, name: str, **params: str | int) -> str:
    return say(f"lab-report.{name}", language, **params)
