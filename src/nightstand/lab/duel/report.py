"""The lab's findings as one HTML file that needs nothing else."""

from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from nightstand.engine.schemas import Message
from nightstand.lab.schemas import Findings
from nightstand.locales import render, say


def report(found: Findings, *, level: str, seed: str, planned: int, language: str) -> str:
    """Renders the findings as an HTML page in this language."""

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
    return templates.get_template("report.html.jinja").render(
        found, level=level, seed=seed, planned=planned, language=language
    )


def _label(language: str, name: str, **params: str | int) -> str:
    return say(f"lab-report.{name}", language, **params)
