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
    typer.echo(json.dumps(answer))


@contextmanager
def plain_refusals(as_json: bool = False, **also: object) -> Iterator[None]:
    """`also` are fields that the command's JSON has even on a refusal."""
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
