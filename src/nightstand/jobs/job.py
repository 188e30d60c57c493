"""What a job is, and how a caller asks for one."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Final, Literal, NamedTuple, ParamSpec, Protocol, TypeAlias, TypeVar

from nightstand.engine.refusal import RefusedError

P = ParamSpec("P")
T = TypeVar("T")

Cause: TypeAlias = Literal["round-ended", "page-closed", "budget-spent", "server-stopping"]


class Kind(Enum):
    """What a job is for, which decides its budget and its priority."""

    TURN = "turn"
    """The move of a bot that does not search."""
    SEARCH = "search"
    """The move of a bot that does."""
    SHORT = "short"
    """Usually under a second: an import, an export, a picture."""
    LONG = "long"
    """Usually seconds: a PDF, a balance test."""


BUDGETS: Final[Mapping[Kind, float]] = {
    Kind.TURN: 20,
    Kind.SEARCH: 30,
    Kind.SHORT: 30,
    Kind.LONG: 120,
}
"""CPU-seconds. Bots and balance tests count their own work, and stop well short of these."""


class Owner(NamedTuple):
    """Whose share a job uses. Time is shared among addresses, then among each one's tables."""

    address: str = ""
    table: str = ""


class JobCancelledError(RefusedError):
    """A job was ended before it had a result. Its code is `job-` and the `Cause`."""

    @classmethod
    def because(cls, cause: Cause) -> "JobCancelledError":
        """The error for this cause."""
        return cls(f"job-{cause}")


class Runner(Protocol):
    """Where jobs run."""

    async def run(self, work: Callable[[], T], kind: Kind, owner: Owner) -> T:
        """Returns or raises what `work` does. Cancelling this call ends the job."""

    def close(self) -> None:
        """Ends every job."""


class InlineRunner:
    """Runs each job on the spot. Only the budgets that jobs count for themselves hold here."""

    async def run(self, work: Callable[[], T], kind: Kind, owner: Owner) -> T:
        """Lets waiting tasks go first, and then calls `work`."""
        await asyncio.sleep(0)
        return work()

    def close(self) -> None:
        """There is nothing to end."""


@dataclass(frozen=True, slots=True)
class Jobs:
    """Runs one owner's jobs of one kind.

    `await Jobs(runner, Kind.SHORT, Owner(address)).run(read_deck, text, pool)`
    """

    runner: Runner
    kind: Kind
    owner: Owner
    until: Callable[[], Awaitable[Cause]] | None = None
    """Returns once the result is of no more use, and so cancels the job."""

    async def run(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Calls a module's own function, whose arguments and result must pickle.

        It must change nothing outside itself, since it may be ended at any point or run twice.
        """
        running = self.runner.run(partial(work, *args, **kwargs), self.kind, self.owner)
        if self.until is None:
            return await running
        job, unwanted = asyncio.ensure_future(running), asyncio.ensure_future(self.until())
        try:
            await asyncio.wait((job, unwanted), return_when=asyncio.FIRST_COMPLETED)
            if job.done():
                return job.result()
            raise JobCancelledError.because(unwanted.result())
        finally:
            job.cancel()
            unwanted.cancel()
