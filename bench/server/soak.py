"""Kills a loaded server at random moments, and checks that no acknowledged move is lost or doubled.

python -m bench.server.soak [--rounds 100] [--tables 50] [--tournaments 2] [--on sqlite postgres]
"""

import argparse
import asyncio
import json
import random
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from bench.server.highcard import GAME
from bench.server.postgres import running_postgres
from bench.server.rig import disk_folder, free_port, start_nightstand, wait_for_port
from bench.server.soak_tournaments import Organiser
from bench.server.stored import stored_round
from nightstand.engine.saved import verify
from nightstand.engine.schemas import Json

LONGEST_ROUND_SECONDS = 0.5


class BrokenPromiseError(Exception):
    """The server lost, doubled or changed a move that it had acknowledged."""


@dataclass
class Player:
    """Plays both seats of a table, or one against a bot, and remembers what it was promised."""

    code: str
    host: str
    tokens: list[str]
    acknowledged: list[Json] = field(default_factory=list)
    unanswered: Json | None = None
    version: int = 0
    resent: int = 0
    landed_unanswered: int = 0

    def expect(self, holds: bool, promise: str) -> None:
        """Raises `BrokenPromiseError` unless the condition holds."""
        if not holds:
            raise BrokenPromiseError(f"Table {self.code}: {promise}")

    async def play(self, port: int, playing: asyncio.Event) -> None:
        """Plays until the server dies, starting with the move that the last death left open."""
        url = f"ws://127.0.0.1:{port}/api/tables/{self.code}/live"
        async with AsyncExitStack() as stack:
            sockets, seen = [], []
            for token in self.tokens:
                socket = connect(url, proxy=None, open_timeout=None, max_queue=None)
                sockets.append(await stack.enter_async_context(socket))
                await sockets[-1].send(json.dumps({"token": token}))
                seen.append(await self._next(sockets[-1], "snapshot"))
            self.expect(seen[0]["version"] >= self.version, "a version was lost")
            self._count_unanswered(seen[0])
            with suppress(ConnectionClosed):
                while True:
                    seat = len(self.acknowledged) % len(sockets)
                    if self.unanswered is None:
                        while not self._is_my_turn(seen[seat]):
                            seen[seat] = await self._next(sockets[seat], "snapshot")
                        action = seen[seat]["actions"][0]
                        self.unanswered = {"id": str(len(self.acknowledged)), "action": action}
                    await sockets[seat].send(json.dumps(self.unanswered))
                    await self._next(sockets[seat], "ack")
                    self.acknowledged.append(self.unanswered["action"])
                    self.unanswered = None
                    playing.set()

    def _own_moves(self, snapshot: Json) -> int:
        moves: int = snapshot["view"]["moves"]
        return moves if len(self.tokens) == 2 else (moves + 1) // 2

    def _is_my_turn(self, snapshot: Json) -> bool:
        return bool(snapshot["actions"]) and self._own_moves(snapshot) >= len(self.acknowledged)

    def _count_unanswered(self, snapshot: Json) -> None:
        extra = self._own_moves(snapshot) - len(self.acknowledged)
        self.expect(extra >= 0, "an acknowledged move was lost")
        self.expect(extra <= (self.unanswered is not None), "a move was applied twice")
        self.resent += self.unanswered is not None
        self.landed_unanswered += extra

    async def _next(self, socket: ClientConnection, kind: str) -> Any:
        while True:
            frame = json.loads(await socket.recv())
            self.expect(frame["type"] != "error", f"a move was refused: {frame}")
            self.version = max(self.version, frame["version"])
            if frame["type"] == kind:
                return frame

    def check_replay(self, http: httpx.Client, db: str) -> None:
        """Checks that the stored log holds just what was acknowledged, and replays exactly."""
        post(http, f"/{self.code}/again", {}, self.host)
        saved = stored_round(db, self.code, 1)
        verify(GAME, saved)
        own = [e for e in saved["inputs"] if e["kind"] == "move" and e["seat"] < len(self.tokens)]
        stored = [entry["action"]["card"] for entry in own]
        promised = [action["card"] for action in self.acknowledged]
        open_move = [self.unanswered["action"]["card"]] if self.unanswered else []
        self.expect(stored in (promised, promised + open_move), "the log differs")


