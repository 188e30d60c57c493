"""One broken table, slow bot or stalled socket must not hold up the others."""

import os
import signal
import socket
import sqlite3
from contextlib import closing, contextmanager

import psutil
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.club import first_action, pair, steady
from tests.support.server import PATIENCE, answer, refusal, wait_for


def test_a_table_whose_rules_or_rows_are_broken_stops_no_other(start_club, faults):
    server = start_club(lease_seconds=0.05)
    table, ada, _ = pair(server, "brittle")
    mangled, *_ = pair(server)
    before = steady(table.snapshot(ada))
    assert table.act(ada, {"type": "no-such-move"}).is_client_error
    assert answer(server.http.get("api/health"))["faults"] == 0
    (faults / "apply").touch()
    assert refusal(table.act(ada, before["actions"][0])) == (409, "server-fault")
    assert answer(server.http.get("api/health"))["faults"] == 1
    assert steady(table.snapshot(ada)) == before
    stuck = server.table("brittle", bots=["random"] * 2, start=True)
    wait_for(lambda: f"Table {stuck.code} cannot go on" in server.output)

    server.kill()
    (faults / "load").touch()
    with closing(sqlite3.connect(server.db)) as connection, connection:
        connection.execute(
            "UPDATE tables SET room = x'ff', due_at = 0 WHERE code = ?", [mangled.code]
        )
    server.start()
    for broken in (table, mangled):
        assert refusal(broken.api("GET", "")) == (409, "server-fault")
    healthy = server.table("highcard", names=["Cy"], bots=["random"], start=True, tricks=2)
    assert healthy.finish()["outcome"]
    assert table.again(game="highcard")["status"] == "lobby"

    for fault in ("load", "apply"):
        (faults / fault).unlink()
    stuck.until(lambda seen: seen["status"] == "over")
    assert ada not in server.output


def test_bots_that_think_long_fail_or_die_hold_up_nobody(start_club, faults):
    server = start_club()
    slow = [server.table("brittle", bots=["hard"] * 2, start=True, tricks=1) for _ in range(2)]
    thinking = faults / "thinking"
    worker = int(wait_for(lambda: thinking.exists() and thinking.read_text()))
    for level in ("normal", "crashing", "cheating"):
        table = server.table("brittle", names=["Ada"], bots=[level], start=True, tricks=2)
        assert table.finish()["outcome"]
    assert [table.snapshot()["view"]["moves"] for table in slow] == [0, 0]
    os.kill(worker, signal.SIGKILL)
    (faults / "release").touch()
    for table in slow:
        table.until(lambda seen: seen["status"] == "over")


@contextmanager
def stalled(table):
    """A watcher that says hello and then reads nothing."""
    codec = ClientProtocol(parse_uri(f"ws://x/api/tables/{table.code}/live"), max_size=None)
    with socket.socket() as wire:
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        wire.settimeout(PATIENCE)
        wire.connect(("127.0.0.1", table.server.port))
        codec.send_request(codec.connect())
        wire.sendall(b"".join(codec.data_to_send()))
        while not codec.events_received():
            codec.receive_data(wire.recv(4096))
        codec.send_text(b'{"token": null}')
        wire.sendall(b"".join(codec.data_to_send()))
        yield wire, codec


def test_a_stalled_socket_holds_up_nobody_grows_no_memory_and_catches_up(start_club, faults):
    server = start_club(stall_seconds=3600)
    table, *_ = pair(server, "brittle", tricks=100)
    process = psutil.Process(server.process.pid)
    (faults / "padding").touch()
    with stalled(table) as (wire, codec):
        before = process.memory_info().rss
        for move in range(200):
            token = table.tokens[move % 2]
            answer(table.act(token, first_action(table, token)))
        # Queued, the snapshots would come to 100 MB.
        assert process.memory_info().rss - before < 20_000_000
        frames = []
        while not frames or b'"status":"over"' not in frames[-1]:
            codec.receive_data(wire.recv(1 << 20))
            frames += [bytes(frame.data[:2000]) for frame in codec.events_received()]
        assert len(frames) < 50


def test_connections_that_stall_are_dropped(start_club):
    server = start_club(stall_seconds=0.5)
    table = server.table("highcard")
    with stalled(table) as (wire, _):
        while wire.recv(4096):
            pass
    post = b"POST /api/tables HTTP/1.1\r\nHost: x\r\n"
    for opening in (b"", post, post + b"Content-Length: 9\r\n\r\n{"):
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as wire:
            wire.sendall(opening)
            heard = wire.makefile("rb").read()
        assert (b"body-stalled" in heard) == opening.endswith(b"{")
    assert "Traceback" not in server.output
