"""Prints the speed tables of docs/card-makers/duel-figures.md.

pip install -r bench/requirements.txt && python -m bench.duel.speed
"""

from pathlib import Path
from typing import Any

from bench.duel.builds import PURE, compiled_copy, print_head, print_row, run, simulate

GAMES = (1, 10_000, 100_000)


def probe(build: Path, what: str) -> Any:
    """Runs one of `bench.duel.probe`'s measurements on a build."""
    return run(build, "bench.duel.probe", what).answer


def print_rate(name: str, ours: float, peer: str, theirs: float) -> None:
    """Prints our rate beside a peer's, with the ratio."""
    print_row(name, f"{ours:,.0f}", peer, f"{theirs:,.0f}", f"{ours / theirs:.2f}×")


def main() -> None:
    """Measures both builds, and prints the tables."""
    with compiled_copy() as compiled:
        print_head("Build", "Decisions per CPU-second", "Peer", "Its rate", "Ratio")
        pure, fast = probe(PURE, "rates"), probe(compiled, "rates")
        print_rate("Pure Python", pure["duel"], "RLCard UNO", pure["uno"])
        print_rate("Compiled", fast["duel"], "OpenSpiel `crazy_eights`", fast["crazy_eights"])
        runs = [simulate(compiled, games=n, bots="random,random", workers=1) for n in GAMES]
        rate = runs[-1].answer["decisions"] / (runs[-1].cpu_seconds - runs[0].cpu_seconds)
        peer = (fast["crazy_eights"] + probe(compiled, "rates")["crazy_eights"]) / 2
        print_rate("Compiled, through `simulate`", rate, "OpenSpiel `crazy_eights`", peer)

        print_head("Games in one `simulate`", "Peak memory")
        for games, each in zip(GAMES, runs, strict=True):
            print_row(f"{games:,}", f"{each.peak_mib:.1f} MiB")

        print_head("Build", "Clone", "`hard`, median answer", "`hard`, slowest answer")
        for name, build in [("Pure Python", PURE), ("Compiled", compiled)]:
            took = probe(build, "latencies")
            answers = (f"{took[key] * 1e3:.0f} ms" for key in ("hard", "hard_slowest"))
            print_row(name, f"{took['clone'] * 1e6:.1f} µs", *answers)


if __name__ == "__main__":
    main()
