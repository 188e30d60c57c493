"""What comes back from a job that ran elsewhere."""

import pickle
import traceback
from typing import Any, NamedTuple

from nightstand.engine.refusal import RefusedError


class Outcome(NamedTuple):
    """What a job returned or raised, and what it cost."""

    result: Any = None
    error: BaseException | None = None
    cpu_seconds: float = 0


def portable(error: Exception) -> Exception:
    """The error in a form that survives pickling, with the traceback of one that is a fault."""
    trace = "".join(traceback.format_exception(error))
    if not isinstance(error, RefusedError):
        error.add_note(trace)
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return RuntimeError(trace)
    return error
