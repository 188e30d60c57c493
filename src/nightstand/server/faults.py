"""Counts the server's own faults, so that a host's monitoring can watch them."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager


class FaultCounter(logging.Handler):
    """Counts the errors that Nightstand logs: failed requests, bots, timers and background tasks.

    A caller sees a fault as 409 `server-fault`, which a proxy's count of 5xx answers would miss.
    """

    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.count = 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1


@contextmanager
def counting_faults() -> Iterator[FaultCounter]:
    """Counts for as long as the block runs."""
    counter, logger = FaultCounter(), logging.getLogger("nightstand")
    logger.addHandler(counter)
    try:
        yield counter
    finally:
        logger.removeHandler(counter)
