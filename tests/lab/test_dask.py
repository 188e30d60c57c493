"""Against a real scheduler and workers on loopback."""

import json
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from distributed import Client

from nightstand.engine.refusal import BadInputError
from nightstand.lab import workers
from tests.support.command import COMMAND, answer_of
from tests.support.server import wait_for

ON_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(*arguments):
    with subprocess.Popen([sys.executable, "-m", "dask", *arguments, *ON_LOOPBACK]) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    # By default Dask tries a dead worker for half a minute at a time.
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "5s")
    file = tmp_path / "scheduler.json"
    joining = ["--scheduler-file", str(file)]
    with ExitStack() as stack:
        stack.enter_context(dask("scheduler", "--port", "0", *joining))
        worker = ["worker", "--no-nanny", "--nthreads", "1", "--local-directory", str(tmp_path)]
        crew = [stack.enter_context(dask(*worker, *joining)) for _ in range(2)]
        client = stack.enter_context(Client(scheduler_file=str(file), timeout=120))
        client.wait_for_workers(2, timeout=120)
        yield client, crew


def test_a_cluster_gives_the_same_results_even_when_a_worker_is_killed(cluster, tmp_path):
    client, crew = cluster
    there = ["--scheduler", client.scheduler.address]
    simulate = ["simulate", "duel", "--games", "120"]
    with subprocess.Popen([*COMMAND, *simulate, *there, "--json"], stdout=subprocess.PIPE) as run:
        wait_for(lambda: all(client.processing().values()))
        crew[0].kill()
        assert json.loads(run.communicate()[0]) == answer_of(*simulate, "--workers", 1)
    assert len(client.nthreads()) == 1

    search = ["deck", "search", "--size", 8, "--against", "basic", "--games", 100]
    assert answer_of(*search, *there) == answer_of(*search, "--workers", 1)

    lab = ["lab", "--decks", "basic,toybox", "--games", 4, "--card-games", 1]
    lab += ["-o", tmp_path / "report.html"]
    assert answer_of(*lab, *there) == answer_of(*lab, "--workers", 1)


def test_an_address_with_no_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(workers, "CLUSTER_PATIENCE_S", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(BadInputError, match=address):
            list(workers.BatchRunner(scheduler=address).map(abs, [1]))
