"""`nightstand deck search`."""

from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from nightstand.cli.arguments import CardsOption, check_writable, comma_list, write_file
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.cli.running import (
    INTERRUPTED,
    SchedulerOption,
    SeedOption,
    WorkersOption,
    progress_until_interrupted,
)
from nightstand.engine.refusal import BadInputError
from nightstand.locales import say

if TYPE_CHECKING:
    from nightstand.games.duel.cards.pool import Pool
    from nightstand.lab.duel.search.search import DeckSearch, Found
    from nightstand.lab.workers import BatchRunner

GAMES_AFTER_CTRL_C: Final = 100


class Aim(StrEnum):
    """The names of the objectives."""

    WIN = "win"
    FAST = "fast"
    EMPTY = "empty"
    STALL = "stall"


def search(
    size: Annotated[
        int | None, typer.Option(metavar="N", help="Cards in the deck.", show_default="40")
    ] = None,
    against: Annotated[
        str, typer.Option(metavar="X,Y…", help="Built-in decks or files.", show_default="built-in")
    ] = "",
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", readable=False, help="Write a decklist."),
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", help="Games to search with.")] = 8000,
    objective: Annotated[
        Aim, typer.Option(help="Any win, one before turn 7, or one by an empty deck.")
    ] = Aim.WIN,
    start: Annotated[str, typer.Option(metavar="DECK", help="Begin from this deck.")] = "",
    ban: Annotated[str, typer.Option(metavar="A,B…", help="Cards to leave out.")] = "",
    bot: Annotated[str, typer.Option(metavar="LEVEL", help="Plays both sides.")] = "normal",
    seed: SeedOption = "0",
    cards: CardsOption = None,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the strongest deck against a field. Ctrl-C keeps the best so far."""
    from nightstand.games.duel.cards.pool import pool_for
    from nightstand.games.duel.decks.export import deck_text as decklist
    from nightstand.games.duel.decks.ready import READY_DECKS
    from nightstand.lab.duel.search.objectives import OBJECTIVES
    from nightstand.lab.duel.search.search import DEFAULT_SIZE, DeckSearch, field_of
    from nightstand.lab.files import card_set, deck_text
    from nightstand.lab.workers import BatchRunner

    opponents = comma_list(against)
    with plain_refusals(as_json):
        own_cards = card_set("duel", cards)
        pool = pool_for(own_cards)
        first = field_of([deck_text(start)], own_cards).opponents[0] if start else None
        if size is None:
            size = sum(first.values()) if first else DEFAULT_SIZE
        searching = DeckSearch(
            field_of([deck_text(deck) for deck in opponents], own_cards, bot.lower()),
            size=size,
            objective=OBJECTIVES[objective],
            games=games,
            seed=seed,
            start=first,
            banned=[_card_named(name, pool) for name in comma_list(ban)],
        )
        if output:
            check_writable(output)
        finished = _run(searching, BatchRunner(workers, scheduler))
        found = searching.found()
        text = decklist("", found.cards, pool)
        if output:
            write_file(output, text.encode(errors="replace"))
    rates = list(zip(opponents or READY_DECKS, found.against, strict=True))
    if as_json:
        print_json(
            {
                "cards": {pool.name(card): count for card, count in found.cards.items()},
                "win_rate": found.win_rate["value"] if found.games else None,
                "interval": [found.win_rate["low"], found.win_rate["high"]],
                "objective_rate": found.rate["value"] if found.games else None,
                "against": {name: rate["value"] for name, rate in rates},
                "games": found.games,
            }
        )
    else:
        typer.echo(text)
        _print_rates(found, objective)
        for name, rate in rates if found.games >= len(rates) else ():
            typer.echo(f"{rate['value']:>6.0%} {name}")
        if output:
            typer.echo(say("cli-written", path=str(output)))
    if not finished:
        typer.echo(say("cli-search-interrupted"), err=True)
        raise typer.Exit(INTERRUPTED)


def _run(searching: "DeckSearch", workers: "BatchRunner") -> bool:
    """Whether it ran to the end. After Ctrl-C the best deck is still measured, on fewer games."""
    from nightstand.lab.duel.search.search import games_to_measure

    fresh = games_to_measure(searching.games)
    with progress_until_interrupted(searching.games + fresh) as progress, workers.started() as run:
        searching.run(run, progress)
        searching.measure(fresh, run, progress)
        return True
    typer.echo(say("cli-search-measuring"), err=True)
    with suppress(KeyboardInterrupt), workers.started() as run:
        searching.measure(min(fresh, GAMES_AFTER_CTRL_C), run, lambda _: None)
    return False


def _card_named(name: str, pool: "Pool") -> str:
    from nightstand.games.duel.decks.reading.reader import names_in

    card = name if name in pool else names_in(pool).exact(name)
    if card is None:
        raise BadInputError("duel-unknown-card", id=name[:80])
    return card


def _print_rates(found: "Found", objective: Aim) -> None:
    if not found.games:
        return
    if objective != Aim.WIN:
        kind = "fast" if objective == Aim.FAST else "empty"
        typer.echo(say(f"cli-search-{kind}", rate=f"{found.rate['value']:.1%}"))
    rate, low, high = (f"{share:.0%}" for share in found.win_rate.values())
    typer.echo(say("cli-search-wins", rate=rate, low=low, high=high, games=found.games))
