"""`nightstand lab`."""

from pathlib import Path
from typing import Annotated

import typer

from nightstand.cli.arguments import (
    CardsOption,
    LanguageOption,
    check_writable,
    comma_list,
    write_file,
)
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.cli.running import (
    SchedulerOption,
    SeedOption,
    WorkersOption,
    exit_if_interrupted,
    progress_until_interrupted,
)
from nightstand.engine.schemas import words
from nightstand.locales import DEFAULT_LANGUAGE, say


def register(app: typer.Typer) -> None:
    """Adds `lab` to the application."""
    app.command()(lab)


def lab(
    decks: Annotated[
        str, typer.Option(metavar="X,Y…", help="Built-in decks or files.", show_default="built-in")
    ] = "",
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.html", readable=False)
    ] = Path("balance.html"),
    games: Annotated[int, typer.Option(metavar="N", help="Games for each pairing.")] = 400,
    seed: SeedOption = "0",
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="Plays both sides.")] = "normal",
    cards: CardsOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
    as_json: JsonFlag = False,
) -> None:
    """Play duel decks against each other, and write a balance report."""
    from nightstand.games.duel.decks.ready import READY_DECKS
    from nightstand.lab.duel.findings import findings
    from nightstand.lab.duel.report import report
    from nightstand.lab.duel.study import Study
    from nightstand.lab.files import card_set, deck_text
    from nightstand.lab.workers import BatchRunner

    named = comma_list(decks) or list(READY_DECKS)
    with plain_refusals(as_json):
        texts = [deck_text(deck) for deck in named]
        study = Study(texts, bot.lower(), card_set("duel", cards))
        planned = games * len(study.lineups)
        check_writable(output)
        with progress_until_interrupted(planned) as progress:
            study.run(games, seed, BatchRunner(workers, scheduler), progress)
        names = [
            words(f"duel-deck-{text}") if text in READY_DECKS else Path(deck).stem
            for deck, text in zip(named, texts, strict=True)
        ]
        found = findings(study, names)
        page = report(found, level=study.level, seed=seed, planned=planned, language=language)
        write_file(output, page.encode(errors="replace"))
    if as_json:
        print_json({**found, "file": str(output)})
    else:
        typer.echo(say("cli-written", path=str(output)))
    exit_if_interrupted(found["games"], planned)
