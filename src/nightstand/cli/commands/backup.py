"""`nightstand backup` and `nightstand restore`."""

from pathlib import Path
from typing import Annotated

import typer

from nightstand.cli.commands.serve import DbOption, chosen_db
from nightstand.cli.output import JsonFlag, plain_refusals, print_json
from nightstand.locales import say

BackupFile = Annotated[Path, typer.Argument(metavar="FILE", readable=False)]


def backup(file: BackupFile, db: DbOption = None, as_json: JsonFlag = False) -> None:
    """Copy all tables and shelves into one file. Safe during play."""
    from nightstand.store.backup import back_up

    with plain_refusals(as_json):
        back_up(chosen_db(db), file)
    if as_json:
        print_json({"file": str(file), "bytes": file.stat().st_size})
    else:
        typer.echo(say("backup-written", path=str(file)))


def restore(file: BackupFile, db: DbOption = None, as_json: JsonFlag = False) -> None:
    """Fill a new database, SQLite or PostgreSQL, from a backup."""
    from nightstand.store.backup import restore

    with plain_refusals(as_json):
        restore(file, chosen_db(db))
    if as_json:
        print_json({"restored": True})
    else:
        typer.echo(say("backup-restored"))


def register(app: typer.Typer) -> None:
    """Adds `backup` and `restore` to the application."""
    app.command()(backup)
    app.command()(restore)
