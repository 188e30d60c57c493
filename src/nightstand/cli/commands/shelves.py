"""`nightstand shelves` and `nightstand host-link`: getting back into a server's shelves."""

import sys
from collections.abc import Awaitable, Callable
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from nightstand.cli.commands.serve import DEFAULT_PORT, DbOption, chosen_db, print_qr
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.locales import say

if TYPE_CHECKING:
    from nightstand.store.database import Database
    from nightstand.store.directory import ShelfSummary

PATIENCE_SECONDS = 30

Answer = TypeVar("Answer")

ShelfId = Annotated[str, typer.Argument(metavar="ID", help="As `nightstand shelves` lists it.")]
UrlOption = Annotated[
    str | None,
    typer.Option(
        envvar="NIGHTSTAND_PUBLIC_URL",
        metavar="URL",
        help="The server's address. By default, the one that it last started at.",
    ),
]

shelves = typer.Typer()


@shelves.callback(invoke_without_command=True)
def list_shelves(context: typer.Context, db: DbOption = None, as_json: JsonFlag = False) -> None:
    """List the shelves, get a new link to one, or delete one. Safe during play."""
    from nightstand.store.directory import ShelfDirectory

    if context.invoked_subcommand:
        return
    found = _run(db, as_json, lambda database: ShelfDirectory(database).summaries())
    if as_json:
        print_json({"shelves": found})
    else:
        typer.echo("\n".join(map(_line, found)) or say("shelves-none"))


@shelves.command()
def link(
    context: typer.Context,
    shelf_id: ShelfId,
    db: DbOption = None,
    public_url: UrlOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new link that opens a shelf on any device. Its other links go on working."""
    from nightstand.store.directory import ShelfDirectory

    async def make(database: "Database") -> tuple[str, str]:
        address = await _address(database, public_url)
        return address, await ShelfDirectory(database).new_key(shelf_id)

    db, as_json = _with_outer_options(context, db, as_json)
    address, key = _run(db, as_json, make)
    url = f"{address}#/open/{key}"
    if as_json:
        print_json({"id": shelf_id, "link": url, "key": key})
    else:
        typer.echo(url)
        if sys.stdout.isatty():
            print_qr(url)
        typer.echo(say("shelves-link-care"), err=True)


@shelves.command()
def delete(
    context: typer.Context,
    shelf_id: ShelfId,
    db: DbOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first in a terminal.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Delete a shelf for good, with its photos, history and recordings."""
    from nightstand.store.directory import ShelfDirectory

    db, as_json = _with_outer_options(context, db, as_json)
    if not (yes or as_json) and sys.stdin.isatty() and sys.stdout.isatty():
        typer.confirm(say("shelves-delete-sure", id=shelf_id), abort=True)
    _run(db, as_json, lambda database: ShelfDirectory(database).delete(shelf_id))
    if as_json:
        print_json({"deleted": shelf_id})
    else:
        typer.echo(say("shelves-deleted", id=shelf_id))


def host_link(
    db: DbOption = None,
    public_url: UrlOption = None,
    revoke: Annotated[bool, typer.Option("--revoke", help="End all earlier links.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Print a new secret link to the host's page, as each start of the server does."""
    from nightstand.store.keys import HostKeys

    async def make(database: "Database") -> str:
        key = await HostKeys(database).add(await _address(database, None), revoke)
        return f"{await _address(database, public_url)}#/host/{key}"

    url = _run(db, as_json, make)
    if as_json:
        print_json({"link": url})
    else:
        typer.echo(url)


def _with_outer_options(
    context: typer.Context, db: str | None, as_json: bool
) -> tuple[str | None, bool]:
    """`--db` and `--json` may stand before the subcommand too. A flag outranks the variable."""
    outer = context.parent.params if context.parent else {}
    source = context.get_parameter_source("db")
    given_here = source is not None and source.name == "COMMANDLINE"
    return db if given_here else outer.get("db") or db, as_json or outer.get("as_json", False)


def _run(db: str | None, as_json: bool, work: Callable[["Database"], Awaitable[Answer]]) -> Answer:
    import asyncio

    from nightstand.store.opening import open_existing

    async def opened() -> Answer:
        database = open_existing(chosen_db(db), PATIENCE_SECONDS)
        try:
            return await work(database)
        finally:
            await database.close()

    # On Windows, psycopg cannot use the default loop.
    with plain_refusals(as_json), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(opened())


async def _address(database: "Database", public_url: str | None) -> str:
    from nightstand.server.settings import read_settings
    from nightstand.store.keys import HostKeys

    if public_url:
        return read_settings({}, public_url).public_url
    return await HostKeys(database).latest_address() or f"http://localhost:{DEFAULT_PORT}/"


def _line(shelf: "ShelfSummary") -> str:
    players = f"({', '.join(shelf['players'])})" if shelf["players"] else ""
    title = f"{shelf['name'] or say('host-shelf-unnamed')} {players}".rstrip()
    changed = datetime.fromtimestamp(shelf["changed_at"] / 1000).astimezone()
    items = say("host-shelf-items", count=shelf["items"])
    # A name is a guest's text, and must not drive the terminal.
    title = "".join(letter if letter.isprintable() else " " for letter in title)
    size = f"{shelf['bytes'] / 1e6:7.1f} MB"
    return f"{shelf['id']}  {changed:%Y-%m-%d %H:%M}  {items:>11}  {size}  {title}"


def register(app: typer.Typer) -> None:
    """Adds both commands."""
    app.add_typer(shelves, name="shelves")
    app.command()(host_link)
