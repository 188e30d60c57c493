"""A whole Swiss of 128 players, beside 64 plain tables, from one address on the default limits.

python -m bench.tournament [--players 128] [--seconds 6]
"""

import argparse
import asyncio
import json
import os
import random
import secrets
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from statistics import median, quantiles
from typing import Any, Final

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from bench.server.client import Client
from bench.server.rig import ROOT, disk_folder, free_port, wait_for_port
from nightstand.engine.schemas import Json

MOVE_SECONDS: Final = 0.7
"""The mean pause between a table's moves: several times as fast as people play."""
PING_SECONDS: Final = 3


class Frame(msgspec.Struct):
    """The part of a frame that is read, so that the players' own work delays them little."""

    type: str
    version: int = 0
    round: int = 0
    status: str | int = ""
    actions: list[Json] = []
    controls: list[Json] = []
    error: Json | None = None


class Phone:
    """One socket, which pings as the page does and keeps its latest snapshot."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.seen = Frame("snapshot")
        self._acked = 0
        self._news = asyncio.Event()

    async def listen(self) -> None:
        """Reads frames until cancelled. Any refusal, such as that of a limit, ends the run."""
        async for text in self.socket:
            frame = msgspec.json.decode(text, type=Frame)
            if frame.type == "error":
                raise RuntimeError(f"Refused: {frame.error}")
            if frame.type == "snapshot":
                self.seen = frame
                self._news.set()
            elif frame.type == "ack":
                self._acked = frame.version

    async def ping(self) -> None:
        """Pings until cancelled."""
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        while True:
            await self.socket.send('{"type":"ping"}')
            await asyncio.sleep(PING_SECONDS)

    async def change(self) -> None:
        """Waits for the next snapshot."""
        self._news.clear()
        await self._news.wait()

    async def move(self, action: Json) -> float:
        """Plays a move, and gives the ms until its snapshot has come."""
        began, self._acked = time.perf_counter(), 0
        await self.socket.send(json.dumps({"id": secrets.token_hex(8), "action": action}))
        while not 0 < self._acked <= self.seen.version:
            await self.change()
        return (time.perf_counter() - began) * 1000


@asynccontextmanager
async def phone(port: int, path: str, token: str | None) -> AsyncIterator[Phone]:
    """A `Phone` that has had its first snapshot."""
    url = f"ws://127.0.0.1:{port}{path}/live"
    socket = connect(url, proxy=None, open_timeout=None, ping_interval=None, max_queue=None)
    async with socket as opened, asyncio.TaskGroup() as group:
        connected = Phone(opened)
        await opened.send(json.dumps({"token": token}))
        tasks = [group.create_task(work) for work in (connected.listen(), connected.ping())]
        await connected.change()
        yield connected
        for task in tasks:
            task.cancel()


async def play_game(port: int, path: str, tokens: Sequence[str], seconds: float) -> list[float]:
    """Plays random moves for up to so long, and then a seat concedes. Gives each move's ms."""
    async with phone(port, path, tokens[0]) as one, phone(port, path, tokens[1]) as other:
        until, times = time.monotonic() + seconds * random.uniform(0.5, 1), list[float]()
        while True:
            await asyncio.sleep(MOVE_SECONDS * random.uniform(0.5, 1.5))
            while one.seen.version != other.seen.version:
                await min(one, other, key=lambda each: each.seen.version).change()
            if one.seen.status == "over":
                return times
            if time.monotonic() > until:
                loser = random.choice((one, other))
                concede = next(c for c in loser.seen.controls if c["type"] == "concede")
                return [*times, await loser.move(concede)]
            mover = one if one.seen.actions else other
            times.append(await mover.move(random.choice(mover.seen.actions)))


