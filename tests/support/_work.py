"""Functions for worker processes to run."""

import os
import time


def hold(note, release):
    """Writes its process id, and sleeps until a file appears."""
    note.with_suffix(".part").write_text(str(os.getpid()))
    note.with_suffix(".part").rename(note)
    while not release.exists():
        time.sleep(0.01)


def spin_in_c():
    """Never returns to Python, so no signal handler or thread of the worker could stop it."""
    return sum(range(10**15))


def burn(seconds):
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
    return os.nice(0)
