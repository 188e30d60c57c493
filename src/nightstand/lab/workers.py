"""Running batches here, on this computer's cores, or on a Dask cluster."""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Final, Protocol, TypeVar

from nightstand.engine.refusal import BadInputError
from nightstand.jobs.pool import process_pool
from nightstand.jobs.system import usable_cores

Batch = TypeVar("Batch")
Result = TypeVar("Result")

MAX_WORKERS: Final = 256
CLUSTER_PATIENCE_S: Final = 10
CLUSTER_BATCHES_IN_FLIGHT: Final = 256


class BatchMap(Protocol):
    """Workers that are up."""

    def __call__(
        self, work: Callable[[Batch], Result], batches: Iterable[Batch]
    ) -> Generator[Result, None, None]:
        """Yields each batch's result, in any order."""


@dataclass(frozen=True)
class BatchRunner:
    """Where batches run: in this process, in `count` processes, or on a Dask scheduler."""

    count: int | None = 1
    """None is every core."""
    scheduler: str | None = None

    def __post_init__(self) -> None:
        if self.count is not None and not 1 <= self.count <= MAX_WORKERS:
            raise BadInputError("lab-worker-count", most=MAX_WORKERS)

    def map(
        self, work: Callable[[Batch], Result], batches: Iterable[Batch]
    ) -> Generator[Result, None, None]:
        """Yields each batch's result, in any order. Few are in flight, so memory stays flat."""
        with self.started() as run:
            yield from run(work, batches)

    @contextmanager
    def started(self) -> Iterator[BatchMap]:
        """A `map` whose workers stay up, for work that goes in many rounds."""
        if self.scheduler is not None:
            with _cluster(self.scheduler) as executor:
                yield partial(_as_done, executor, CLUSTER_BATCHES_IN_FLIGHT)
        elif (count := self.count or min(usable_cores(), MAX_WORKERS)) > 1:
            with process_pool(count) as executor:
                yield partial(_as_done, executor, 2 * count)
        else:
            yield in_this_process


def in_this_process(
    work: Callable[[Batch], Result], batches: Iterable[Batch]
) -> Generator[Result, None, None]:
    """The `BatchMap` that needs no workers."""
    yield from map(work, batches)


def _as_done(
    executor: Executor, in_flight: int, work: Callable[[Batch], Result], batches: Iterable[Batch]
) -> Generator[Result, None, None]:
    waiting = iter(batches)
    running: set[Future[Result]] = set()
    while True:
        running |= {executor.submit(work, b) for b in islice(waiting, in_flight - len(running))}
        if not running:
            return
        done, running = wait(running, return_when=FIRST_COMPLETED)
        for future in done:
            yield future.result()


@contextmanager
def _cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError:
        raise BadInputError("lab-extra-missing", extra="dask") from None
    try:
        client = Client(address, timeout=CLUSTER_PATIENCE_S)
    except (OSError, ValueError):
        raise BadInputError("lab-no-scheduler", address=address) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * CLUSTER_PATIENCE_S)
            yield client.get_executor(pure=False)
        except TimeoutError:
            raise BadInputError("lab-no-workers", address=address) from None
        except (CancelledError, OSError):
            raise BadInputError("lab-no-scheduler", address=address) from None
