"""Backups. Whichever database they come from, they are one SQLite file that can be served."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from nightstand.engine.refusal import RefusedError
from nightstand.store import sqlite
from nightstand.store.opening import file_path, is_postgres, prepare_database
from nightstand.store.schema import MIGRATIONS, RELATIONS, steps_from


def back_up(db: str, target: Path) -> None:
    """Copies one consistent moment, during play. `target` appears only once it is checked."""
    try:
        if target.exists() and not _is_backup(target):
            raise RefusedError("backup-exists", path=str(target))
        with TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            unchecked = Path(folder, "backup")
            if is_postgres(db):
                _copy_from_postgres(db, unchecked)
            else:
                sqlite.copy_file(_existing(file_path(db)), unchecked)
            if sqlite.has_damage(unchecked):
                if not is_postgres(db) and sqlite.has_damage(file_path(db)):
                    raise RefusedError("database-damaged", db=db)
                raise RefusedError("backup-copy-damaged", path=str(target))
            with unchecked.open("r+b") as file:
                os.fsync(file.fileno())
            unchecked.replace(target)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise RefusedError("backup-unwritten", path=str(target), cause=cause) from None


def restore(backup: Path, db: str) -> None:
    """Fills a new database, of either kind: all of the backup, or none."""
    try:
        with _up_to_date(backup) as source:
            prepare_database(db)
            if is_postgres(db):
                _copy_to_postgres(source, db)
            else:
                _copy_to_sqlite(source, file_path(db))
    except (sqlite3.Error, OSError) as error:
        raise RefusedError("backup-unrestored", path=str(backup), cause=str(error)) from None


def _is_backup(path: Path) -> bool:
    """Whether the file is ours and was never served, which would have turned on WAL."""
    with path.open("rb") as file:
        header = file.read(72)
    return header[18:19] == b"\x01" and int.from_bytes(header[68:]) == sqlite.APPLICATION_ID


def _existing(path: Path) -> Path:
    try:
        if path.is_file():
            with closing(sqlite.connect(path, busy_seconds=30)) as connection:
                if sqlite.schema_version(connection, path):
                    return path
    except sqlite3.Error as error:
        raise sqlite.unopened(path, error) from None
    raise RefusedError("database-missing", db=str(path))


@contextmanager
def _up_to_date(backup: Path) -> Iterator[sqlite3.Connection]:
    with TemporaryDirectory() as folder:
        copy = Path(folder, "backup")
        sqlite.copy_file(_existing(backup), copy)
        if sqlite.has_damage(copy):
            copy = _rebuilt_from_rows(copy, backup)
        sqlite.prepare(copy, MIGRATIONS)
        with closing(sqlite.connect(copy, busy_seconds=0)) as connection:
            yield connection


def _rebuilt_from_rows(damaged: Path, backup: Path) -> Path:
    """Copies the rows alone into a new file, which saves all if only an index is damaged."""
    rebuilt = damaged.with_name("rebuilt")
    try:
        with closing(sqlite.connect(damaged, busy_seconds=0)) as source:
            version = sqlite.schema_version(source, backup)
            steps_from(version, MIGRATIONS)
            sqlite.prepare(rebuilt, MIGRATIONS[:version])
            _copy_to_sqlite(source, rebuilt)
    except sqlite3.DatabaseError as error:
        if not sqlite.is_damage(error) and not isinstance(error, sqlite3.IntegrityError):
            raise
        raise RefusedError("backup-damaged", path=str(backup)) from None
    return rebuilt


def _insertion(connection: sqlite3.Connection, relation: str) -> str:
    columns = connection.execute(f"SELECT * FROM {relation} LIMIT 0").description
    return f"INSERT INTO {relation} VALUES ({', '.join('?' * len(columns))})"


def _relations(connection: sqlite3.Connection) -> list[str]:
    """The SQL tables to copy. An older schema may lack some."""
    present = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    return [relation for relation in RELATIONS if relation in present]


def _copy_from_postgres(url: str, target: Path) -> None:
    from nightstand.store import postgres

    with postgres.connected(url) as source:
        source.commit()
        source.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        version = postgres.schema_version(source)
        if not version:
            raise RefusedError("database-missing", db=f"{source.info.host}/{source.info.dbname}")
        steps_from(version, MIGRATIONS)
        sqlite.prepare(target, MIGRATIONS[:version])
        with closing(sqlite.connect(target, busy_seconds=0)) as copy:
            copy.execute("PRAGMA journal_mode = DELETE")
            copy.execute("BEGIN")
            for relation in _relations(copy):
                with source.cursor(f"backup_{relation}", binary=True) as rows:
                    rows.execute(f"SELECT * FROM {relation}")
                    copy.executemany(_insertion(copy, relation), rows)
            copy.execute("COMMIT")


def _copy_to_postgres(source: sqlite3.Connection, url: str) -> None:
    from nightstand.store import postgres

    with postgres.connected(url) as target, target.cursor() as cursor:
        for relation in RELATIONS:
            if cursor.execute(f"SELECT 1 FROM {relation} LIMIT 1").fetchall():
                raise RefusedError("database-not-empty")
            with cursor.copy(f"COPY {relation} FROM STDIN") as copy:
                for row in source.execute(f"SELECT * FROM {relation}"):
                    copy.write_row(row)


def _copy_to_sqlite(source: sqlite3.Connection, path: Path) -> None:
    with closing(sqlite.connect(path, busy_seconds=30)) as target:
        target.execute("BEGIN IMMEDIATE")
        for relation in _relations(source):
            if target.execute(f"SELECT 1 FROM {relation} LIMIT 1").fetchall():
                raise RefusedError("database-not-empty")
            rows = source.execute(f"SELECT * FROM {relation} NOT INDEXED")
            target.executemany(_insertion(target, relation), rows)
        target.execute("COMMIT")
