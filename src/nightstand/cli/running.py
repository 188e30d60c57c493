"""What the commands that play many games share: their flags, and the progress bar."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, Final

import typer

from nightstand.locales import say

QUIET_START_S: Final = 1
REDRAW_S: Final = 0.2
LOG_EVERY_S: Final = 5
INTERRUPTED: Final = 130

SeedOption = Annotated[str, typer.Option(metavar="S", help="Equal seeds give equal results.")]
WorkersOption = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to play in.", show_default="every core")
]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
]


@contextmanager
def progress_until_interrupted(total: int) -> Iterator[Callable[[int], None]]:
    """Shows a long run's progress on standard error. Ctrl-C ends only this block."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    # Drawn by hand: a drawing thread would be forked into the workers.
    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=console, auto_refresh=False
    )
    task = bar.add_task(say("cli-playing"), total=total)
    next_draw = time.monotonic() + QUIET_START_S

    def advance(games: int) -> None:
        nonlocal next_draw
        bar.advance(task, games)
        if time.monotonic() < next_draw:
            return
        if console.is_terminal:
            bar.start()
            bar.refresh()
        else:
            console.print(bar.get_renderable())
        next_draw = time.monotonic() + (REDRAW_S if console.is_terminal else LOG_EVERY_S)

    try:
        with suppress(KeyboardInterrupt):
            yield advance
            # The total may have been only a bound.
            bar.update(task, total=bar.tasks[0].completed)
    finally:
        if bar.live.is_started:
            bar.stop()


def exit_if_interrupted(played: int, wanted: int) -> None:
    """Says how far the run got and exits with 130, if it was cut short."""
    if played < wanted:
        typer.echo(say("cli-interrupted", played=played, wanted=wanted), err=True)
        raise typer.Exit(INTERRUPTED)
