"""`nightstand deck`, and its `check`."""

from pathlib import Path
from typing import Annotated

import typer

from nightstand.cli.arguments import CardsOption
from nightstand.cli.commands.duel.search import search
from nightstand.cli.output import JsonFlag, print_json
from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.locales import render, say

FileArgument = Annotated[
    Path, typer.Argument(help="A decklist: text, CSV, TSV, XLSX, XLS, ODS or .cod.", readable=False)
]


def register(app: typer.Typer) -> None:
    """Adds `deck check` and `deck search` to the application."""
    deck = typer.Typer(help="Work with decklists for the duel.")
    deck.command()(check)
    deck.command()(search)
    app.add_typer(deck, name="deck")


def check(file: FileArgument, cards: CardsOption = None, as_json: JsonFlag = False) -> None:
    """Read a decklist and judge it. Exits with 1 if it is unreadable or illegal."""
    try:
        report = _report(file, cards)
    except BadInputError as error:
        report = _refusal_report(error)
    if as_json:
        print_json(report)
    else:
        _print(report)
    if not report["legal"]:
        raise typer.Exit(1)


def _report(file: Path, cards: Path | None) -> Json:
    from nightstand.games.duel.cards.pool import pool_for
    from nightstand.games.duel.cardsets import read_custom_content
    from nightstand.games.duel.decks import check_deck, read_file
    from nightstand.games.duel.decks.advice import advice_for

    pool = pool_for(read_custom_content(cards) if cards else None)
    deck = check_deck(read_file(file), pool)
    notes = deck.notes + ([] if deck.problems else advice_for(deck.cards, pool))
    return {
        "legal": not deck.problems,
        "name": deck.name,
        "total": sum(deck.cards.values()),
        "cards": {pool.name(card, "en"): count for card, count in deck.cards.items()},
        "problems": [{"line": each["line"], "message": each["message"]} for each in deck.problems],
        "notes": [{"line": each["line"], "message": each["message"]} for each in notes],
    }


def _refusal_report(error: BadInputError) -> Json:
    message = render(error.refusal.as_message())
    listed = [{"line": each["line"], "message": each["message"]} for each in error.problems]
    return {
        "legal": False,
        "name": "",
        "total": 0,
        "cards": {},
        "problems": listed or [{"line": None, "message": message}],
        "notes": [],
        "error": {**error.refusal.as_json(), "message": message},
    }


def _print(report: Json) -> None:
    for name, count in report["cards"].items():
        typer.echo(f"{count:>3} {name}")
    if report["cards"]:
        typer.echo()
    for note in report["notes"]:
        typer.echo(say("deck-check-note", text=note["message"]))
    for problem in report["problems"]:
        typer.secho(say("deck-check-problem", text=problem["message"]), fg="red", err=True)
    if report["legal"]:
        typer.secho(say("deck-check-legal", total=report["total"]), fg="green")
    elif "error" not in report:
        typer.echo(say("deck-check-illegal", count=len(report["problems"])), err=True)
