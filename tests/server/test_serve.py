"""The commands `serve`, `backup` and `restore`."""

import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from bench.server.highcard import GAME
from bench.server.postgres import PASSWORD
from bench.server.stored import stored_round
from nightstand.cli import build_app
from nightstand.engine.saved import verify
from nightstand.server.settings import Settings
from nightstand.server.transport.addresses import interfaces, ranked_addresses
from nightstand.server.transport.network import Network
from nightstand.store.opening import prepare_database
from tests.support.club import pair
from tests.support.server import PATIENCE, answer, free_port, refusal, wait_for


def run(*arguments, **env):
    return CliRunner().invoke(build_app(), list(map(str, arguments)), env=env)


def refused(*arguments, **env):
    result = run(*arguments, **env)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit), result.output
    return result.output


def serve_refused(db, *arguments, **env):
    return refused("serve", "--host", "127.0.0.1", "--port", 0, "--db", db, *arguments, **env)


def test_it_announces_itself_opens_a_browser_uses_its_cards_and_stops_on_ctrl_c(
    start_server, tmp_path
):
    cards, browser, opened = (tmp_path / name for name in ("cards.csv", "browser", "opened"))
    cards.write_text("Name,Kind,ATK,HP\nLaser Penguin,Monster,4,2")
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    public = "https://games.example.org/night/"
    server = start_server(
        "--cards", cards, public_url=public.rstrip("/"), no_open=0, env={"BROWSER": str(browser)}
    )
    assert wait_for(lambda: opened.exists() and opened.read_text()).strip() == server.url
    assert public in server.output
    assert server.output.count("▀") > 20
    about = answer(server.http.get("night/_page/about"))
    assert (about["address"], about["wifi_only"]) == (public, False)

    table = server.table("duel", names=["Ada"], bots=["normal"])
    assert table.snapshot()["extras"]["size"] == 1
    assert table.again(game="story")["extras"] is None
    assert table.again(game="duel")["extras"]["size"] == 1
    table.start()
    table.finish()
    with table.live(table.host, origin="https://games.example.org") as live:
        live.receive()
        server.process.send_signal(signal.SIGINT)
        with pytest.raises(ConnectionClosed):
            live.receive()
    assert server.process.wait(PATIENCE) == 0
    assert "Traceback" not in server.output
    for token in (table.host, *table.tokens):
        assert token not in server.output
        with closing(sqlite3.connect(server.db)) as connection:
            assert token.encode().hex().upper() not in "".join(connection.iterdump())


def test_the_address_is_the_one_that_phones_can_reach():
    found = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "169.254.0.9")]
    assert ranked_addresses([*found, ("vboxnet0", "192.168.56.1"), ("wlan0", "10.0.0.7")]) == [
        "10.0.0.7",
        "192.168.56.1",
        "172.17.0.1",
    ]
    assert ranked_addresses(found[:1]) == []
    network = Network(Settings(), "0.0.0.0", 8765)
    own = f"http://{[*ranked_addresses(interfaces()), 'localhost'][0]}:8765/"
    for host, address in (
        ("localhost:8765", own),
        ("127.0.0.1:8765", own),
        ("[::1]:8765", own),
        ("192.168.1.4:80", "http://192.168.1.4:80/"),
    ):
        headers = {"host": [host], "x-forwarded-host": ["elsewhere.test"]}
        offered = network.addresses_for("127.0.0.1", lambda name, h=headers: h.get(name, []))
        assert offered[0] == address


def test_what_stops_a_start_is_said_plainly(tmp_path):
    db = tmp_path / "db"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in serve_refused(db, "--port", taken.getsockname()[1])
    assert "cannot be opened" in serve_refused(tmp_path)
    assert "does not exist on this computer" in serve_refused("~no-such-user/n.db")
    assert "public URL" in serve_refused(db, "--public-url", "games.example.org")
    assert "NIGHTSTAND_MAX_TABLES" in serve_refused(db, NIGHTSTAND_MAX_TABLES="many")
    assert "NIGHTSTAND_TRUSTED_PROXIES" in serve_refused(db, NIGHTSTAND_TRUSTED_PROXIES="nginx")
    assert "missing.csv" in serve_refused(db, "--cards", tmp_path / "missing.csv")


