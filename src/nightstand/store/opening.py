"""Opens the database that `--db` names."""

import re
from importlib.util import find_spec
from pathlib import Path

from nightstand.engine.refusal import RefusedError
from nightstand.store import sqlite
from nightstand.store.database import Database
from nightstand.store.schema import MIGRATIONS, Migrations


def is_postgres(db: str) -> bool:
    """Whether `db` is a PostgreSQL URL. Any other URL is refused unquoted, for its password."""
    if not db.startswith(("postgresql://", "postgres://")):
        if re.match(r"[\w+.-]{2,}:/|postgres\w*:|.*\bpassword=", db, re.IGNORECASE):
            raise RefusedError("database-url")
        return False
    if find_spec("psycopg") is None:
        raise RefusedError("database-extra")
    return True


def file_path(db: str) -> Path:
    """The SQLite file that `db` names, with `~` as the home folder."""
    try:
        return Path(db).expanduser()
    except RuntimeError:
        raise RefusedError("database-no-home", db=db) from None


def prepare_database(db: str, migrations: Migrations = MIGRATIONS) -> None:
    """Creates the schema or brings it up to date. Refuses with a plain cause."""
    if is_postgres(db):
        from nightstand.store import postgres

        postgres.prepare(db, migrations)
    else:
        sqlite.prepare(file_path(db), migrations)


def open_existing(db: str, patience_seconds: float) -> Database:
    """Opens a database that a server has made, bringing its schema up to date."""
    if is_postgres(db):
        from nightstand.store import postgres

        with postgres.connected(db) as connection:
            if not postgres.schema_version(connection):
                where = f"{connection.info.host}/{connection.info.dbname}"
                raise RefusedError("database-missing", db=where)
    elif not file_path(db).is_file():
        raise RefusedError("database-missing", db=db)
    prepare_database(db)
    return open_database(db, patience_seconds)


def open_database(db: str, patience_seconds: float) -> Database:
    """Opens a prepared database. It counts as away once it has been silent for so long."""
    if is_postgres(db):
        from nightstand.store.postgres import Postgres

        return Postgres(db, patience_seconds)
    return sqlite.Sqlite(file_path(db), patience_seconds)
