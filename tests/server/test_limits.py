"""Input past a limit gets a quick, clear refusal, from a server whose memory is capped."""

import itertools
import resource
import socket
from contextlib import ExitStack

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from nightstand.server.settings import Settings
from nightstand.server.transport.limits import Limits, household
from tests.support.club import COMMAND, first_action, pair
from tests.support.server import PATIENCE, Server, Table, answer, refusal

MEGABYTE = 1_000_000
HOUSES = itertools.count(1)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """It trusts these tests as its proxy, so that each can be an address of its own."""
    server = Server(
        tmp_path_factory.mktemp("guarded"),
        command=COMMAND,
        rate_limits="on",
        trusted_proxies="127.0.0.1",
        guesses_per_minute=2,
        tables_per_minute=2,
        sockets_per_address=2,
        frames_per_minute=2,
        max_people=3,
        max_moves=2,
    )
    try:
        process = psutil.Process(server.start().process.pid)
        cap = process.memory_info().data + 150 * MEGABYTE
        process.rlimit(resource.RLIMIT_DATA, (cap, cap))
        yield server
        assert "Traceback" not in server.output
    finally:
        server.close()


@pytest.fixture
def address(guarded):
    header = {"X-Forwarded-For": f"made.up, 192.0.2.{next(HOUSES)}"}
    guarded.http.headers.update(header)
    return header


def too_much(response):
    assert 0 < int(response.headers["Retry-After"]) <= 600
    return refusal(response)


def test_bodies_past_the_limits(guarded, address):
    table = guarded.table("duel", names=["Ada"])

    def endless():
        yield from (bytes(MEGABYTE) for _ in range(300))

    def post(content):
        return refusal(table.api("POST", "/actions", table.tokens[0], content=content))

    assert post(b" " * 70_000) == (413, "too-large")
    assert post(endless()) == (413, "too-large")
    assert post(b"[" * 60_000) == (422, "too-deep")
    assert post(b'{"id": "1", "action": ' + b'{"a":' * 40 + b"1" + b"}" * 41) == (422, "too-deep")
    for odd in (b"NaN", b"1e999", b'"\\ud800"', b'"\xff"', b"9" * 5000):
        assert post(b'{"id": "1", "action": {"a": ' + odd + b"}}")[0] == 422
    for size, status in ((1_100_000, 422), (3 * MEGABYTE, 413)):
        deck = {"deck": "x" * size}
        assert refusal(table.api("PUT", "/deck", table.tokens[0], json=deck))[0] == status
    assert refusal(table.api("POST", "/seats", json={"name": "x" * MEGABYTE}))[0] == 422


def test_a_head_that_never_ends_is_cut_short(guarded):
    with socket.create_connection(("127.0.0.1", guarded.port), PATIENCE) as wire:
        wire.sendall(b"GET /api/health HTTP/1.1\r\nX-Long: ")
        with pytest.raises(ConnectionError):
            for _ in range(3000):
                wire.sendall(b"x" * 100_000)
    assert guarded.http.get("api/health").is_success


def test_guessing_stops_telling_which_codes_exist_but_players_play_on(guarded, address):
    table, ada, _ = pair(guarded)
    nowhere = Table(guarded, "BBBBBBBB", None)
    assert [refusal(nowhere.api("GET", ""))[0] for _ in range(3)] == [404, 404, 429]
    for guess in (table, nowhere):
        for token in (None, "wrong"):
            assert too_much(guess.api("GET", "", token)) == (429, "too-many-guesses")
        with guess.live(additional_headers=address) as live:
            assert live.receive()["retry_after"] > 0
            with pytest.raises(ConnectionClosed, match="4429"):
                live.receive()
    assert table.act(ada, first_action(table, ada)).is_success
    assert table.api("GET", "", headers={"X-Forwarded-For": "198.51.100.1"}).is_success


def test_new_tables_and_people_are_limited(guarded, address):
    table = guarded.table("story", names=["Ada", "Bo"])
    assert refusal(table.api("POST", "/seats", json={"name": "Cy"})) == (409, "table-crowded")
    guarded.table("story")
    refused = guarded.request("POST", "api/tables", json={"game": "story"})
    assert too_much(refused) == (429, "too-many-new-tables")


def test_a_rounds_log_is_limited(guarded, address):
    table, ada, _ = pair(guarded)
    wordy = {**first_action(table, ada), "text": "x" * 2001}
    assert refusal(table.act(ada, wordy)) == (422, "text-too-long")
    table.step()
    table.step()
    assert refusal(table.act(ada, first_action(table, ada))) == (409, "round-too-long")


def test_sockets_and_their_frames_are_limited(guarded, address):
    table = guarded.table("highcard")
    with ExitStack() as open_sockets:
        live, _ = (open_sockets.enter_context(table.live(additional_headers=address)) for _ in "ab")
        with pytest.raises(InvalidStatus, match="429"), table.live(additional_headers=address):
            pass
        for _ in range(3):
            live.send({"type": "ping"})
        assert live.next("error")["error"]["code"] == "too-fast"


def test_forwarded_headers_count_for_nothing_unless_the_proxy_is_trusted(start_club):
    server = start_club(rate_limits="on", requests_per_minute=4, max_tables=1)
    answer(server.request("POST", "api/tables", json={"game": "highcard"}))
    refused = server.request("POST", "api/tables", json={"game": "highcard"})
    assert too_much(refused) == (429, "too-many-tables")
    disguises = [{"X-Forwarded-For": f"192.0.2.{number}"} for number in range(9)]
    responses = [server.request("GET", "api/health", headers=each) for each in disguises]
    assert too_much(responses[-1]) == (429, "too-fast")


def test_the_default_limits_let_thirty_busy_phones_share_one_address():
    limits = Limits(Settings())
    for _ in range(30):
        limits.tables.spend("home")
        for _ in range(8):
            limits.open_socket("home")
        for _ in range(3):
            limits.guesses.spend("home")
            limits.heavy.spend("home")
        for _ in range(180):
            limits.requests.spend("home")
            limits.frames.spend("home")


def test_an_ipv6_network_is_one_address():
    assert household("2001:db8::1") == household("2001:db8::ffff:2") != household("2001:db8:1::1")
    assert household("::ffff:192.0.2.1") == "192.0.2.1"
