"""`nightstand lab`."""

from functools import partial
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
    INTERRUPTED,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    exit_if_interrupted,
    progress_until_interrupted,
)
from nightstand.locales import DEFAULT_LANGUAGE, say


def register(app: typer.Typer) -> None:
    """Adds `lab` to the application."""
    app.command()(lab)


def lab(
    decks: Annotated[
        str, typer.Option(metavar="X,Y…", help="Built-in decks or files.", show_default="starters")
    ] = "",
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.html", readable=False)
    ] = Path("balance.html"),
    games: Annotated[int, typer.Option(metavar="N", help="Games for each pairing.")] = 400,
    seed: SeedOption = "0",
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="Plays both sides.")] = "normal",
    cards: CardsOption = None,
    compare: Annotated[
        Path | None,
        typer.Option(metavar="FILE", readable=False, help="An earlier version of --cards."),
    ] = None,
    card_games: Annotated[
        int | None,
        typer.Option(metavar="N", help="Most paired deals for a card.", show_default="--games"),
    ] = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    language: LanguageOption = DEFAULT_LANGUAGE,
    as_json: JsonFlag = False,
) -> None:
    """Play duel decks against each other, and write a balance report."""
    from nightstand.games.duel.cards.pool import pool_for
    from nightstand.games.duel.decks.ready import READY_DECKS
    from nightstand.lab.duel.balance import BalanceRun, default_decks, ready_deck
    from nightstand.lab.duel.report import report
    from nightstand.lab.files import card_set, deck_text
    from nightstand.lab.workers import BatchRunner

    with plain_refusals(as_json):
        texts = [(Path(deck).stem, deck_text(deck)) for deck in comma_list(decks)]
        named = [ready_deck(text) if text in READY_DECKS else (name, text) for name, text in texts]
        own_cards = card_set("duel", cards)
        before = pool_for(card_set("duel", compare)) if compare else None
        run = BalanceRun(
            named or default_decks(pool_for(own_cards), before),
            games=games,
            card_games=games if card_games is None else card_games,
            seed=seed,
            level=bot.lower(),
            custom_content=own_cards,
            before=before,
        )
        check_writable(output)
        with progress_until_interrupted(run.most_steps) as progress:
            run.run(BatchRunner(workers, scheduler), progress)
        found = run.findings(language)
        page = report(
            found,
            partial(run.example, language),
            level=bot.lower(),
            seed=seed,
            planned=run.matchup_games,
            finished=run.finished,
            language=language,
        )
        write_file(output, page.encode(errors="replace"))
    if as_json:
        print_json({**found, "file": str(output)})
    else:
        typer.echo(say("cli-written", path=str(output)))
    exit_if_interrupted(found["games"], run.matchup_games)
    if not run.finished:
        typer.echo(say("lab-report.partial-cards"), err=True)
        raise typer.Exit(INTERRUPTED)
