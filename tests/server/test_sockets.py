"""The public WebSocket."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.club import first_action, pair, steady
from tests.support.server import Table


def close_code(live):
    with pytest.raises(ConnectionClosed) as closed:
        live.next("never")
    return closed.value.rcvd.code


def test_a_move_is_acknowledged_and_everyone_gets_their_own_snapshot(club):
    table, ada, bo = pair(club)
    with table.live(ada) as mover, table.live(bo) as other, table.live() as watcher:
        first = [live.receive() for live in (mover, other, watcher)]
        assert [(frame["type"], frame["seat"]) for frame in first] == [
            ("snapshot", 0),
            ("snapshot", 1),
            ("snapshot", None),
        ]
        move = {"id": "one", "action": first[0]["actions"][0]}
        ack = {"type": "ack", "id": "one", "version": first[0]["version"] + 1}
        mover.send(move)
        assert mover.receive() == ack
        for live, token in ((mover, ada), (other, bo), (watcher, None)):
            assert steady(live.receive()) == steady(table.snapshot(token))
        mover.send(move)
        assert mover.receive() == ack
        assert mover.receive()["view"]["moves"] == 1
        assert table.act(ada, move["action"], "one").json()["view"]["moves"] == 1


def test_a_bad_frame_gets_an_error_and_the_socket_goes_on(club):
    table, ada, _ = pair(club)
    frames = [
        ('{"id": "a", "action": {"type": "fly"}}', "a", "not-open"),
        ('{"id": "b"}', "b", "bad-request"),
        ('{"id": 1, "action": {}}', None, "bad-request"),
        ("[]", None, "bad-request"),
        ("{", None, "not-json"),
        (b"\xff\xfe", None, "not-json"),
        ('{"id": "\\ud800", "action": {}}', None, "not-json"),
        ("[" * 40 + "]" * 40, None, "too-deep"),
        ("[" * 30_000, None, "too-deep"),
    ]
    with table.live(ada) as live:
        live.receive()
        for text, move_id, code in frames:
            live.wire.send(text)
            frame = live.receive()
            assert (frame["type"], frame["id"], frame["error"]["code"]) == ("error", move_id, code)
        live.wire.send(['{"type":', '"ping"}'])
        assert live.receive().keys() == {"type", "now"}


def test_a_burst_of_frames_is_answered_in_order(club):
    table, ada, _ = pair(club)
    with table.live(ada) as live:
        for number in range(200):
            live.send({"id": str(number), "action": {}})
        assert [live.next("error")["id"] for _ in range(200)] == [str(n) for n in range(200)]


def test_a_watcher_cannot_move(club):
    table, ada, _ = pair(club)
    with table.live() as live:
        live.send({"id": "1", "action": first_action(table, ada)})
        assert live.next("error")["error"]["code"] == "token-missing"


def test_close_codes(club):
    table, ada, _ = pair(club)
    for token in ("wrong", 7):
        with table.live(token) as live:
            assert close_code(live) == 4401
    with Table(club, "BBBBBBBB", None).live(ada) as live:
        assert close_code(live) == 4404
    with table.live(ada) as live:
        live.wire.send(json.dumps("x" * 70_000))
        assert close_code(live) == 1009


def test_a_removed_persons_socket_closes(club):
    table = club.table("highcard", names=["Ada"])
    with table.live(table.tokens[0]) as live:
        table.command(table.host, "remove", person=live.receive()["you"])
        assert close_code(live) == 4401


def test_only_our_own_page_may_open_a_socket_from_a_browser(club):
    table = club.table("highcard")
    with table.live(origin=club.url.rstrip("/")) as live:
        assert live.receive()["type"] == "snapshot"
    for origin in ("http://elsewhere.test", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus) as refused, table.live(origin=origin):
            pass
        response = refused.value.response
        assert response.status_code == 403
        assert json.loads(bytes(response.body))["error"]["code"] == "other-site"
