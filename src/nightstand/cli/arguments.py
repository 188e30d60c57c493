"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from nightstand.engine.refusal import BadInputError

CardsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", readable=False, help="Your own card set.")
]


def comma_list(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def read_at_most(path: Path, limit: int) -> bytes:
    """One byte past the limit, so that the reader can tell a file that is too big."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise BadInputError("cli-cannot-read", path=str(path), cause=str(error.strerror)) from None


def write_file(path: Path, contents: bytes) -> None:
    try:
        path.write_bytes(contents)
    except OSError as error:
        raise BadInputError("cli-cannot-write", path=str(path), cause=str(error.strerror)) from None
