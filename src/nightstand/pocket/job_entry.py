"""What JavaScript calls in a worker for jobs, which has no routes and no database."""

import pickle
import random

from nightstand.games import GAME_NAMES, game_named
from nightstand.jobs.outcome import Outcome, portable
from nightstand.pocket import memory
from nightstand.pocket.browser import Buffer


def warm_up() -> None:
    """Loads the games. The worker then saves its memory, for later starts."""
    for name in GAME_NAMES:
        game_named(name)
    memory.settle()


def run_job(request: Buffer) -> bytes:
    """The pickled `Outcome` of a pickled job."""
    # Its state came with the saved memory.
    random.seed()
    try:
        return pickle.dumps(Outcome(pickle.loads(request.to_bytes())()))
    except Exception as error:
        return pickle.dumps(Outcome(error=portable(error)))
