"""Running Python against the pure or the compiled duel, whichever the checkout itself holds."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZipFile

from tools import native

PURE = native.SOURCE
FIRST_RELEASE = "b1fa0d2"


class Run(NamedTuple):
    """A finished command's answer and measurements."""

    answer: Any
    cpu_seconds: float
    peak_mib: float


_COMPILE = """
import pathlib, shutil, sys
from tools import native

scratch = pathlib.Path(sys.argv[1])
built = native.compile_into(scratch)
for file, place in built.items():
    shutil.copy(file, scratch / place)
sys.exit(not built)
"""


def _compile(checkout: Path, build: Path) -> None:
    """Compiles a checkout's package as that checkout would."""
    if subprocess.run(
        [sys.executable, "-c", _COMPILE, build], cwd=checkout, check=False
    ).returncode:
        sys.exit("This benchmark needs a C compiler.")


@contextmanager
def compiled_copy() -> Iterator[Path]:
    """A temporary copy of the package with the duel compiled, or the one in `BENCH_COMPILED`."""
    if kept := os.environ.get("BENCH_COMPILED"):
        yield Path(kept)
        return
    with TemporaryDirectory() as folder:
        _compile(PURE.parent, Path(folder))
        yield Path(folder)


@contextmanager
def first_release() -> Iterator[tuple[Path, Path]]:
    """The first release from git, pure and compiled. A folder in `BENCH_RELEASE` keeps them."""
    with TemporaryDirectory() as scratch:
        folder = Path(os.environ.get("BENCH_RELEASE") or scratch).absolute()
        if not (folder / "compiled").exists():
            command = ["git", "archive", "--format=zip", FIRST_RELEASE, "src", "tools"]
            ZipFile(BytesIO(subprocess.check_output(command, cwd=PURE.parent))).extractall(folder)
            _compile(folder, folder / "compiled")
        yield folder / "src", folder / "compiled"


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


@contextmanager
def partner(build: Path) -> Iterator[Callable[..., Any]]:
    """A function that calls those of `bench.duel.partner` in a process on this build."""
    command = [sys.executable, "-m", "bench.duel.partner"]
    environment = {**os.environ, "PYTHONPATH": str(build)}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, text=True) as process:

        def call(*request: object) -> Any:
            assert process.stdout is not None
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield call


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