def post(http: httpx.Client, path: str, body: Json, token: str | None = None) -> Any:
    """Posts to the tables' API."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return http.post(f"/api/tables{path}", json=body, headers=headers).raise_for_status().json()


def new_player(http: httpx.Client, with_bot: bool) -> Player:
    """Starts a table, and returns its `Player`."""
    made = post(http, "", {"game": "highcard", "options": {"pace": 0, "tricks": 10**6}})
    seats = f"/{made['code']}/seats"
    tokens = [post(http, seats, {"name": name})["token"] for name in "AB"[: 2 - with_bot]]
    if with_bot:
        post(http, seats, {"bot": "random"}, made["token"])
    post(http, f"/{made['code']}/start", {}, made["token"])
    return Player(made["code"], made["token"], tokens)


@contextmanager
def served(db: str, port: int) -> Iterator[Any]:
    """Runs a server, and kills it afterwards."""
    server = start_nightstand(port, db)
    try:
        wait_for_port(server, port)
        yield server
    finally:
        server.kill()
        server.wait()


async def play_until_killed(
    players: Sequence[Player | Organiser], port: int, server: Any, delay: float
) -> None:
    """Lets every player play, and kills the server in mid-play."""
    async with asyncio.TaskGroup() as group:
        playing = [asyncio.Event() for _ in players]
        for player, event in zip(players, playing, strict=True):
            group.create_task(player.play(port, event))
        for event in playing:
            await event.wait()
        await asyncio.sleep(delay)
        server.kill()


def soak(
    db: str, rounds: int, tables: int, seed: int = 0, organisers: Sequence[Organiser] = ()
) -> list[Player]:
    """Raises unless every table opens after each kill, holding just what it acknowledged."""
    port, chance = free_port(), random.Random(seed)
    players: list[Player] = []
    with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=None, trust_env=False) as http:
        for _ in range(rounds):
            with served(db, port) as server:
                for organiser in organisers if not players else ():
                    asyncio.run(organiser.begin(port))
                players = players or [new_player(http, n % 3 == 0) for n in range(tables)]
                delay = chance.uniform(0, LONGEST_ROUND_SECONDS)
                asyncio.run(play_until_killed([*players, *organisers], port, server, delay))
        with served(db, port):
            for player in players:
                player.check_replay(http, db)
    return players


@contextmanager
def fresh_database(kind: str) -> Iterator[str]:
    """An empty database of this kind."""
    if kind == "sqlite":
        with disk_folder() as folder:
            yield f"{folder}/soak.db"
    else:
        with running_postgres() as postgres:
            yield postgres.new_database()


def main() -> None:
    """Runs the soak on each database named."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--tournaments", type=int, default=2)
    kinds = ["sqlite", "postgres"]
    parser.add_argument("--on", nargs="+", choices=kinds, default=kinds)
    given = parser.parse_args()
    moves_titles = "Moves acknowledged | Resent | Of those, already stored"
    print(f"| Database | Kills | {moves_titles} | Tournament games |")
    print("|---|---|---|---|---|---|")
    for kind in given.on:
        organisers = [Organiser() for _ in range(given.tournaments)]
        with fresh_database(kind) as db:
            players = soak(db, given.rounds, given.tables, organisers=organisers)
        moves = sum(len(player.acknowledged) for player in players)
        resent = sum(player.resent for player in players)
        landed = sum(player.landed_unanswered for player in players)
        games = sum(organiser.games for organiser in organisers)
        counts = " | ".join(f"{count:,}" for count in (given.rounds, moves, resent, landed, games))
        print(f"| {kind} | {counts} |", flush=True)
    print("\nNo acknowledged move was lost, none was applied twice, and every table opened.")
    print("Every game of every tournament was counted once.")


if __name__ == "__main__":
    main()
