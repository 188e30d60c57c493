"""The optional clock, in play time."""

import json

from nightstand.engine.game import Seat
from nightstand.engine.inputs import listed_actions
from nightstand.engine.match import Match
from nightstand.engine.saved import verify
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.clock import GRACE_MS


def timed(bot=None, **options):
    """A duel with 60 s each and 5 s a turn, dealt at play time 0."""
    options = GAME.options({"first": 0, "clock": 60, "increment": 5, **options})
    deck = GAME.loadout(None, options, None)
    match = Match(GAME, [Seat("Ana", None, deck), Seat("Ben", bot, deck)], "clock", options)
    match.step([None, None])
    return match


def end_turn(match, seat, at):
    match.now = GRACE_MS + at
    while match.state.active == seat:
        match.play(seat, listed_actions(GAME, match.state, seat)[-1])


def clock_of(match):
    return GAME.view(match.state, None)["clock"]


def test_a_turn_costs_its_player_its_time_and_earns_the_increment():
    match = timed()
    assert GAME.deadline(match.state) == GRACE_MS + 60_000
    end_turn(match, 0, at=20_000)
    assert clock_of(match) == {"left": [45_000, 60_000], "running": 1}
    end_turn(match, 1, at=21_000)
    assert clock_of(match) == {"left": [45_000, 64_000], "running": 0}
    assert GAME.deadline(match.state) == GRACE_MS + 21_000 + 45_000


def test_whoever_runs_out_loses_and_the_duel_replays():
    match = timed()
    end_turn(match, 0, at=20_000)
    match.step([None, None])
    assert match.now == GRACE_MS + 80_000
    assert match.outcome == {"winner": 0, "ending": "time", "turns": 2}
    assert clock_of(match) == {"left": [45_000, 0], "running": None}
    assert GAME.deadline(match.state) is None
    verify(GAME, json.loads(json.dumps(match.saved())))


def test_a_bots_clock_stands_until_a_person_takes_the_seat():
    match = timed(bot="normal")
    end_turn(match, 0, at=1000)
    assert GAME.deadline(match.state) is None
    match.run({"kind": "notice", "at": 500_000, "seat": 1, "notice": "person"})
    assert GAME.deadline(match.state) == 560_000


def test_with_no_clock_nothing_is_ever_due():
    match = timed(clock=None)
    assert (GAME.deadline(match.state), clock_of(match), match.inputs) == (None, None, [])
