"""A Story Box table that tests drive in the words of the rules."""

import json

import pytest

from nightstand.engine.game import HOST, Seat
from nightstand.engine.inputs import check, listed_actions, listed_controls
from nightstand.engine.match import Match
from nightstand.engine.turns import bot_named
from nightstand.games.story.game import GAME
from nightstand.locales import render

ANA, BEN, CLEO, DAN = range(4)


class StoryTable:
    """`seats` has a letter for each seat: p for a person, b for a bot, r for a random bot."""

    def __init__(self, seats="ppp", seed="story", custom_content=None, **options):
        levels = [{"p": None, "b": "normal", "r": "random"}[kind] for kind in seats]
        sitting = [Seat(bot=level) for level in levels]
        self.match = Match(
            GAME,
            sitting,
            seed,
            options,
            pinned_content=GAME.pinned_content(sitting, custom_content),
        )
        self.bots = [level and bot_named(GAME, level) for level in levels]
        self.seats = range(len(seats))

    @property
    def state(self):
        return self.match.state

    @property
    def now(self):
        return self.match.now

    @property
    def deadline(self):
        return GAME.deadline(self.state)

    @property
    def outcome(self):
        return self.match.outcome

    @property
    def shown(self):
        return self.view(None)

    @property
    def holder(self):
        return self.shown["holder"]

    @property
    def latest(self):
        return self.shown["turned"][-1]

    def view(self, seat):
        return GAME.view(self.state, seat)

    def hand(self, seat):
        return [held and held["face"]["id"] for held in self.view(seat)["hand"]]

    def actions(self, seat):
        return listed_actions(GAME, self.state, seat)

    def moves(self, seat, kind=None):
        listed = self.actions(seat) + listed_controls(GAME, self.state, seat)
        return [move for move in listed if kind in (None, move["type"])]

    def can(self, seat, kind):
        return bool(self.moves(seat, kind))

    def refusal(self, seat, action):
        refusal = check(GAME, self.state, seat, action)
        return refusal and refusal.code

    def events(self):
        """All that a client may be sent: the events since the last that hides history."""
        events = self.match.events
        start = max((n for n, event in enumerate(events) if event.hides_history), default=0)
        return [event.public for event in events[start:]]

    def sent_to(self, seat):
        moves = [] if seat is None else self.moves(seat) + self.moves(HOST)
        return json.dumps([self.view(seat), self.events(), moves, self.outcome])

    def do(self, seat, kind, text=None, **fields):
        move = next(move for move in self.moves(seat, kind) if fields.items() <= move.items())
        self.match.play(seat, move if text is None else {**move, "text": text})

    def play(self, seat, text=None, pile=None, place=0):
        """Plays a card, and returns its face."""
        held = [held for held in self.view(seat)["hand"] if held][place]
        self.do(seat, "play", text, card=held["handle"], **({"pile": pile} if pile else {}))
        return held["face"]

    def wait(self, seconds):
        """Lets time pass, with its deadlines and the bots' moves."""
        until = self.now + round(seconds * 1000)
        while self.outcome is None:
            dues = [GAME.bot_due(self.state, seat) for seat in self.seats if self.bots[seat]]
            if not any(due is not None and due <= until for due in [*dues, self.deadline]):
                break
            self.match.step(self.bots)
        self.match.now = until

    def time_up(self):
        while self.shown["phase"] == "story":
            self.match.run({"kind": "expire", "at": self.deadline})

    def tell(self, *tellers):
        """A whole story, a card from each teller in turn. Returns the faces."""
        faces = [self.play(seat) for seat in tellers]
        self.time_up()
        return faces

    def tell_two(self, dreams, nightmares):
        dream = [self.play(ANA, pile="dream") for _ in range(dreams)]
        nightmare = [self.play(BEN, pile="nightmare") for _ in range(nightmares)]
        self.time_up()
        return dream, nightmare

    def recall(self, right=True, helper=None):
        """One card of a spoken game."""
        holder = self.holder
        if helper is not None:
            self.do(holder, "ask", helper=helper)
        self.do(holder, "turn")
        self.do(holder, "right" if right else "wrong")

    def notify(self, seat, notice):
        self.match.run({"kind": "notice", "at": self.now, "seat": seat, "notice": notice})
        if notice in ("bot", "person"):
            self.bots[seat] = GAME.bot("normal") if notice == "bot" else None

    def finish(self):
        self.match.finish(self.bots)


def described(face):
    return render(face["description"])


@pytest.fixture
def story():
    return StoryTable
