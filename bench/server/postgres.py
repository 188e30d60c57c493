"""A throwaway PostgreSQL on loopback, for the benchmark, the soak and the tests."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from bench.server.rig import free_port

PASSWORD = "moonlit-hush"


def _program(name: str) -> str:
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = str(debian[-1]) if debian else shutil.which(name)
    if found is None:
        raise RuntimeError("PostgreSQL is not installed. `make test` installs it.")
    return found


class Postgres:
    """A PostgreSQL server in a folder of its own."""

    process: subprocess.Popen[bytes]

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self._folder = folder
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        (folder / "password").write_text(PASSWORD)
        if self._user:
            for path in (folder, folder / "password"):
                shutil.chown(path, self._user)
        who = ["-U", "host", "-A", "scram-sha-256", "--pwfile", "password"]
        initdb = [_program("initdb"), "-D", "data", *who, "--no-sync", "--no-locale", "-E", "UTF8"]
        subprocess.run(initdb, check=True, capture_output=True, cwd=folder, user=self._user)

    def url(self, name: str = "postgres", password: str = PASSWORD) -> str:
        """The URL of one of its databases."""
        return f"postgresql://host:{password}@127.0.0.1:{self.port}/{name}"

    def start(self) -> None:
        """Starts the server, and waits until it answers."""
        where = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command, log = [_program("postgres"), "-D", "data", *where], self._folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                command, stderr=output, cwd=self._folder, user=self._user
            )
        while self.process.poll() is None:
            with suppress(psycopg.OperationalError), psycopg.connect(self.url()):
                return
            time.sleep(0.05)
        raise RuntimeError(log.read_text())

    def crash(self) -> None:
        """Stops at once, with no checkpoint."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self) -> str:
        """Creates an empty database, and returns its URL."""
        name = f"db_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_postgres() -> Iterator[Postgres]:
    """Runs a new server, and deletes it afterwards."""
    with tempfile.TemporaryDirectory(prefix="nightstand-postgres-") as folder:
        postgres = Postgres(Path(folder))
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.crash()
