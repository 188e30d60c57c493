"""Tournaments through kills, on two processes, and with a full room behind one address."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.support.server import answer
from tests.support.tournaments import Tournament


def test_two_processes_pair_once_and_count_each_result_once(start_server, postgres_url):
    one, other = (start_server(db=postgres_url, lease_seconds=0.2) for _ in range(2))
    swiss = Tournament.make(one, "ABCDEFGH", best_of=3, rounds=1)
    both = [swiss, swiss.on(other)]
    with ThreadPoolExecutor(4) as pool, both[1].live() as tv:
        paired = pool.map(lambda at: at.api("POST", "/next", at.organiser).status_code, both)
        assert sorted(paired) == [200, 409]
        matches = swiss.view()["matches"]

        def concede(seat, at):
            list(pool.map(lambda m: at[m["id"] % 2].concede(m, m["players"][seat]), matches))

        concede(0, both)
        concede(1, both[::-1])
        one.kill()
        concede(0, [both[1]] * 2)
        final = tv.next("snapshot", lambda seen: seen["status"] == "over")
    assert [match["wins"] for match in final["matches"]] == [[1, 2]] * 4
    assert [line["points"] for line in final["standings"]] == [3] * 4 + [0] * 4
    assert "Traceback" not in one.output + other.output


def test_a_full_room_behind_one_address_meets_no_limit(start_server):
    server = start_server(rate_limits="on", stall_seconds=3600)
    swiss = Tournament.make(server, [f"P{number}" for number in range(128)], rounds=1)
    assert swiss.api("POST", "/players", json={"name": "One more"}).status_code == 409
    matches = swiss.next()
    with ExitStack() as sockets:
        for match in matches:
            for token in swiss.table(match).tokens:
                for place in (swiss, swiss.table(match)):
                    sockets.enter_context(place.live(token, close_timeout=0)).next("snapshot")
        for match in matches:
            swiss.concede(match, match["players"][0])
        assert answer(swiss.api("GET", ""))["status"] == "over"