def test_a_wrong_url_or_password_is_said_plainly_and_never_printed(postgres):
    here = f"127.0.0.1:{postgres.port}"
    for url, cause in (
        (postgres.url(password="hunter2"), "password authentication failed"),
        (postgres.url("nothing"), "does not exist"),
        (f"postgresql://host:hunter2@127.0.0.1:{free_port()}/x", "refused"),
        (f"postgresql://host:hunter2%zz@{here}/x", "must be"),
        (f"postgresql://host:a@hunter2@{here}/x", "must be"),
        (f"postgresql://host:hunter2/a@{here}/x", "must be"),
        (f"postgresql://host:hunter2?a@{here}/x", "password authentication failed"),
        ("postgresql://127.0.0.1:hunter2", "must be"),
        (f"postgresql://{here}/x?passwrd=hunter2", "must be"),
        (f"mysql://host:hunter2@{here}/x", "must be"),
        (f"postgresql:/host:hunter2@{here}/x", "must be"),
        ("host=127.0.0.1 password=hunter2", "must be"),
    ):
        said = serve_refused(url)
        assert cause in said
        assert "hunter2" not in said
        assert PASSWORD not in said


def test_without_the_extra_postgres_says_how_to_get_it():
    script = "import sys; sys.modules['psycopg'] = None; from nightstand.cli import main; main()"
    flags = ["--host", "127.0.0.1", "--port", "0", "--db", "postgresql://a:hunter2@127.0.0.1/x"]
    done = subprocess.run([sys.executable, "-c", script, *flags], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.strip().endswith('pip install "nightstand[postgres]"')


def test_a_backup_taken_during_play_is_restored_into_the_other_database(
    start_club, any_db, postgres, tmp_path
):
    table, *_ = pair(start_club(db=any_db), tricks=10_000)
    backup, stop = tmp_path / "backup", threading.Event()

    def play():
        while not stop.is_set():
            table.step()

    player = threading.Thread(target=play)
    player.start()
    try:
        for moves in (2, 8):
            acknowledged = table.until(lambda seen, n=moves: seen["view"]["moves"] > n)
            assert run("backup", backup, "--db", any_db).exit_code == 0
    finally:
        stop.set()
        player.join()
    other = str(tmp_path / "other.db") if "://" in any_db else postgres.new_database()
    assert run("restore", backup, "--db", other).exit_code == 0
    assert "already holds" in refused("restore", backup, "--db", other)
    restored = table.on(start_club(db=other))
    assert restored.step()
    moves = restored.snapshot()["view"]["moves"]
    assert moves > acknowledged["view"]["moves"]
    restored.again()
    saved = stored_round(other, restored.code, 1)
    assert len(saved["inputs"]) == moves
    verify(GAME, saved)


def test_a_backup_overwrites_nothing_but_an_earlier_backup(tmp_path):
    db, letter, missing = (tmp_path / name for name in ("db", "letter", "missing"))
    prepare_database(str(db))
    letter.write_text("Dear grandmother")
    for target in (db, letter):
        assert "already exists" in refused("backup", target, "--db", db)
    assert "cannot be written" in refused("backup", missing / "backup", "--db", db)
    assert "no Nightstand database" in refused("backup", tmp_path / "backup", "--db", missing)
    assert "not a database" in refused("restore", letter, "--db", missing)
    assert sorted(tmp_path.iterdir()) == [db, letter]


def test_an_idle_table_expires_and_its_sockets_are_told(start_club):
    table = start_club(expire_days=4 / 86_400).table("highcard")
    with table.live() as live, pytest.raises(ConnectionClosed, match="4404"):
        live.next("never")
    assert refusal(table.api("GET", "")) == (404, "no-such-table")
