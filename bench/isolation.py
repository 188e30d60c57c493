"""How much the costliest guests slow an ordinary table: `python -m bench.isolation [SECONDS]`.

Times joins, moves and `hard` decisions on a quiet server, and then beside all of `server/loads.py`.
It fails if a p99 grows more than threefold.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from math import ceil
from typing import Any, Final

from websockets.sync.client import connect

from bench.server.client import Client
from bench.server.rig import ROOT, disk_folder, free_port, wait_for_port
from nightstand.jobs.system import give_way

SECONDS: Final = 30
MOST_RATIO: Final = 3
PAUSE_SECONDS: Final = 0.01
REQUESTS_A_ROUND: Final = 12
"""Joins, and as many moves, for each `hard` decision or run of them."""


def joins(client: Client) -> Iterator[float]:
    """The time that each of an endless run of joins takes."""
    while True:
        table = client.duel()
        for number in range(40):
            began = time.perf_counter()
            client.call("POST", f"{table.path}/seats", {"name": f"Guest {number}"})
            yield time.perf_counter() - began


def moves(client: Client) -> Iterator[float]:
    """The time until each move of two people is answered, and so on disk."""
    chance = random.Random(0)
    while True:
        table, seat = client.duel(2), 0
        seen = client.call("POST", f"{table.path}/start", None, table.host)
        while seen["status"] != "over":
            if seen["actions"]:
                began = time.perf_counter()
                seen = client.act(table, table.tokens[seat], chance.choice(seen["actions"]))
                yield time.perf_counter() - began
            else:
                seat = 1 - seat
                seen = client.call("GET", table.path, None, table.tokens[seat])


@contextmanager
def _against_hard(client: Client) -> Iterator[Any]:
    table = client.duel(1, first=0)
    client.call("POST", f"{table.path}/seats", {"bot": "hard"}, table.host)
    client.call("POST", f"{table.path}/start", None, table.host)
    with connect(f"ws://127.0.0.1:{client.port}{table.path}/live", proxy=None) as wire:
        wire.send(json.dumps({"token": table.tokens[0]}))
        yield wire


def hard_turns(client: Client) -> Generator[list[float], None, None]:
    """For each turn of a `hard` bot, the time from the snapshot before each decision to its own."""
    chance = random.Random(0)
    while True:
        with _against_hard(client) as wire:
            times: list[float] = []
            bot_began = None
            while True:
                seen = json.loads(wire.recv(120))
                now = time.perf_counter()
                if seen["type"] != "snapshot":
                    continue
                if bot_began is not None:
                    times.append(now - bot_began)
                bot_began = None if seen["actions"] else now
                if times and (seen["actions"] or seen["status"] == "over"):
                    yield times
                    times = []
                if seen["status"] == "over":
                    break
                if seen["actions"]:
                    action = chance.choice(seen["actions"])
                    wire.send(json.dumps({"id": str(seen["version"]), "action": action}))


def measure(port: int, seconds: float) -> dict[str, list[float]]:
    """The three kinds of delay, taken in turn for so long."""
    client = Client(port, "192.0.2.1")
    requests = {"Joins": joins(client), "Moves": moves(client)}
    times: dict[str, list[float]] = defaultdict(list)
    until = time.monotonic() + seconds
    with closing(hard_turns(client)) as turns:
        while time.monotonic() < until:
            for name, delays in requests.items():
                for _ in range(REQUESTS_A_ROUND):
                    time.sleep(PAUSE_SECONDS)
                    times[name].append(next(delays))
            times["`hard` decisions"] += next(turns)
    return times


@contextmanager
def _process(*arguments: str, **more: Any) -> Iterator[Any]:
    with subprocess.Popen([sys.executable, "-m", *arguments], cwd=ROOT, **more) as process:
        try:
            yield process
        finally:
            process.terminate()


def run(seconds: float) -> tuple[dict[str, list[float]], dict[str, list[float]], dict[str, int]]:
    """The quiet delays, the loaded ones, and how the costly guests were answered."""
    port, pipe = free_port(), subprocess.PIPE
    settings = {"HOST": "127.0.0.1", "NO_OPEN": "1", "TRUSTED_PROXIES": "127.0.0.1"}
    # The guests that wait through the quiet half keep their connections and their seats.
    settings |= {"STALL_SECONDS": "600", "AWAY_SECONDS": "600"}
    env = os.environ | {f"NIGHTSTAND_{name}": value for name, value in settings.items()}
    with disk_folder() as folder:
        serve = ("nightstand", "serve", "--port", str(port), "--db", f"{folder}/bench.db")
        with _process(*serve, env=env, stdout=subprocess.DEVNULL) as server:
            wait_for_port(server, port)
            with _process(
                "bench.server.loads", str(port), stdin=pipe, stdout=pipe, text=True
            ) as guests:
                # Real guests would use their own computers.
                give_way(guests.pid, 19, spare_a_core=True)
                if not guests.stdout.readline():
                    raise SystemExit("The costly guests could not get ready.")
                measure(port, 1)
                os.sync()
                quiet = measure(port, seconds)
                print(file=guests.stdin, flush=True)
                loaded = measure(port, seconds)
                print(file=guests.stdin, flush=True)
                return quiet, loaded, json.loads(guests.stdout.readline())


def _ms(times: list[float], share: float) -> float:
    return 1000 * sorted(times)[ceil(share * len(times)) - 1]


def main(seconds: float) -> None:
    """Prints the table, and what the costly guests got done."""
    quiet, loaded, answers = run(seconds)
    print("| | Samples | Median, quiet | Loaded | p99, quiet | Loaded | Ratio of p99s |")
    print("|---|---|---|---|---|---|---|")
    ratios = {name: _ms(loaded[name], 0.99) / _ms(quiet[name], 0.99) for name in quiet}
    for name, ratio in ratios.items():
        both = quiet[name], loaded[name]
        figures = " | ".join(f"{_ms(each, share):.1f} ms" for share in (0.5, 0.99) for each in both)
        print(f"| {name} | {len(both[0])}, {len(both[1])} | {figures} | {ratio:.2f}× |")
    print("", *(f"{count:5} {answer}" for answer, count in answers.items()), sep="\n")
    if max(ratios.values()) > MOST_RATIO:
        raise SystemExit(f"A p99 grew more than {MOST_RATIO} times.")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else SECONDS)