class Evening:
    """Plays a round of the tournament and a round at the plain tables by turns, on one server."""

    def __init__(self, port: int, players: int, seconds: float) -> None:
        self._port, self._seconds = port, seconds
        self._tables = [Client(port, "").duel(2) for _ in range(min(players // 2, 58))]
        made = self._post("/api/tournaments", {"game": "duel", "options": {"pace": 0}})
        self._path, self._organiser = f"/api/tournaments/{made['code']}", made["token"]
        entries = (self._post(f"{self._path}/players", {"name": f"P{n}"}) for n in range(players))
        self._tokens = [entry["token"] for entry in entries]
        while len(self._tables) < players // 2:
            # An address may make 60 tables at once, and then one a second.
            time.sleep(1)
            self._tables.append(Client(port, "").duel(2))
        self.plain: list[float] = []
        self.matches: list[float] = []
        self.beside_pairing: list[float] = []
        self.next_seconds: list[float] = []

    def _version(self) -> Any:
        return Client(self._port, "").call("GET", self._path)["version"]

    def _post(self, path: str, body: Json | None = None, token: str = "") -> Any:
        return Client(self._port, "").call("POST", path, body, token)

    async def play(self) -> None:
        """Plays until the tournament is over."""
        async with AsyncExitStack() as stack:
            tv, *phones = [
                await stack.enter_async_context(phone(self._port, self._path, token))
                for token in (None, *self._tokens)
            ]
            while tv.seen.status != "over":
                await self._plain_round()
                await self._tournament_round(phones)
                last = await asyncio.to_thread(self._version)
                while tv.seen.version < last:
                    await tv.change()

    async def _plain_round(self) -> None:
        for table in self._tables:
            await asyncio.to_thread(self._restart, table.path, table.host)
        games = (play_game(self._port, t.path, t.tokens, self._seconds) for t in self._tables)
        self.plain += [ms for times in await asyncio.gather(*games) for ms in times]

    def _restart(self, path: str, host: str) -> None:
        self._post(f"{path}/again", {}, host)
        self._post(f"{path}/start", None, host)

    async def _tournament_round(self, phones: list[Phone]) -> None:
        async def play_match(match: Json) -> list[float]:
            own, path = [phones[n] for n in match["players"]], f"/api/tables/{match['table']}"
            for each in own:
                while each.seen.round < match["round"]:
                    await each.change()
                await each.socket.send('{"type":"quiet"}')
            tokens = [self._tokens[n] for n in match["players"]]
            times = await play_game(self._port, path, tokens, self._seconds)
            for each in own:
                await each.socket.send('{"type":"follow"}')
            return times

        view = await self._pair_beside_a_table()
        games = (play_match(match) for match in view["matches"] if not match["over"])
        self.matches += [ms for times in await asyncio.gather(*games) for ms in times]

    async def _pair_beside_a_table(self) -> Any:
        """Calls `next` while a plain table passes its turns, to see whether that is held up."""
        path, host, tokens = self._tables[0]
        await asyncio.to_thread(self._restart, path, host)
        port = self._port
        async with phone(port, path, tokens[0]) as one, phone(port, path, tokens[1]) as other:
            began = time.perf_counter()
            pairing = asyncio.create_task(
                asyncio.to_thread(self._post, f"{self._path}/next", None, self._organiser)
            )
            while not pairing.done() and one.seen.status == "playing":
                for mover in (one, other):
                    if mover.seen.actions and one.seen.version == other.seen.version:
                        self.beside_pairing.append(await mover.move(mover.seen.actions[-1]))
                await asyncio.wait([pairing], timeout=0.03)
            view = await pairing
            self.next_seconds.append(time.perf_counter() - began)
        return view


def report(evening: Evening) -> None:
    """Prints the figures."""
    print("| Moves at | Count | Median, ms | p99, ms |\n|---|---|---|---|")
    p99 = {}
    for name, times in (("Plain tables", evening.plain), ("The Swiss", evening.matches)):
        p99[name] = quantiles(times, n=100)[-1]
        print(f"| {name} | {len(times):,} | {median(times):.1f} | {p99[name]:.1f} |")
    print(f"\nThe Swiss's p99 is {p99['The Swiss'] / p99['Plain tables']:.2f} times the tables'.")
    rounds = ", ".join(f"{seconds:.2f}" for seconds in evening.next_seconds)
    print(f"Pairing each round and starting its tables took, in seconds: {rounds}.")
    print(f"Meanwhile, a plain table's slowest move took {max(evening.beside_pairing):.0f} ms.")
    print("No limit refused anything.")


def main() -> None:
    """Starts a server with the default settings, and plays the evening on it."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=128)
    parser.add_argument("--seconds", type=float, default=6, help="the longest game")
    given, port = parser.parse_args(), free_port()
    defaults = {name: value for name, value in os.environ.items() if "NIGHTSTAND_" not in name}
    with disk_folder() as folder:
        command = [sys.executable, "-m", "bench.server.serve", "--port", str(port)]
        server = subprocess.Popen([*command, "--db", f"{folder}/club.db"], cwd=ROOT, env=defaults)
        try:
            wait_for_port(server, port)
            evening = Evening(port, given.players, given.seconds)
            asyncio.run(evening.play())
        finally:
            server.terminate()
            server.wait()
    report(evening)


if __name__ == "__main__":
    main()
