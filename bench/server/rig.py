"""A server under test, and the players who load it."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


class Played(NamedTuple):
    """The measurements of one run of moves."""

    moves: int
    seconds: float
    cpu_seconds: float
    p50_ms: float
    p99_ms: float

    @property
    def per_cpu_second(self) -> float:
        """Moves for each second of the server's CPU time."""
        return self.moves / self.cpu_seconds


def free_port() -> int:
    """A port on loopback that nothing listens on."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def start_nightstand(port: int, db: str) -> subprocess.Popen[bytes]:
    """Starts our server, with High Card added."""
    command = [sys.executable, "-m", "bench.server.serve", "--port", str(port), "--db", db]
    return subprocess.Popen(command, cwd=ROOT, env={**os.environ, "NIGHTSTAND_RATE_LIMITS": "off"})


def start_boardgame(port: int, folder: str | None) -> subprocess.Popen[bytes]:
    """Starts boardgame.io, on its file store if given a folder."""
    command = ["node", "boardgame.mjs", str(port), *([folder] if folder else [])]
    environment = {**os.environ, "NODE_ENV": "production"}
    return subprocess.Popen(command, cwd=HERE, env=environment, stdout=subprocess.DEVNULL)


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    """User and system time, of all their threads."""
    return sum(sum(process.cpu_times()[:2]) for process in processes)


@contextmanager
def disk_folder() -> Iterator[str]:
    """A temporary folder in the checkout, since /tmp may be memory, where a sync is free."""
    (ROOT / "build").mkdir(exist_ok=True)
    with TemporaryDirectory(dir=ROOT / "build") as folder:
        yield folder


class Rig:
    """A running server, and the process that plays on it."""

    def __init__(self, server: psutil.Process, port: int, players: subprocess.Popen[str]) -> None:
        self.server = server
        self.port = port
        self._players = players

    def _order(self, **order: object) -> Any:
        assert self._players.stdin and self._players.stdout
        print(json.dumps(order), file=self._players.stdin, flush=True)
        return json.loads(self._players.stdout.readline())

    def open(self, count: int, game: str = "highcard") -> None:
        """Adds started tables, each with both seats connected."""
        self._order(do="open", count=count, game=game)

    def retire(self) -> None:
        """The tables so far stay connected, and make no more moves."""
        self._order(do="retire")

    def play(self, moves: int, every_ms: int = 0) -> Played:
        """Plays so many moves, and measures them."""
        # Or a server's sync would wait for what the file store had left unwritten.
        os.sync()
        began, before = time.monotonic(), cpu_seconds([self.server])
        answer = self._order(do="play", moves=moves, every_ms=every_ms)
        spent = cpu_seconds([self.server]) - before
        return Played(
            answer["moves"], time.monotonic() - began, spent, answer["p50"], answer["p99"]
        )

    def idle_load(self, seconds: float = 15) -> float:
        """The share of a core that heartbeats and presence take while nobody moves."""
        before = cpu_seconds([self.server])
        time.sleep(seconds)
        return (cpu_seconds([self.server]) - before) / seconds

    def resident_kib(self) -> float:
        """The server's resident memory."""
        return float(self.server.memory_info().rss / 1024)


@contextmanager
def rig(contender: str, db: str | None = None) -> Iterator[Rig]:
    """Runs a `Rig` for "nightstand", or for boardgame.io's "memory" or "file" store."""
    port = free_port()
    with disk_folder() as folder:
        if contender == "nightstand":
            server = start_nightstand(port, db or f"{folder}/bench.db")
        else:
            server = start_boardgame(port, folder if contender == "file" else None)
        try:
            wait_for_port(server, port)
            kind = "nightstand" if contender == "nightstand" else "boardgame"
            command = ["node", "players.mjs", kind, str(port)]
            pipe = subprocess.PIPE
            with subprocess.Popen(command, cwd=HERE, stdin=pipe, stdout=pipe, text=True) as players:
                try:
                    yield Rig(psutil.Process(server.pid), port, players)
                finally:
                    players.kill()
        finally:
            server.terminate()
            server.wait()


def wait_for_port(server: subprocess.Popen[bytes], port: int) -> None:
    """Waits until the server accepts connections."""
    while server.poll() is None:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise SystemExit("The server under test did not start.")
