"""Arguments that several commands take."""

import os
from pathlib import Path
from typing import Annotated, Literal

import typer

from nightstand.engine.refusal import BadInputError
from nightstand.locales import LANGUAGES, say

CardsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", readable=False, help="Your own card set.")
]


def _known_language(language: str) -> str:
    if language.lower() not in LANGUAGES:
        raise typer.BadParameter(say("cli-languages", known=", ".join(LANGUAGES)))
    return language.lower()


LanguageOption = Annotated[str, typer.Option(metavar="|".join(LANGUAGES), callback=_known_language)]


def comma_list(text: str) -> list[str]:
    """The items of a comma-separated argument."""
    return [part.strip() for part in text.split(",") if part.strip()]


def check_writable(path: Path) -> None:
    """Refuses a path that cannot be written, before a long run. It changes no file."""
    existed = os.path.lexists(path)
    write_file(path, b"", mode="ab")
    if not existed:
        path.unlink()


def write_file(path: Path, contents: bytes, mode: Literal["wb", "ab"] = "wb") -> None:
    """Writes a file. Raises `BadInputError` with the cause."""
    try:
        with path.open(mode) as file:
            file.write(contents)
    except OSError as error:
        raise BadInputError("cli-cannot-write", path=str(path), cause=str(error.strerror)) from None
