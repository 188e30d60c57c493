"""A real PostgreSQL of the tests' own, on loopback, and a fresh database in it for each test."""

import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from pathlib import Path

import psycopg
import pytest

from tests.support.server import free_port, wait_for

PASSWORD = "moonlit-hush"


def _programs():
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [shutil.which("initdb")]
    assert found[-1], "PostgreSQL is not installed. `make test` installs it."
    return Path(found[-1]).resolve().parent


class Postgres:
    def __init__(self):
        self.port = free_port()
        self.process = None
        self._folder = Path(tempfile.mkdtemp(prefix="nightstand-postgres-"))
        # PostgreSQL refuses to run as root.
        self._as = {"cwd": self._folder, "user": "nobody" if os.geteuid() == 0 else None}
        (self._folder / "password").write_text(PASSWORD)
        if self._as["user"]:
            shutil.chown(self._folder, self._as["user"])
        options = ["-D", "data", "-U", "host", "-A", "scram-sha-256", "--pwfile", "password"]
        initdb = [_programs() / "initdb", *options, "--no-sync", "--no-locale", "-E", "UTF8"]
        subprocess.run(initdb, check=True, capture_output=True, **self._as)

    def url(self, name="postgres", password=PASSWORD):
        return f"postgresql://host:{password}@127.0.0.1:{self.port}/{name}"

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self._folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                [_programs() / "postgres", *options], stderr=log, **self._as
            )
        wait_for(self._answers, "PostgreSQL to start")
        return self

    def _answers(self):
        assert self.process.poll() is None, (self._folder / "log").read_text()
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def crash(self):
        """Stops at once, with no checkpoint, as in a power cut."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def close(self):
        if self.process is not None:
            self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)


@pytest.fixture(scope="session")
def postgres():
    own = Postgres()
    try:
        yield own.start()
    finally:
        own.close()


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def any_db(request, tmp_path):
    """Runs a test once on each kind of database."""
    if request.param == "sqlite":
        return str(tmp_path / "any.db")
    return request.getfixturevalue("postgres_url")
