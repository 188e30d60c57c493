"""`nightstand shelves` and the host's routes, while the server runs."""

import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.support.command import answer_of, nightstand
from tests.support.history import Home, host_key, played
from tests.support.server import answer, refusal, wait_for
from tests.support.shelves import EIGHT_CARDS


def test_a_shelf_is_listed_linked_and_deleted(start_server, any_db):
    server = start_server(db=any_db)
    guest, family = Home(server), Home(server)
    played(guest, "bedtime")
    assert guest.rounds()
    photo = family.add_picture()["url"]
    played(family, "bedtime")
    assert family.rounds()
    answer(family.call("PUT", "shelf/name", json={"name": "Upstairs"}))

    named, unnamed = answer_of("shelves", "--db", any_db)["shelves"]
    assert (named["name"], named["items"]) == ("Upstairs", 4)
    assert (unnamed["name"], unnamed["items"]) == ("", 1)
    rooms = [answer(each.call("GET", "shelf/history-room"))["bytes"] for each in (family, guest)]
    assert named["bytes"] > rooms[0]
    assert unnamed["bytes"] == rooms[1] > 0
    assert abs(named["changed_at"] / 1000 - time.time()) < 600
    assert refusal(Home(server, named["id"]).call("GET", "shelf"))[0] == 401

    link = nightstand("shelves", "--db", any_db, "link", named["id"]).stdout.strip()
    address, key = link.split("#/open/")
    assert address == server.url
    found = Home(server, key)
    found.save_deck(EIGHT_CARDS)
    assert found.contents() == family.contents()
    assert family.contents()["decks"]
    assert found.rounds() == family.rounds()

    assert answer_of("shelves", "delete", named["id"], "--db", any_db) == {"deleted": named["id"]}
    for device in (family, found):
        assert device.contents() == {"decks": [], "sets": [], "packs": []}
        assert device.rounds() == []
    assert server.request("GET", photo).status_code == 404
    assert answer(server.request("GET", "_page/host", host_key(server)))["shelves"] == [unnamed]
    again = answer_of("shelves", "link", named["id"], "--db", any_db, expect=1)
    assert again["error"]["code"] == "no-such-shelf"


def test_a_missing_database_is_refused_and_not_made(tmp_path):
    refused = answer_of("shelves", "--db", tmp_path / "typo.db", expect=1)
    assert refused["error"]["code"] == "database-missing"
    assert list(tmp_path.iterdir()) == []


def test_the_shelves_of_the_first_release_are_listed(tmp_path):
    sample = Path(__file__).parents[1] / "stored" / "format-1" / "database.db"
    (tmp_path / "old.db").write_bytes(sample.read_bytes())
    assert re.match(
        r"[0-9a-f]{12}  \d{4}-", nightstand("shelves", "--db", tmp_path / "old.db").stdout
    )


def test_only_a_printed_key_opens_the_hosts_routes_and_guesses_are_limited(start_server):
    server = start_server(rate_limits="on", guesses_per_minute=5)
    key, home = host_key(server), Home(server)
    home.save_deck(EIGHT_CARDS)
    table = server.table("story", names=["Ana"])
    seen = answer(server.request("GET", "_page/host", key))
    [shelf], [live] = seen["shelves"], seen["tables"]
    assert (live["code"], live["status"], live["people"]) == (table.code, "lobby", ["Ana"])
    assert abs(live["changed_at"] / 1000 - time.time()) < 600

    tries = [
        ("GET", "", None),
        ("POST", "/backup", home.key),
        ("POST", f"/shelves/{shelf['id']}/keys", table.host),
        ("DELETE", f"/shelves/{shelf['id']}", key[:-1]),
    ]
    for method, path, wrong in tries:
        assert refusal(server.request(method, f"_page/host{path}", wrong)) == (401, "host-key")
    statuses = [server.request("GET", "_page/host", "wrong").status_code for _ in range(10)]
    assert 429 in statuses
    assert answer(server.request("GET", "_page/host", key))["shelves"] == [shelf]
    assert server.output.count(key) == 1

    newer = (
        nightstand("host-link", "--revoke", "--db", server.db).stdout.strip().split("#/host/")[1]
    )
    assert not server.request("GET", "_page/host", key).is_success
    assert server.request("GET", "_page/host", newer).is_success
    with closing(sqlite3.connect(server.db)) as database, database:
        database.execute("UPDATE host_keys SET made_at = made_at - 31 * 86400000")
    assert not server.request("GET", "_page/host", newer).is_success


def test_the_hosts_backup_can_be_served_and_holds_no_key(start_server, any_db, tmp_path):
    server = start_server(db=any_db)
    key, home = host_key(server), Home(server)
    home.save_deck(EIGHT_CARDS)
    [shelf] = answer(server.request("GET", "_page/host", key))["shelves"]
    later = answer(server.request("POST", f"_page/host/shelves/{shelf['id']}/keys", key))["key"]
    backup = server.request("POST", "_page/host/backup", key).raise_for_status().content
    assert not [each for each in (key, home.key, later) if each.encode() in backup]
    wait_for(lambda: not list(tmp_path.glob(".backup-*")), "the copy to be deleted")
    (tmp_path / "backup.db").write_bytes(backup)
    assert Home(start_server(db=tmp_path / "backup.db"), later).contents() == home.contents()


def test_a_service_keeps_the_hosts_link_out_of_its_journal(start_server):
    server = start_server()
    server.kill()
    server._log.write_bytes(b"")
    log = server._log.stat()
    server._env["JOURNAL_STREAM"] = f"{log.st_dev}:{log.st_ino}"
    server.start()
    wait_for(lambda: "nightstand host-link" in server.output)
    assert "#/host/" not in server.output
