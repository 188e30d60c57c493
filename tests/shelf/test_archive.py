"""A whole shelf as one file: nothing lost, nothing doubled, and no bad file changes anything."""

import gzip
import json
import random
import tarfile
from pathlib import Path

import pytest
from msgspec.structs import replace

from nightstand.shelf.archive.format import PART_BYTES, Record
from nightstand.shelf.archive.kinds import for_own_player
from tests.support.archives import (
    archive_of,
    exported,
    first_progress,
    import_step,
    imported,
    records_in,
)
from tests.support.history import Home, played
from tests.support.server import answer, refusal
from tests.support.shelves import EIGHT_CARDS, PENGUIN, picture_file
from tests.support.voices import record_page, silence

SAMPLE = Path(__file__).parents[1] / "stored" / "shelf-1.nightstand"
MIA = {"name": "Mia", "animal": "fox", "language": "fr"}


def fill(home):
    """Something of every kind, with a photo in a book and a pictured card in a deck."""
    answer(home.call("PUT", "shelf/name", json={"name": "Upstairs"}))
    answer(home.call("PUT", "shelf/players/mia", json=MIA))
    card, _ = home.save_pictured_card()
    home.save_deck({**EIGHT_CARDS, card: 2}, name="Ice", set="set")
    urls = [home.add_picture(f"p{number}")["url"] for number in range(12)]
    fit = {"zoom": 2, "x": 0.5, "y": 0.5}
    answer(home.call("PUT", "shelf/framing/story", params={"url": urls[0]}, json=fit))
    while not photos_in_books(home):
        table = home.server.table("bedtime", names=["Mia", "Ben"])
        home.use_at(table, "pack").raise_for_status()
        home.tie(table, *table.tokens)
        table.start()
        table.finish()
    played(home, "story")
    duel = home.server.table("duel", names=["Mia", "Ben"])
    home.use_at(duel, "set").raise_for_status()
    home.tie(duel, *duel.tokens)
    duel.start()
    duel.finish()
    caption(home, "1", "Grandad sneezed here.")
    night = home.rounds("bedtime")[0]["id"]
    for page, seconds in (("0", 1.2), ("1", 2.4)):
        record_page(home.server, home.key, night, page, silence(seconds)).raise_for_status()
    return home


def caption(home, page, text):
    path = f"shelf/history/{home.rounds('bedtime')[0]['id']}/captions/{page}"
    home.call("PUT", path, json={"text": text}).raise_for_status()


def photos_in_books(home):
    pages = (
        page for each in home.rounds("bedtime") for page in home.open(each["id"])["book"]["pages"]
    )
    return [page["picture"] for page in pages if page["picture"].startswith("_page/")]


def voices_in(home, book):
    return answer(home.call("GET", f"shelf/recordings/{book['id']}"))


def as_seen(home):
    """All that its owner is shown, with each upload's bytes in place of its address."""

    def plain(value):
        if isinstance(value, dict):
            local = ("version", "share", "origin", "edition")
            return {key: plain(each) for key, each in value.items() if key not in local}
        if isinstance(value, list):
            return [plain(each) for each in value]
        if isinstance(value, str) and value.startswith(("_page/pictures/", "_page/voices/")):
            return home.server.request("GET", value).raise_for_status().content
        return value

    shelf = home.contents()
    return plain(
        {
            **shelf,
            "cards": [home.cards(each["id"]) for each in shelf["sets"]],
            "household": answer(home.call("GET", "shelf/players")),
            "rounds": [home.open(each["id"], "es") for each in home.rounds()],
            "voices": [voices_in(home, each) for each in home.rounds("bedtime")],
            "results": [answer(home.call("GET", f"shelf/results/{g}")) for g in ("duel", "story")],
        }
    )


@pytest.fixture(scope="module")
def original(server):
    return fill(Home(server))


@pytest.fixture(scope="module")
def file(original):
    return exported(original)


@pytest.fixture
def copy(server, file):
    home = Home(server)
    answer(imported(home, file))
    return home


def test_another_server_gets_all_of_it_and_a_second_import_adds_nothing(
    original, file, start_server, any_db
):
    home = Home(start_server(db=any_db))
    assert answer(imported(home, file))["added"] == len(records_in(file))
    assert as_seen(home) == as_seen(original)
    assert photos_in_books(home)
    assert as_seen(home)["voices"][0]["pages"]["1"]["url"] == silence(2.4)
    [duel] = home.rounds("duel")
    assert answer(home.call("GET", f"shelf/history/{duel['id']}/saved"))["outcome"]
    assert answer(imported(home, file))["added"] == 0
    assert as_seen(home) == as_seen(original)
    assert answer(imported(original, exported(home)))["added"] == 0


