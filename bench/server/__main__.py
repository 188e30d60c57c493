"""Measures the server beside boardgame.io, and prints the tables of docs/server-speed.md.

python -m bench.server [peers] [duel] [growth] [postgres]
"""

import subprocess
import sys
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

import httpx
import psutil

from bench.server.postgres import running_postgres
from bench.server.rig import HERE, Played, Rig, cpu_seconds, rig
from bench.server.soak import post

TABLES = 200
SECOND = 1000
WINDOWS = 3


class Figures(NamedTuple):
    flat_out: Played
    paced: Played
    kib: float


def show(title: str, head: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    head = list(head)
    print(f"\n{title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def paced(server: Rig, seconds: int = 6) -> Played:
    """One move a second at each table: the middle of three windows, so no one hiccup decides."""
    windows = [server.play(seconds, SECOND) for _ in range(WINDOWS)]
    return Played(
        sum(window.moves for window in windows),
        sum(window.seconds for window in windows),
        sum(window.cpu_seconds for window in windows),
        median(window.p50_ms for window in windows),
        median(window.p99_ms for window in windows),
    )


def measure(contender: str, flat_out_moves: int) -> Figures:
    with rig(contender) as server:
        # One table warms the code up, so that the JIT is not charged to moves or to memory.
        server.open(1)
        server.play(3000 if contender != "file" else 200)
        server.retire()
        empty = server.resident_kib()
        server.open(TABLES)
        server.play(10)
        flat_out, steady = server.play(flat_out_moves), paced(server)
        if contender == "file":
            return Figures(flat_out, steady, 0)
        server.retire()
        server.open(4 * TABLES)
        server.play(20)
        return Figures(flat_out, steady, (server.resident_kib() - empty) / (5 * TABLES))


def peers() -> None:
    ours, memory, file = measure("nightstand", 150), measure("memory", 150), measure("file", 30)

    def row(name: str, form: str, *values: float) -> list[str]:
        shown = [f"{value:{form}}" if value else "" for value in values]
        ratios = [f"{values[0] / value:.2f}×" if value else "" for value in values[1:]]
        return [name, *shown, *ratios]

    everyone = (ours, memory, file)
    show(
        "High Card",
        ["", "Nightstand", "boardgame.io, memory", "boardgame.io, files", "To memory", "To files"],
        [
            row("Moves per CPU-second", ",.0f", *(f.flat_out.per_cpu_second for f in everyone)),
            row("The same, paced", ",.0f", *(f.paced.per_cpu_second for f in everyone)),
            row("Median delay, ms", ".1f", *(f.paced.p50_ms for f in everyone)),
            row("p99 delay, ms", ".1f", *(f.paced.p99_ms for f in everyone)),
            row("KiB a table", ".0f", *(f.kib for f in everyone)),
        ],
    )


def duel() -> None:
    rows = []
    for tables in (TABLES, 10 * TABLES):
        with rig("nightstand") as server:
            server.open(1, "duel")
            server.play(50)
            empty = server.resident_kib()
            server.open(tables, "duel")
            flat_out, idle = server.play(10), server.idle_load()
            # The same 200 moves a second in all, so that only the number of tables differs.
            steady = server.play(20 * TABLES // tables, SECOND * tables // TABLES)
            move_ms = SECOND * (steady.cpu_seconds - idle * steady.seconds) / steady.moves
            kib = (server.resident_kib() - empty) / tables
            costs = (f"{idle:.1%}", f"{move_ms:.2f}", f"{kib:.0f}")
            rows.append([f"{tables:,}", *columns(flat_out, steady), *costs])
    more = ("Of a core, with no moves", "CPU ms that a paced move adds", "KiB a table")
    show("The duel", ["Tables", *COLUMNS, *more], rows)


COLUMNS = ("Moves per CPU-second", "The same, paced", "Median delay, ms", "p99 delay, ms")


def columns(flat_out: Played, steady: Played) -> list[str]:
    rates = (f"{played.per_cpu_second:,.0f}" for played in (flat_out, steady))
    return [*rates, f"{steady.p50_ms:.1f}", f"{steady.p99_ms:.1f}"]


def growth() -> None:
    with rig("nightstand") as server:
        server.open(20)
        server.play(50)
        early = server.play(400)
        server.play(2550)
        late = server.play(400)
    rates = [f"{played.per_cpu_second:,.0f}" for played in (early, late)]
    show(
        "A long game of High Card, at 20 tables",
        ["", "From move 50", "From move 3,000"],
        [["Moves per CPU-second", *rates]],
    )
    with rig("nightstand") as server:
        server.open(TABLES)
        alone = paced(server, 4)
        start_hard_duels(server, 8)
        server.play(2, SECOND)
        beside = paced(server, 4)
    show(
        "High Card beside 8 duels between `hard` bots that never pause",
        ["", "Alone", "Beside them"],
        [
            ["Median delay, ms", f"{alone.p50_ms:.1f}", f"{beside.p50_ms:.1f}"],
            ["p99 delay, ms", f"{alone.p99_ms:.1f}", f"{beside.p99_ms:.1f}"],
        ],
    )


def start_hard_duels(server: Rig, count: int) -> None:
    with httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False) as http:
        for _ in range(count):
            made = post(http, "", {"game": "duel", "options": {"pace": 0}})
            for _ in range(2):
                post(http, f"/{made['code']}/seats", {"bot": "hard"}, made["token"])
            post(http, f"/{made['code']}/start", {}, made["token"])


def postgres() -> None:
    with running_postgres() as database, rig("nightstand", database.new_database()) as server:
        server.open(TABLES, "duel")
        server.play(2)
        backends = psutil.Process(database.process.pid).children()
        before = cpu_seconds(backends)
        flat_out = server.play(15)
        theirs = flat_out.moves / (cpu_seconds(backends) - before)
        steady = server.play(8, SECOND)
    show(
        "The duel on PostgreSQL, at 200 tables",
        [*COLUMNS, "Moves per CPU-second of PostgreSQL"],
        [[*columns(flat_out, steady), f"{theirs:,.0f}"]],
    )


def main() -> None:
    parts = {part.__name__: part for part in (peers, duel, growth, postgres)}
    if set(sys.argv[1:]) - set(parts):
        sys.exit(__doc__)
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=HERE, check=True)
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
