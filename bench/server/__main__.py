"""Measures the server beside boardgame.io, and prints the tables of docs/hosts/server-speed.md.

python -m bench.server [peers] [duel] [growth] [postgres]
"""

import subprocess
import sys
from collections.abc import Iterable, Sequence
from statistics import median

import httpx
import psutil

from bench.server.postgres import running_postgres
from bench.server.rig import HERE, Played, Rig, cpu_seconds, rig
from bench.server.soak import post

TABLES = 200
SECOND = 1000
WINDOWS = 9


def show(title: str, head: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    """Prints a Markdown table."""
    head = list(head)
    print(f"\n{title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def together(windows: Sequence[Played]) -> Played:
    """Sums up several windows. Delays are the middle one's, so that no hiccup decides."""
    moves, seconds, cpu, p50, p99 = zip(*windows, strict=True)
    return Played(sum(moves), sum(seconds), sum(cpu), median(p50), median(p99))


def in_turns(servers: Sequence[Rig], moves: Sequence[int], every_ms: int = 0) -> list[Played]:
    """Measures the servers in turns, so that a busy spell falls on all alike."""
    rounds = [
        [server.play(count, every_ms) for server, count in zip(servers, moves, strict=True)]
        for _ in range(WINDOWS)
    ]
    return [together(windows) for windows in zip(*rounds, strict=True)]


def kib_a_table(contender: str) -> float:
    """The memory that each added table takes."""
    with rig(contender) as server:
        # One table warms the code up, so that the JIT is not charged to the tables.
        server.open(1)
        server.play(3000)
        server.retire()
        empty = server.resident_kib()
        server.open(5 * TABLES)
        server.play(20)
        return (server.resident_kib() - empty) / (5 * TABLES)


def peers() -> None:
    """Prints our figures beside those of boardgame.io's two stores."""
    with rig("nightstand") as first, rig("memory") as second, rig("file") as third:
        servers = (first, second, third)
        for server in servers:
            server.open(TABLES)
            server.play(20)
        flat_out, steady = in_turns(servers, (30, 30, 6)), in_turns(servers, (4, 4, 4), SECOND)
    kib = (kib_a_table("nightstand"), kib_a_table("memory"), 0)

    def row(name: str, form: str, *values: float) -> list[str]:
        shown = [f"{value:{form}}" if value else "" for value in values]
        ratios = [f"{values[0] / value:.2f}×" if value else "" for value in values[1:]]
        return [name, *shown, *ratios]

    show(
        "High Card",
        ["", "Nightstand", "boardgame.io, memory", "boardgame.io, files", "To memory", "To files"],
        [
            row("Moves per CPU-second", ",.0f", *(f.per_cpu_second for f in flat_out)),
            row("The same, paced", ",.0f", *(f.per_cpu_second for f in steady)),
            row("Median delay, ms", ".1f", *(f.p50_ms for f in steady)),
            row("p99 delay, ms", ".1f", *(f.p99_ms for f in steady)),
            row("KiB a table", ".0f", *kib),
        ],
    )


def duel() -> None:
    """Prints the figures for real duels."""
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
    """The cells of one server's row."""
    rates = (f"{played.per_cpu_second:,.0f}" for played in (flat_out, steady))
    return [*rates, f"{steady.p50_ms:.1f}", f"{steady.p99_ms:.1f}"]


def growth() -> None:
    """Prints whether a move costs more late in a long game."""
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
        [alone] = in_turns([server], [2], SECOND)
        start_hard_duels(server, 8)
        server.play(2, SECOND)
        [beside] = in_turns([server], [2], SECOND)
    show(
        "High Card beside 8 duels between `hard` bots that never pause",
        ["", "Alone", "Beside them"],
        [
            ["Median delay, ms", f"{alone.p50_ms:.1f}", f"{beside.p50_ms:.1f}"],
            ["p99 delay, ms", f"{alone.p99_ms:.1f}", f"{beside.p99_ms:.1f}"],
        ],
    )


def start_hard_duels(server: Rig, count: int) -> None:
    """Starts duels between `hard` bots, as a load."""
    with httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False) as http:
        for _ in range(count):
            made = post(http, "", {"game": "duel", "options": {"pace": 0}})
            for _ in range(2):
                post(http, f"/{made['code']}/seats", {"bot": "hard"}, made["token"])
            post(http, f"/{made['code']}/start", {}, made["token"])


def postgres() -> None:
    """Prints the figures on PostgreSQL."""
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
    """Runs the parts named on the command line, or all."""
    parts = {part.__name__: part for part in (peers, duel, growth, postgres)}
    if set(sys.argv[1:]) - set(parts):
        sys.exit(__doc__)
    if not (HERE / "node_modules").exists():
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=HERE, check=True)
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
