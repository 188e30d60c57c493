import json

import pytest

import nightstand as api
from nightstand.engine.saved_file import MAX_SAVE_BYTES
from tests.support.command import answer_of, nightstand


@pytest.fixture
def saved(tmp_path):
    game = api.Game("duel", seed=1)
    while game.outcome is None:
        seat = game.to_move[0]
        game.apply(seat, game.actions(seat)[0])
    game.save(tmp_path / "game.json")
    return json.loads((tmp_path / "game.json").read_text())


@pytest.fixture
def file_of(tmp_path):
    def write(contents):
        as_bytes = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
        (tmp_path / "game.json").write_bytes(as_bytes)
        return tmp_path / "game.json"

    return write


@pytest.mark.parametrize("game", ["story", "duel", "bedtime"])
def test_a_game_saved_by_the_server_is_verified(server, game, file_of):
    table = server.table(game, names=["Ana"], bots=["normal"], start=True)
    table.finish()
    replay = server.request("GET", f"/api/tables/{table.code}/replay", table.host)
    answer = answer_of("replay", file_of(replay.content))
    assert answer["verified"] is True
    assert answer["outcome"] == table.snapshot(table.host)["outcome"]


def test_a_mismatch_exits_with_1(saved, file_of):
    saved["outcome"]["winner"] = 1 - saved["outcome"]["winner"]
    assert answer_of("replay", file_of(saved), expect=1)["verified"] is False
    assert "outcome" in nightstand("replay", file_of(saved), expect=1).stderr


def test_a_game_under_older_rules_is_read_from_its_events(saved, file_of):
    answer = answer_of("replay", file_of({**saved, "rules_version": 0, "seed": "no longer fits"}))
    assert answer["verified"] is False
    assert (answer["events"], answer["outcome"]) == (len(saved["events"]), saved["outcome"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_save_that_went_through_an_editor_reads_the_same(saved, file_of, encoding):
    saved["seats"][0]["name"] = "Zoé"
    text = json.dumps(saved, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert api.replay(file_of(text.encode(encoding)))["verified"] is True


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"format": 2}, "save-too-new"),
        ({"format": "1"}, "save-damaged"),
        ({"game": "chess"}, "unknown-game"),
        ({"seed": "another"}, "replay-"),
        ({"seats": []}, "save-damaged"),
        ({"seats": [{"kit": {"cards": 3}}] * 2}, "duel-unplayable-deck"),
        ({"seats": [{"name": []}] * 2}, "save-damaged"),
        ({"options": {"colour": "red"}}, "bad-option"),
        ({"inputs": [{"kind": "expire", "at": 0}]}, "replay-input-refused"),
        ({"inputs": [{"kind": "move", "at": 0, "seat": 9, "action": {}}]}, "replay-input-refused"),
        ({"inputs": [{"kind": "dance"}]}, "save-damaged"),
        ({"events": [{}]}, "save-damaged"),
    ],
)
def test_a_damaged_save_is_refused_with_its_cause(saved, file_of, change, code):
    with pytest.raises(api.RefusedError) as refused:
        api.replay(file_of({**saved, **change}))
    assert refused.value.code.startswith(code)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "line 1"),
        (b'{"format": 1,\n\n oops', "line 3"),
        (b"\x89PNG\x81\x00\x8d", "not a saved game"),
        (b"[" * 100_000, "nests deeper"),
        (b" " * (MAX_SAVE_BYTES + 1), "too big"),
    ],
    ids=["empty", "broken", "binary", "deep", "big"],
)
def test_a_file_that_is_no_saved_game_is_refused(file_of, contents, cause):
    with pytest.raises(api.RefusedError, match=cause):
        api.replay(file_of(contents))


def test_a_missing_file_is_named(tmp_path):
    assert "gone.json" in nightstand("replay", tmp_path / "gone.json", expect=1).stderr
