"""The lab's speed-up on two workers, against a perfectly parallel loop, and its memory.

python -m bench.lab
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

GAMES: Final = 600
ROUNDS: Final = 3
LOOP_STEPS: Final = 200_000_000


def run_together(*commands: list[str]) -> tuple[float, float]:
    """Runs commands at once. Gives wall seconds, and the peak MiB of the largest process."""
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    processes = [subprocess.Popen(command, stdout=quiet, stderr=quiet) for command in commands]
    ends = [os.wait4(process.pid, 0) for process in processes]
    if any(status for _, status, _ in ends):
        sys.exit(f"Failed: {commands}")
    return time.perf_counter() - started, max(usage.ru_maxrss for _, _, usage in ends) / 1024


def loop(steps: int) -> list[str]:
    """The command for a loop that only burns CPU."""
    return [sys.executable, "-c", f"for _ in range({steps}): pass"]


def lab(folder: str, games: int, workers: int) -> list[str]:
    """The command for a lab run."""
    report = str(Path(folder) / "report.html")
    flags = ["--decks", "basic,tides", "--games", str(games), "--workers", str(workers)]
    flags += ["--card-games", "0"]
    return [sys.executable, "-m", "nightstand", "lab", *flags, "-o", report]


def main() -> None:
    """Measures and prints the speed-ups and the memory."""
    with TemporaryDirectory() as folder:
        ideal, ours = [], []
        for _ in range(ROUNDS):
            halves = [loop(LOOP_STEPS // 2)] * 2
            ideal.append(run_together(loop(LOOP_STEPS))[0] / run_together(*halves)[0])
            alone, paired = (run_together(lab(folder, GAMES, workers))[0] for workers in (1, 2))
            ours.append(alone / paired)
        small, large = (run_together(lab(folder, games, 2))[1] for games in (200, 2000))
    print(f"Speed-up on two workers: {median(ours):.2f}; a parallel loop: {median(ideal):.2f}")
    print(f"Share of the loop's speed-up: {median(ours) / median(ideal):.2f}")
    print(f"Peak memory: {small:.1f} MiB; at ten times the games: {large:.1f} MiB")


if __name__ == "__main__":
    main()
