"""How every command answers: plain words or one JSON object, and exit 1 on a refusal."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, Any

import typer

from nightstand.engine.refusal import BadInputError, RefusedError
from nightstand.locales import render

JsonFlag = Annotated[bool, typer.Option("--json", help="Answer with one JSON object.")]


def print_json(answer: Mapping[str, Any]) -> None:
    """Prints the answer as one line of JSON."""
    typer.echo(json.dumps(answer))


@contextmanager
def plain_refusals(as_json: bool = False, **also: object) -> Iterator[None]:
    """Prints a refusal as words or as JSON, and exits with 1. `also` is added to the JSON."""
    try:
        yield
    except RefusedError as error:
        message = render(error.refusal.as_message())
        problems = list(error.problems) if isinstance(error, BadInputError) else []
        if as_json:
            body = {**error.refusal.as_json(), "message": message}
            print_json({**also, "error": body, **({"problems": problems} if problems else {})})
        else:
            typer.echo(message, err=True)
            for problem in problems:
                typer.echo(f"  {problem['message']}", err=True)
        raise typer.Exit(1) from None
