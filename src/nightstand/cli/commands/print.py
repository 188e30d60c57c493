"""`nightstand print`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from nightstand.cli.arguments import CardsOption, LanguageOption, write_file
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.locales import DEFAULT_LANGUAGE, render, say


def register(app: typer.Typer) -> None:
    """Adds `print` to the application."""
    app.command("print")(print_and_play)


def print_and_play(
    game: Annotated[str, typer.Argument(help="story, duel or bedtime.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", readable=False)],
    paper: Annotated[Literal["a4", "letter"], typer.Option(case_sensitive=False)] = "a4",
    deck: Annotated[
        str | None, typer.Option(metavar="NAME_OR_FILE", show_default="basic", help="A duel deck.")
    ] = None,
    cards: CardsOption = None,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="Pale pictures on white.")] = False,
    flip: Annotated[
        Literal["long", "short"], typer.Option(help="The edge on which sheets are turned.")
    ] = "long",
    offset_x: Annotated[float, typer.Option(metavar="MM", help="Move the backs right.")] = 0,
    offset_y: Annotated[float, typer.Option(metavar="MM", help="Move the backs down.")] = 0,
    language: LanguageOption = DEFAULT_LANGUAGE,
    as_json: JsonFlag = False,
) -> None:
    """Write a game's print-and-play sheets."""
    from nightstand.lab.files import card_set, deck_text
    from nightstand.printing.layout import Settings
    from nightstand.printing.sheets import print_game

    with plain_refusals(as_json):
        settings = Settings(paper, language, low_ink, flip, offset_x, offset_y)
        decklist = None if deck is None else deck_text(deck)
        printed = print_game(game, settings, decklist, card_set(game, cards))
        write_file(output, printed.pdf)
    warnings = [render(warning) for warning in printed.warnings]
    if as_json:
        print_json({"file": str(output), "warnings": warnings})
    else:
        for warning in warnings:
            typer.echo(warning, err=True)
        typer.echo(say("cli-written", path=str(output)))
