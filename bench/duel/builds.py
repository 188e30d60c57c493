"""Running Python against the pure or the compiled duel, whichever the checkout itself holds."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from tools import native

PURE = native.SOURCE


class Run(NamedTuple):
    """A finished command's answer and measurements."""

    answer: Any
    cpu_seconds: float
    peak_mib: float


@contextmanager
def compiled_copy() -> Iterator[Path]:
    """A temporary copy of the package with the duel compiled."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        built = native.compile_into(scratch)
        if not built:
            sys.exit("This benchmark needs a C compiler.")
        for file, place in built.items():
            shutil.copy(file, scratch / place)
        yield scratch


def run(build: Path, *arguments: str) -> Run:
    """Runs `python -m …`, which must print one JSON value."""
    command = [sys.executable, "-m", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(build)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        printed = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}\n{printed.decode()}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(json.loads(printed), usage.ru_utime + usage.ru_stime, peak)


def simulate(build: Path, **flags: object) -> Run:
    """Runs `nightstand simulate` with these flags on a build."""
    words = [word for name, value in flags.items() for word in (f"--{name}", str(value))]
    return run(build, "nightstand", "simulate", "duel", "--json", *words)


def print_row(*cells: object) -> None:
    """Prints a row of a Markdown table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    """Prints the head of a Markdown table."""
    print()
    print_row(*titles)
    print_row(*("---" for _ in titles))
