"""A saved duel shows the boards that it had, whatever has changed since, or else no board."""

import json
import re
from pathlib import Path

import msgspec
import pytest

from nightstand.engine.match import Match
from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import moments, public_part, verify
from nightstand.games.duel.cards.pool import built_in
from nightstand.games.duel.game import GAME, Duel
from nightstand.games.duel.output.replay.frames import replay_json
from nightstand.games.duel.rules.versions import RULESETS, Ruleset
from nightstand.lab import replays
from tests.support.duel import seats_with
from tests.support.duel_cards import everyday_seats

SAVED = json.loads((Path(__file__).parents[2] / "stored/format-1/duel.json").read_text("utf-8"))
LATER = Duel([*RULESETS, Ruleset(GAME.rules_version + 1, opening_hand=5)])


def viewed(saved, game=GAME):
    return json.loads(replay_json(json.dumps(saved).encode(), "en", game))


def test_a_first_release_save_keeps_its_boards_under_later_rules_and_cards(monkeypatch):
    before = viewed(SAVED)
    for card_id, record in built_in().items():
        if record.is_creature:
            stronger = msgspec.structs.replace(record, atk=record.atk + 5, hp=record.hp + 5)
            monkeypatch.setitem(built_in()._records, card_id, stronger)
    monkeypatch.setattr(replays, "game_named", lambda name: LATER)

    after = viewed(SAVED, LATER)

    assert after["verified"] and replays.review(SAVED)["verified"]
    assert after["frames"] == before["frames"]
    pinned = {card["id"]: card.get("hp") for card in SAVED["material"]["cards"]}
    assert {face["id"]: face["hp"] for face in after["faces"] if face["id"] in pinned} == pinned
    with pytest.raises(BadInputError):
        verify(LATER, SAVED)


def test_a_duel_under_way_keeps_its_rules_and_a_new_one_gets_the_latest():
    old, new = (Match(game, seats_with("basic", "tides"), "seed") for game in (GAME, LATER))
    assert LATER.load(GAME.dump(old.state), old.pinned_content).setting.rules is RULESETS[-1]
    assert sorted(side["hand"] for side in LATER.view(new.state, 0)["sides"]) == [5, 6]
    with pytest.raises(ValueError, match="newer release"):
        GAME.load(LATER.dump(new.state), new.pinned_content)


@pytest.mark.parametrize("version", [0, 99])
def test_unknown_rules_give_the_whole_log_and_no_board(version):
    saved = SAVED | {"rules_version": version}
    replay = viewed(saved)
    assert (replay["verified"], replay["frames"]) == (False, [])
    assert len(replay["events"]) == len(SAVED["events"])
    assert replays.review(saved)["verified"] is False


def test_a_duel_cut_short_shows_each_board_exactly_as_a_watcher_saw_it():
    watched = [msgspec.json.encode(GAME.view(state, None)) for state, _ in moments(GAME, SAVED)]
    replay = viewed(public_part(GAME, SAVED))
    assert (replay["verified"], replay["cut_short"]) == (False, True)
    assert [frame["views"][0] for frame in replay["frames"]] == list(map(json.loads, watched))


@pytest.mark.parametrize("views", [None, [{}], [{"view": {"turn": [1]}, "told": 0}]])
def test_a_duel_cut_short_with_no_sound_boards_still_gives_its_log(views):
    saved = public_part(GAME, SAVED)
    del saved["views"]
    replay = viewed(saved | ({"views": views} if views else {}))
    assert (replay["verified"], replay["frames"]) == (False, [])
    assert len(replay["events"]) == len(SAVED["events"])


def test_a_duel_with_chance_looks_and_standing_cards_is_played_again_exactly():
    match = Match(GAME, everyday_seats(), "everyday")
    match.finish([GAME.bot("easy")] * 2)
    replay = viewed(match.saved())
    assert replay["verified"]
    assert {"standing", "look", "roll"} <= {event["type"] for event in replay["events"]}
    assert replay["frames"][-1]["views"][0] == GAME.view(match.state, 0)


def test_a_first_release_duel_cut_short_keeps_its_boards():
    part = public_part(GAME, SAVED)
    later = r'"(?:standing|seen|used_up)": \[\], |, "(?:used_up|borrowed)": (?:\[\]|false)'
    older = json.loads(re.sub(later, "", json.dumps(part)))
    assert older != part
    assert viewed(older)["frames"] == viewed(part)["frames"] != []
