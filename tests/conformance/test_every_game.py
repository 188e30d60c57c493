"""What holds for every game, at every step of seeded random play."""

import json
import pickle
import random

import pytest

from nightstand.engine.game import HOST
from nightstand.engine.inputs import check, listed_actions, listed_controls
from nightstand.engine.refusal import RefusedError
from nightstand.engine.saved import verify
from nightstand.engine.saved_file import parse_saved
from nightstand.engine.turns import bot_named
from nightstand.locales import LANGUAGES, render
from tests.conformance.walks import (
    CASES,
    always,
    new_match,
    open_actions,
    open_controls,
    probe,
    seats_of,
    walk,
    wandering,
)

JUNK = [None, True, -1, 10**30, 1.5, "", "nothing", [], [[1]], {}, {"type": {}}]


@pytest.fixture(params=CASES, ids=lambda case: f"{case[0]}-{case[1]}")
def case(request):
    return request.param


def moments(case, seeds=2):
    for seed in range(seeds):
        match = new_match(*case, seed)
        for _ in walk(match, wandering(seed)):
            yield match


def as_seen(game, state, seat):
    seen = [game.view(state, seat), game.deadline(state), game.outcome(state)]
    asking = HOST if seat is None else seat
    return [*seen, listed_actions(game, state, asking), listed_controls(game, state, asking)]


def frozen(match):
    return json.dumps(match.game.dump(match.state))


def words_in(data):
    if isinstance(data, dict) and data.keys() == {"id", "params"}:
        yield data
    elif isinstance(data, dict | list | tuple):
        for item in data.values() if isinstance(data, dict) else data:
            yield from words_in(item)


@pytest.mark.parametrize("place", [0, -1])
def test_a_script_that_always_picks_the_same_place_ends_the_game(case, place):
    match = new_match(*case, "script")
    for _ in walk(match, always(place)):
        pass
    assert match.outcome is not None
    assert open_actions(match) == []


@pytest.mark.parametrize("level", ["random", "normal"])
def test_bots_alone_end_the_game(case, level):
    match = new_match(*case, "bots")
    for seat in seats_of(match):
        match.run({"kind": "notice", "at": 0, "seat": seat, "notice": "bot"})
    match.finish([bot_named(match.game, level) for _ in match.seats])
    assert match.outcome is not None


def test_listed_moves_are_distinct_name_their_decision_and_pass_the_check(case):
    for match in moments(case):
        listed = open_actions(match) + open_controls(match)
        assert len({json.dumps(entry) for entry in listed}) == len(listed)
        assert listed_actions(match.game, match.state, HOST) == []
        for seat, action in listed:
            assert isinstance(action["type"], str)
            assert isinstance(action["mark"], str)
            assert check(match.game, match.state, seat, json.loads(json.dumps(action))) is None


def test_any_other_move_is_refused_in_words_and_changes_nothing(case):
    rng, earlier = random.Random(0), [{}]
    for match in moments(case):
        listed = open_actions(match) + open_controls(match)
        earlier += [action for _, action in listed]
        before = frozen(match), len(match.events)
        for _ in range(6):
            seat = rng.choice([*seats_of(match), HOST])
            action = dict(rng.choice(earlier[-40:]))
            if rng.random() < 0.6:
                action[rng.choice([*action, "extra"])] = rng.choice(JUNK)
            if (seat, action) in listed:
                continue
            with pytest.raises(RefusedError) as refused:
                match.play(seat, action)
            assert render(refused.value.refusal.as_message())
        assert (frozen(match), len(match.events)) == before


def test_pieces_are_conserved(case):
    pieces = probe(case[0]).pieces
    for seed in range(3):
        match = new_match(*case, seed)
        at_start = pieces(match.state)
        assert at_start
        for _ in walk(match, wandering(seed)):
            assert pieces(match.state) == at_start


def test_storing_and_loading_at_every_step_changes_nothing(case):
    kept, stored = new_match(*case, 1), new_match(*case, 1)
    game, pinned_content = kept.game, json.loads(json.dumps(kept.pinned_content))
    for _ in zip(walk(kept, wandering(1)), walk(stored, wandering(1)), strict=True):
        dumped = json.loads(frozen(stored))
        assert isinstance(dumped["format"], int)
        stored.state = game.load(dumped, pinned_content)
        for seat in [*seats_of(kept), None]:
            assert as_seen(game, stored.state, seat) == as_seen(game, kept.state, seat)
    assert json.dumps(stored.events) == json.dumps(kept.events)


def test_playing_on_leaves_a_clone_as_it_was(case):
    twin = before = None
    for match in moments(case):
        assert twin is None or frozen(twin) == before
        twin, before = match.clone(), frozen(match)


def test_a_replay_matches_with_controls_and_absences_in_it(case):
    match = new_match(*case, 2)
    for _ in walk(match, wandering(2)):
        pass
    saved = parse_saved(json.dumps(match.saved()).encode())
    verify(match.game, saved)
    saved["events"].pop()
    with pytest.raises(RefusedError):
        verify(match.game, saved)


def test_states_that_differ_only_in_secrets_look_the_same(case):
    rng, differed, earlier = random.Random(0), 0, [{}]
    for match in moments(case):
        game, state = match.game, match.state
        earlier += [action for _, action in open_actions(match)]
        for seat in [*seats_of(match), None]:
            other = probe(case[0]).reshuffled(state, seat, rng)
            differed += game.dump(other) != game.dump(state)
            assert as_seen(game, other, seat) == as_seen(game, state, seat)
            if seat is not None:
                action = rng.choice(earlier[-30:])
                assert check(game, other, seat, action) == check(game, state, seat, action)
                assert game.bot_due(other, seat) == game.bot_due(state, seat)
                shown = [pickle.dumps(game.bot_view(each, seat)) for each in (other, state)]
                assert pickle.loads(shown[0]) == pickle.loads(shown[1])
    assert differed


def test_a_phone_that_sleeps_and_wakes_keeps_its_listed_actions(case):
    for match in moments(case, seeds=1):
        twin, listed = match.clone(), []
        for notice in ("back", "away", "back"):
            for seat in seats_of(twin):
                twin.run({"kind": "notice", "at": twin.now, "seat": seat, "notice": notice})
            listed.append(open_actions(twin))
        assert listed[0] == listed[2]
        assert all(entry in listed[1] for entry in listed[0])


def test_all_words_in_views_and_events_can_be_said_in_every_language(case):
    for match in moments(case, seeds=1):
        views = [match.game.view(match.state, seat) for seat in seats_of(match)]
        for words in words_in(json.loads(json.dumps([views, match.events[-10:]]))):
            assert all(render(words, language) for language in LANGUAGES)
