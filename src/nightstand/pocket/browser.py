"""What the worker's JavaScript offers Python. `web/src/pocket/worker/` implements it."""

from collections.abc import Awaitable
from typing import Protocol


class Buffer(Protocol):
    """A `Uint8Array`."""

    def to_bytes(self) -> bytes:
        """A copy in Python's memory."""


class Exchange(Protocol):
    """One request of the page, and the way to answer it."""

    method: str
    path: str
    """Relative, with its query."""
    headers: str
    """JSON: a list of names with their values."""
    size: int
    """Of the body."""

    def read(self) -> Awaitable[Buffer]:
        """The next part of the body."""

    def abandoned(self) -> Awaitable[None]:
        """Resolves once the page has hung up, or has its answer."""

    def begin(self, status: int, headers: str) -> None:
        """Starts the answer."""

    def write(self, part: bytes) -> None:
        """Adds to the answer's body."""


class Port(Protocol):
    """The page's end of a live socket."""

    def send(self, text: str) -> None:
        """Passes a frame on."""

    def close(self, code: int) -> None:
        """Tells the page why no more will come."""


class JobWorker(Protocol):
    """Another worker with this same Python. It starts at first need, and ends when left idle."""

    def run(self, work: bytes) -> Awaitable[Buffer]:
        """Passes a pickled job to `job_entry.run_job` there."""

    def end(self) -> None:
        """Ends the worker, whatever it is doing."""


class Photo(Protocol):
    """A picture that the browser has decoded: upright, and in sRGB."""

    width: int
    height: int

    def backdrop(self) -> str:
        """The mean colour of its edges, as `#rrggbb`."""

    def draw(self, width: int, height: int, paper: str, *boxes: float) -> Awaitable[Buffer]:
        """A JPEG of this size. `boxes` are the part to draw, then its place: each as four edges."""

    def close(self) -> None:
        """Frees its pixels."""


class Browser(Protocol):
    """The worker that Python runs in."""

    def worker(self) -> JobWorker:
        """A new worker for jobs."""

    def decode(self, data: bytes) -> Awaitable[Photo | None]:
        """None if the browser cannot read the file."""
