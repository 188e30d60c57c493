"""What a worker process asks of the operating system."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress


def usable_cores() -> int:
    """How many cores this process may run on."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return cores or 1


def follow_parent() -> None:
    """Makes a worker ignore Ctrl-C, which its parent handles, and end when the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_it() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_with_it, daemon=True).start()


def give_way(process: int, niceness: int, spare_a_core: bool) -> None:
    """Lowers a process's priority, and perhaps keeps it off one core, where the system allows."""
    with suppress(OSError):
        if hasattr(os, "setpriority"):
            os.setpriority(os.PRIO_PROCESS, process, os.getpriority(os.PRIO_PROCESS, 0) + niceness)
        if spare_a_core and hasattr(os, "sched_setaffinity"):
            cores = sorted(os.sched_getaffinity(0))
            os.sched_setaffinity(process, cores[1:] or cores)


def end_after(cpu_seconds: float) -> None:
    """Has the kernel end this process after so much more CPU time, even in C code. 0 is never."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)


def ended_by_timer(exit_code: int | None) -> bool:
    """Whether a process with this exit code was ended by `end_after`."""
    return hasattr(signal, "SIGPROF") and exit_code == -signal.SIGPROF
