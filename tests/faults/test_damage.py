"""A SQLite file with a page that the disk has lost."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.command import nightstand
from tests.support.server import refusal, wait_for

SAMPLE = Path(__file__).parents[1] / "stored" / "format-1" / "database.db"


@pytest.fixture
def db(tmp_path):
    return shutil.copy(SAMPLE, tmp_path / "tables.db")


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def zero_first_page_of(name, path):
    rows(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    [(page, size)] = rows(
        path, f"SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name='{name}'"
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))


def test_a_damaged_database_replaces_no_backup_and_restores_nothing(db, tmp_path):
    backup, new = tmp_path / "backup", tmp_path / "new.db"
    nightstand("backup", backup, "--db", db)
    good = backup.read_bytes()
    zero_first_page_of("inputs", db)
    assert "is damaged" in nightstand("backup", backup, "--db", db, expect=1).stderr
    assert backup.read_bytes() == good
    assert "is damaged" in nightstand("restore", db, "--db", new, expect=1).stderr
    assert not new.exists()


def test_a_damaged_index_is_named_at_the_start_and_a_restore_saves_every_row(db, tmp_path):
    inputs = rows(db, "SELECT * FROM inputs")
    zero_first_page_of("tables_due", db)
    damaged = db.read_bytes()
    said = nightstand("serve", "--host", "127.0.0.1", "--port", 0, "--db", db, expect=1).stderr
    assert "is damaged" in said
    assert "nightstand restore" in said
    assert "Traceback" not in said
    assert db.read_bytes() == damaged
    nightstand("restore", db, "--db", tmp_path / "new.db")
    assert rows(tmp_path / "new.db", "SELECT * FROM inputs") == inputs != []
    assert rows(tmp_path / "new.db", "PRAGMA integrity_check") == [("ok",)]


def test_health_and_the_log_name_damage_that_comes_while_serving(db, start_server):
    server = start_server(db=db)
    zero_first_page_of("papers", db)
    wait_for(lambda: not server.http.get("api/health").is_success, "health to fail")
    assert refusal(server.http.get("api/health")) == (503, "storage-damaged")
    assert server.output.count("nightstand restore") == 1
    assert "Traceback" not in server.output
