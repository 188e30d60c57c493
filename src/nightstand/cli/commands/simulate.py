"""`nightstand simulate`."""

from typing import Annotated

import typer

from nightstand.cli.arguments import CardsOption, comma_list
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.cli.running import (
    SchedulerOption,
    SeedOption,
    WorkersOption,
    exit_if_interrupted,
    progress_until_interrupted,
)


def register(app: typer.Typer) -> None:
    """Adds `simulate` to the application."""
    app.command()(simulate)


def simulate(
    game: Annotated[str, typer.Argument(help="story, duel or bedtime.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many to play.")] = 100,
    seed: SeedOption = "0",
    bots: Annotated[
        str, typer.Option(metavar="A,B…", help="A level for each seat.")
    ] = "normal,normal",
    decks: Annotated[
        str, typer.Option(metavar="X,Y", help="Built-in decks or files.", show_default="basic")
    ] = "",
    cards: CardsOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Play bots against each other."""
    from nightstand.lab.files import lineup_from_files
    from nightstand.lab.simulation import run_simulation, summary
    from nightstand.lab.tally import Tally
    from nightstand.lab.workers import BatchRunner

    tally = Tally()
    with plain_refusals(as_json):
        lineup = lineup_from_files(game, comma_list(bots.lower()), None, comma_list(decks), cards)
        with progress_until_interrupted(games) as progress:
            run_simulation(lineup, games, seed, BatchRunner(workers, scheduler), tally, progress)
    answer = summary(lineup, tally)
    if as_json:
        print_json(answer)
    else:
        for name, value in answer.items():
            shown = " · ".join(map(str, value)) if isinstance(value, list) else value
            typer.echo(f"{name.replace('_', ' '):<20} {shown}")
    exit_if_interrupted(tally.games, games)
