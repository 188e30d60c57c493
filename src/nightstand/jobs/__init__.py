"""All slow work: a budget for each job, cancelling, and a fair queue.

Callers use only the names below, none of which needs a thread or a process. A server plugs in
`processes.ProcessRunner`; where there are no processes, `InlineRunner` stands in.
"""

from nightstand.jobs.job import (
    Cause,
    InlineRunner,
    JobCancelledError,
    Jobs,
    Kind,
    Owner,
    Runner,
)

__all__ = ["Cause", "InlineRunner", "JobCancelledError", "Jobs", "Kind", "Owner", "Runner"]
