"""`nightstand replay`."""

from pathlib import Path
from typing import Annotated

import typer

from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.engine.schemas import words
from nightstand.locales import say


def register(app: typer.Typer) -> None:
    """Adds `replay` to the application."""
    app.command()(replay)


def replay(
    file: Annotated[Path, typer.Argument(readable=False, help="A saved game.")],
    as_json: JsonFlag = False,
) -> None:
    """Play a saved game's inputs again, and check that it comes out the same."""
    from nightstand.engine.saved import is_public_part
    from nightstand.lab.files import saved_game
    from nightstand.lab.replays import review

    with plain_refusals(as_json, verified=False):
        saved = saved_game(file)
        answer = review(saved)
    if as_json:
        print_json(answer)
    else:
        unverified = "cli-replay-cut-short" if is_public_part(saved) else "cli-replay-other-rules"
        message = "cli-replay-verified" if answer["verified"] else unverified
        game = words(f"game-{answer['game']}")
        typer.echo(say(message, game=game, events=answer["events"]))
