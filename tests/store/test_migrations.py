"""Opening a database of another age, on both kinds."""

import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from nightstand.engine.refusal import RefusedError
from nightstand.store.opening import is_postgres, prepare_database
from nightstand.store.schema import MIGRATIONS, RELATIONS
from nightstand.store.tables import TableStore

NOW = len(MIGRATIONS)
NEXT_RELEASE = (*MIGRATIONS, ("UPDATE tables SET code = 'MOVED'",))


def codes(db, copy=False):
    if is_postgres(db):
        schema = f"nightstand_schema_{NOW}_copy" if copy else "nightstand"
        with psycopg.connect(db) as connection:
            return connection.execute(f"SELECT code FROM {schema}.tables").fetchall()
    with closing(sqlite3.connect(f"{db}.schema-{NOW}.copy" if copy else db)) as connection:
        return connection.execute("SELECT code FROM tables").fetchall()


async def test_a_migration_keeps_a_copy_first_and_runs_once(any_db, connect):
    store = TableStore(connect())
    await store.create("OLD", 1, b"", {})
    prepare_database(any_db, NEXT_RELEASE)
    await store.create("NEW", 1, b"", {})
    prepare_database(any_db, NEXT_RELEASE)
    assert sorted(codes(any_db)) == [("MOVED",), ("NEW",)]
    assert codes(any_db, copy=True) == [("OLD",)]


async def test_a_migration_that_fails_changes_nothing(any_db, connect):
    await TableStore(connect()).create("OLD", 1, b"", {})
    with pytest.raises(RefusedError, match="database-unopened"):
        prepare_database(any_db, (*NEXT_RELEASE, ("DROP TABLE missing",)))
    prepare_database(any_db)
    assert codes(any_db) == [("OLD",)]


def test_a_database_from_a_newer_release_is_refused(any_db):
    prepare_database(any_db, NEXT_RELEASE)
    with pytest.raises(RefusedError, match="database-newer"):
        prepare_database(any_db)


@pytest.mark.parametrize("kind", ["newer", "foreign", "unopened"])
def test_a_refused_file_is_untouched(tmp_path, kind):
    path = tmp_path / "file"
    if kind == "newer":
        prepare_database(str(path), NEXT_RELEASE)
    elif kind == "foreign":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE recipes (name)")
    else:
        path.write_text("a letter to grandmother\n" * 40)
    before = path.read_bytes()
    with pytest.raises(RefusedError, match=f"database-{kind}"):
        prepare_database(str(path))
    assert path.read_bytes() == before
    assert list(tmp_path.iterdir()) == [path]


def test_an_odd_path_works_and_only_its_owner_can_read_the_secrets(tmp_path):
    path = tmp_path / "new folder" / "nuit #1?é%20.db"
    prepare_database(str(path))
    assert codes(str(path)) == []
    assert Path(path).stat().st_mode & 0o077 == 0


def test_a_backup_covers_every_relation_of_the_schema(tmp_path):
    prepare_database(str(tmp_path / "db"))
    with closing(sqlite3.connect(tmp_path / "db")) as connection:
        made = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        assert {name for (name,) in made} == set(RELATIONS)
