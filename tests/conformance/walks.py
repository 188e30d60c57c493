"""Ways to play any game, knowing nothing about it."""

import random
from importlib import import_module

from nightstand.engine.game import HOST
from nightstand.engine.inputs import listed_actions, listed_controls
from nightstand.engine.match import Match
from nightstand.games import GAME_NAMES, game_named

LONGEST_GAME = 5000


def probe(name):
    return import_module(f"tests.conformance.probes.{name}")


CASES = [(name, n) for name in GAME_NAMES for n in range(len(probe(name).SETUPS))]


def new_match(name, setup, seed):
    options, seats = probe(name).SETUPS[setup]
    return Match(game_named(name), seats, str(seed), options)


def seats_of(match):
    return range(len(match.seats))


def open_actions(match):
    game, state = match.game, match.state
    return [(s, action) for s in seats_of(match) for action in listed_actions(game, state, s)]


def open_controls(match):
    game, state = match.game, match.state
    return [(s, c) for s in [*seats_of(match), HOST] for c in listed_controls(game, state, s)]


def walk(match, choose, step_ms=2500):
    """Yields before each input, and once at the end. `choose` makes one input, if it can."""
    for _ in range(LONGEST_GAME):
        yield
        if match.outcome is not None:
            return
        deadline = match.game.deadline(match.state)
        match.now += step_ms
        if (deadline is not None and deadline <= match.now) or not choose(match):
            assert deadline is not None, "nothing is listed and nothing is due"
            match.run({"kind": "expire", "at": max(deadline, match.now)})
    raise AssertionError("the game does not end")


def always(place):
    """A script that only ever posts the first, or the last, of the listed actions."""

    def choose(match):
        listed = open_actions(match)
        if listed:
            match.play(*listed[place])
        return bool(listed)

    return choose


def wandering(seed):
    """Mostly random actions; now and then a control, or a phone that sleeps or wakes."""
    rng, away = random.Random(seed), set()

    def choose(match):
        roll, listed = rng.random(), open_actions(match)
        if roll < 0.04:
            seat = rng.choice(seats_of(match))
            away.symmetric_difference_update({seat})
            notice = "away" if seat in away else "back"
            match.run({"kind": "notice", "at": match.now, "seat": seat, "notice": notice})
            return True
        paused = not listed and match.game.deadline(match.state) is None
        if paused or roll < 0.2:
            listed = lasting_controls(match, rng) or listed
        if listed:
            match.play(*rng.choice(listed))
        return bool(listed)

    return choose


def lasting_controls(match, rng):
    """Those that end the game are rarely kept, or no walk would get far."""
    controls = open_controls(match)
    if rng.random() < 0.03:
        return controls
    return [entry for entry in controls if after(match, *entry).outcome is None]


def after(match, seat, action):
    twin = match.clone()
    twin.play(seat, action)
    return twin
