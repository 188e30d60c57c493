"""A database that is locked, full, frozen or down."""

import resource
import sqlite3
from contextlib import closing, contextmanager

import psutil
import psycopg
import pytest

from tests.support.club import first_action, pair
from tests.support.server import answer, refusal, wait_for


def survives(server, outage, reads_go_on=True):
    """No move is acknowledged in the outage. Afterwards its id lands once, and a bot answers."""
    table = server.table("highcard", names=["Ada"], bots=["random"], start=True)
    (ada,) = table.tokens
    action = first_action(table, ada)
    with table.live(ada) as live:
        live.receive()
        with outage:
            refused = table.act(ada, action, "one")
            assert refusal(refused) == (503, "storage-away")
            assert int(refused.headers["Retry-After"]) > 0
            live.send({"id": "one", "action": action})
            frame = live.receive()
            assert (frame["error"]["code"], frame["retry_after"]) == ("storage-away", 1)
            assert table.snapshot(ada)["view"]["moves"] == 0
            assert server.http.get("api/health").status_code == (200 if reads_go_on else 503)
        wait_for(lambda: table.act(ada, action, "one").is_success, "play to resume")
        live.next("snapshot", lambda frame: frame["view"]["moves"] == 2)
    assert answer(table.act(ada, action, "one"))["view"]["moves"] == 2
    assert "Traceback" not in server.output


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, timeout=60)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(server):
    """Each write past a file's first kilobytes fails, as on a full disk."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(resource.RLIMIT_FSIZE)
    process.rlimit(resource.RLIMIT_FSIZE, (8192, before[1]))
    yield
    process.rlimit(resource.RLIMIT_FSIZE, before)


def test_sqlite_locked_by_another_program_and_then_on_a_full_disk(start_club):
    server = start_club(patience_seconds=0.2)
    survives(server, locked(server.db))
    survives(server, disk_full(server))


@contextmanager
def down(postgres):
    postgres.crash()
    try:
        yield
    finally:
        postgres.start()


def backends(url):
    with psycopg.connect(url) as connection:
        return connection.execute(
            "SELECT pid, query FROM pg_stat_activity"
            " WHERE application_name = 'nightstand' AND datname = current_database()"
        ).fetchall()


@contextmanager
def frozen(postgres, url):
    """Its connections stay open and say nothing, as when a cable is pulled."""
    stopped = [psutil.Process(pid) for pid, _ in [*backends(url), (postgres.process.pid, "")]]
    for process in stopped:
        process.suspend()
    try:
        yield
    finally:
        for process in stopped:
            process.resume()


def test_postgres_down_and_then_frozen(start_club, postgres, postgres_url):
    server = start_club(db=f"{postgres_url}?connect_timeout=2", patience_seconds=2)
    survives(server, down(postgres), reads_go_on=False)
    survives(server, frozen(postgres, postgres_url), reads_go_on=False)


def test_the_first_requests_after_postgres_restarts_are_served(start_club, postgres, postgres_url):
    server = start_club(db=postgres_url, poll_seconds=600)
    table, ada, _ = pair(server)
    action = first_action(table, ada)
    postgres.crash()
    postgres.start()
    assert answer(server.http.get("api/health"))
    assert answer(table.act(ada, action))["view"]["moves"] == 1


def test_a_lost_wake_up_is_made_good_by_the_poll(start_club, postgres_url):
    server = start_club(db=postgres_url, poll_seconds=0.1)
    table, ada, _ = pair(server)
    with table.live(ada) as live, psycopg.connect(postgres_url, autocommit=True) as connection:
        version = live.receive()["version"]
        connection.execute("UPDATE nightstand.tables SET version = version + 1")
        assert live.receive()["version"] == version + 1
        connection.execute("DELETE FROM nightstand.tables")
        with pytest.raises(Exception, match="4404"):
            live.receive()


def test_connections_that_postgres_dropped_cost_no_move(start_club, postgres_url):
    table, ada, _ = pair(start_club(db=postgres_url, lease_seconds=3600, away_seconds=3600))
    action = first_action(table, ada)
    with psycopg.connect(postgres_url) as connection:
        for pid, _ in backends(postgres_url):
            connection.execute("SELECT pg_terminate_backend(%s, 60000)", [pid])
    wait_for(lambda: table.act(ada, action, "one").is_success)
    assert table.snapshot()["view"]["moves"] == 1
    wait_for(lambda: any("LISTEN" in query for _, query in backends(postgres_url)))
