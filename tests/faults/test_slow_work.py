"""Slow work holds up no table, and ends when nobody wants it any more."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from nightstand.engine.refusal import BadInputError
from nightstand.server.transport.limits import MAX_JSON_VALUES, read_json
from tests.support.club import person
from tests.support.server import answer, refusal, wait_for
from tests.support.shelves import Shelf

LONG_DECK = "3 Elf\n3 Dragon\n3 Siren\n3 Kraken\n3 Kyla" + "\n" * 100


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return [child for child in children if "spawn_main" in " ".join(child.cmdline())]


def test_ending_a_round_ends_its_bots_thinking(start_club, faults):
    server = start_club()
    table = server.table("brittle", bots=["hard"] * 2, start=True)
    thinking = faults / "thinking"
    worker = int(wait_for(lambda: thinking.exists() and thinking.read_text()))
    table.again()
    wait_for(lambda: not psutil.pid_exists(worker), "the worker to be ended")
    (faults / "release").touch()
    table.start()
    table.until(lambda seen: seen["status"] == "over")
    assert "Traceback" not in server.output


def test_people_join_while_a_deck_is_read_and_hanging_up_ends_a_job(start_server):
    server = start_server()
    table = server.table("duel")
    table.add_bot(deck=LONG_DECK)
    [worker] = workers_of(server)
    os.kill(worker.pid, signal.SIGSTOP)
    with ThreadPoolExecutor(1) as thread:
        try:
            other = server.table("duel", names=["Ada"])
            deck = {"deck": LONG_DECK}
            reading = thread.submit(other.api, "PUT", "/deck", other.tokens[0], json=deck)
            for name in ("Bo", "Cy", "Di"):
                other.join(name)
            assert not reading.done()
        finally:
            os.kill(worker.pid, signal.SIGCONT)
        assert person(answer(reading.result()), "Ada")["kit"]["size"] == 15

    order = json.dumps({"game": "story"})
    with socket.create_connection(("127.0.0.1", server.port)) as page:
        head = (
            f"POST /_page/print HTTP/1.1\r\nHost: x\r\nX-Shelf-Key: {Shelf(server).key}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(order)}\r\n\r\n"
        )
        page.sendall((head + order).encode())
        [printer] = wait_for(lambda: set(workers_of(server)) - {worker})
        printer.suspend()
    wait_for(lambda: not printer.is_running(), "the PDF's worker to be ended")
    assert "Traceback" not in server.output


def test_huge_json_is_refused_unread_on_each_kind_of_route(server):
    def send(path, megabytes):
        body = b"[" + b"[]," * int(megabytes * 333_333) + b"[]]"
        headers = {"Content-Type": "application/json", "X-Shelf-Key": Shelf(server).key}
        return refusal(server.request("POST", path, content=body, headers=headers))

    seats = f"api/tables/{server.table('duel').code}/seats"
    assert send("_page/shelf/sets/set/pictures", 24) == (413, "too-large")
    assert send(seats, 2.4) == (422, "too-many-values")
    assert send("api/tables", 1) == (413, "too-large")


@pytest.mark.parametrize("text", [",", "[{", '",', "\\", '\\",['])
def test_brackets_and_commas_inside_text_do_not_count_as_values(text):
    body = {"deck": text * MAX_JSON_VALUES, "more": [1, 2]}
    assert read_json(json.dumps(body).encode(), 32) == body
    body["more"] = [0] * MAX_JSON_VALUES
    with pytest.raises(BadInputError, match="too-many-values"):
        read_json(json.dumps(body).encode(), 32)