def test_the_first_formats_sample_opens_whole(server):
    home, sample = Home(server), SAMPLE.read_bytes()
    assert answer(imported(home, sample))["added"] == len(records_in(sample))
    seen = as_seen(home)
    assert seen["household"] == {"name": "Upstairs", "players": [{"id": "mia", **MIA}]}
    assert [len(seen[part]) for part in ("decks", "sets", "packs")] == [1, 1, 1]
    assert {each["game"] for each in seen["rounds"]} == {"bedtime", "duel", "story"}
    assert seen["voices"][0]["pages"]["1"]["url"] == silence(2.4)
    assert photos_in_books(home)


def test_its_own_shelf_is_left_exactly_as_it_was(original, file):
    assert answer(imported(original, file))["added"] == 0
    assert exported(original) == file


def test_a_copy_on_the_same_server_owns_its_photos(server, copy):
    second = Home(server)
    answer(imported(second, exported(copy)))
    before = as_seen(second)
    copy.call("DELETE", "shelf/packs/pack").raise_for_status()
    copy.call("DELETE", "shelf/sets/set").raise_for_status()
    assert not photos_in_books(copy)
    assert as_seen(second) == before


def test_the_file_holds_no_key_or_address_of_its_shelf(original, file):
    shelf = original.contents()
    urls = [each["url"] for each in shelf["packs"][0]["pictures"]] + shelf["sets"][0]["pictures"]
    secrets = [original.key, shelf["decks"][0]["share"], *(url.split("?")[0] for url in urls)]
    books = [gzip.decompress(each.body) for each in records_in(file) if each.section == "round"]
    assert not [one for one in secrets for text in (file, *books) if one.encode() in text]


def test_work_changed_since_the_export_is_kept_beside_the_files(copy, file):
    [card] = copy.cards()
    copy.save_card({**card, "atk": 1})
    copy.save_deck(EIGHT_CARDS, name="Ice", set="set")
    caption(copy, "1", "Mended.")
    for _ in range(2):
        assert len(answer(imported(copy, file))["copies"]) == 2
        decks = {deck["name"]: deck for deck in copy.contents()["decks"]}
        assert sorted(decks) == ["Ice", "Ice #2"]
        assert len(copy.contents()["sets"]) == 2
        assert decks["Ice"]["cards"] == EIGHT_CARDS
        [mine], [archived] = copy.cards(), copy.cards(decks["Ice #2"]["set"])
        assert (mine["atk"], archived["atk"]) == (1, PENGUIN["atk"])
        assert archived["picture"] not in ("", mine["picture"])
    assert "Mended." in json.dumps(copy.open(copy.rounds("bedtime")[0]["id"]))


def test_captions_from_both_copies_of_a_book_are_kept(server, copy, file):
    other = Home(server)
    answer(imported(other, file))
    caption(other, "2", "From the other house.")
    assert answer(imported(copy, exported(other)))["added"] == 1
    pages = copy.open(copy.rounds("bedtime")[0]["id"])["book"]["pages"]
    assert {"Grandad sneezed here.", "From the other house."} <= {p["caption"] for p in pages}


def test_a_shelf_in_use_keeps_its_name_and_has_each_player_once(server, file):
    home = Home(server)
    answer(home.call("PUT", "shelf/name", json={"name": "Downstairs"}))
    answer(home.call("PUT", "shelf/players/other-id", json={**MIA, "name": "mia"}))
    home.save_deck(EIGHT_CARDS, "mine")
    copies = answer(imported(home, file))["copies"]
    progress = Record("item", "progress", "a", 1, {"player": "mia"})
    assert for_own_player(progress, copies).label == {"player": "other-id"}
    household = answer(home.call("GET", "shelf/players"))
    assert (household["name"], len(household["players"])) == ("Downstairs", 1)
    assert {deck["id"] for deck in home.contents()["decks"]} == {"mine", "deck"}


def test_an_import_that_was_cut_off_is_finished_by_running_it_again(server, original, file):
    home, progress = Home(server), first_progress(file)
    while not progress.get("added"):
        progress = answer(import_step(home, file, progress))
    assert not home.rounds()
    answer(imported(home, file))
    assert as_seen(home) == as_seen(original)


def with_record(file, which, **changes):
    """The file with one record changed, and a digest that fits."""
    records = records_in(file)
    place = max(n for n, record in enumerate(records) if record.kind == which)
    records[place] = replace(records[place], **{k: v(records[place]) for k, v in changes.items()})
    return archive_of(records)


def book_naming(address):
    def body(record):
        kept = json.loads(gzip.decompress(record.body))
        kept["book"]["fr"]["pages"][0]["picture"] = address
        return gzip.compress(json.dumps(kept).encode())

    return body


def with_header(file, **fields):
    """The file's second member under another header."""
    header = tarfile.TarInfo("000001-picture.json")
    for name, value in fields.items():
        setattr(header, name, value)
    return file[:1024] + header.tobuf(tarfile.USTAR_FORMAT) + file[1536:]


def many(kind, count, label, body=b"", start=""):
    section = "picture" if kind == "picture" else "item"
    return archive_of(
        [Record(section, kind, f"{start}{n}", 1, label(n), body) for n in range(count)]
    )


def huge_picture(_):
    return picture_file(size=(5000, 8))


BAD_FILES = {
    "empty": (lambda f: b"", "archive-unknown"),
    "a photo": (lambda f: picture_file(), "archive-unknown"),
    "cut in half": (lambda f: f[: len(f) // 2], "archive-cut-short"),
    "cut at its end": (lambda f: f[:-1], "archive-cut-short"),
    "with more after its end": (lambda f: f + f, "archive-damaged"),
    "one letter changed": (lambda f: f.replace(b"Upstairs", b"Upstaers"), "archive-damaged"),
    "a later format": (lambda f: f.replace(b'"format":1', b'"format":2', 1), "archive-newer"),
    "a link": (lambda f: with_header(f, type=tarfile.SYMTYPE), "archive-damaged"),
    "a huge member": (lambda f: with_header(f, size=2**32), "archive-record-too-large"),
    "out of order": (lambda f: archive_of(records_in(f)[::-1]), "archive-damaged"),
    "an unknown kind": (
        lambda f: with_record(f, "pack", kind=lambda _: "x"),
        "archive-unknown-kind",
    ),
    "an unknown game": (
        lambda f: with_record(f, "duel", kind=lambda _: "x"),
        "archive-unknown-kind",
    ),
    "a path as an id": (lambda f: with_record(f, "deck", id=lambda _: "../x"), "archive-damaged"),
    "a script as a photo": (
        lambda f: with_record(f, "picture", body=lambda _: b"<svg onload=alert(1)>"),
        "archive-bad-record",
    ),
    "a script as a voice": (
        lambda f: with_record(f, "file", body=lambda _: b"<script>alert(1)</script>"),
        "archive-bad-record",
    ),
    "too many pixels": (
        lambda f: with_record(f, "picture", body=huge_picture),
        "archive-bad-record",
    ),
    "a card against the rules": (
        lambda f: with_record(f, "cardset", body=lambda r: r.body.replace(b'"atk":4', b'"atk":-4')),
        "archive-bad-record",
    ),
    "a player with no name": (
        lambda f: with_record(f, "player", label=lambda r: {**r.label, "name": None}),
        "archive-bad-record",
    ),
    "a book that names a file": (
        lambda f: with_record(f, "bedtime", body=book_naming("art/../../secret.svg")),
        "archive-bad-record",
    ),
    "a book that names another site": (
        lambda f: with_record(f, "bedtime", body=book_naming("https://example.org/a.svg")),
        "archive-bad-record",
    ),
    "a book that unpacks to too much": (
        lambda f: with_record(f, "bedtime", body=lambda _: gzip.compress(bytes(60_000_000), 1)),
        "archive-bad-record",
    ),
    "too large a pack": (
        lambda f: many(
            "picture", 41, lambda n: {"format": 1, "title": ""}, picture_file(), "pack.a."
        ),
        "pack-full",
    ),
    "too many players": (
        lambda f: many("player", 25, lambda n: {"format": 1, **MIA, "name": str(n)}),
        "players-full",
    ),
    "too many items": (
        lambda f: many("pack", 2001, lambda n: {"format": 1, "name": ""}),
        "shelf-full",
    ),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_and_changes_nothing(server, file, fault):
    spoil, code = BAD_FILES[fault]
    home = Home(server)
    home.save_deck(EIGHT_CARDS)
    before = exported(home)
    assert refusal(imported(home, spoil(file)))[1] == code
    assert exported(home) == before


def test_a_flipped_bit_anywhere_before_the_end_is_noticed(server, file):
    home, chance = Home(server), random.Random(1)
    for place in chance.sample(range(len(file) - 2048), 15):
        spoilt = file[:place] + bytes([file[place] ^ 4]) + file[place + 1 :]
        assert refusal(imported(home, spoilt))[0] == 422
    assert records_in(exported(home)) == []


def test_a_caller_who_skips_the_check_stores_no_bad_record(server, file):
    home, bad = Home(server), with_record(file, "picture", body=huge_picture)
    progress = {**first_progress(bad), "phase": "storing", "wanted": PART_BYTES}
    assert refusal(import_step(home, bad, progress)) == (422, "archive-bad-record")
    assert records_in(exported(home)) == []


def test_a_file_that_does_not_fit_is_refused_before_anything_is_stored(start_server, file):
    home = Home(start_server(history_megabytes=0.001))
    assert refusal(imported(home, file)) == (409, "history-full")
    assert records_in(exported(home)) == []
    vast = {**first_progress(file), "size": 10**12}
    assert refusal(import_step(home, file, vast)) == (422, "archive-too-large")


def test_an_export_stops_if_its_items_change_under_it(server):
    home = Home(server)
    answer(imported(home, many("pack", 250, lambda n: {"format": 1, "name": ""})))
    assert len(records_in(exported(home))) == 250
    cursor = home.call("POST", "shelf/export", content="{}").headers["Nightstand-Cursor"]
    home.save_deck(EIGHT_CARDS)
    answered = home.call("POST", "shelf/export", content=cursor)
    assert refusal(answered) == (409, "archive-shelf-changed")
