"""A night of the bedtime bag that a test can arrange and play in a few words."""

import pytest

from nightstand.engine.game import HOST, Seat
from nightstand.engine.inputs import check, listed_actions, listed_controls
from nightstand.engine.match import Match
from nightstand.games.bedtime.game import GAME
from nightstand.games.bedtime.rules import hand_over


class Evening(Match):
    def __init__(self, seats=2, *, holding=(), seed="night", pack=None, **options):
        """`holding` gives each seat's things, as a string of names."""
        seats = [Seat()] * seats if isinstance(seats, int) else seats
        pinned = GAME.pinned_content(seats, {"pictures": pack} if pack else None)
        super().__init__(GAME, seats, seed, options, pinned_content=pinned)
        met = len(self.state.felt)
        self._empty_the_hand()
        for seat, things in enumerate(holding):
            for thing in things.split():
                hand_over(self.state, seat, thing)
        self.state.felt = [self.state.bag.pop() for _ in range(met)]

    def _empty_the_hand(self):
        self.state.bag = self.state.bag + self.state.felt
        self.state.felt = []

    def view(self, seat=None):
        return GAME.view(self.state, seat)

    @property
    def turn(self):
        return self.view()["turn"]

    @property
    def phase(self):
        return self.view()["phase"]

    @property
    def row(self):
        return [tile["id"] for tile in self.view()["row"]]

    @property
    def in_bag(self):
        return self.state.bag + self.state.felt

    def things(self, seat):
        return self.view()["sleepers"][seat]["things"]

    def actions(self, seat):
        return listed_actions(GAME, self.state, seat)

    def open_to(self, seat):
        return self.actions(seat) + listed_controls(GAME, self.state, seat)

    def types(self, seat):
        return [move["type"] for move in self.open_to(seat)]

    def do(self, kind, seat=None, **fields):
        seat = self.turn if seat is None else seat
        wanted = {"type": kind, **fields}
        self.play(seat, next(m for m in self.open_to(seat) if wanted.items() <= m.items()))

    def host(self, kind, **fields):
        self.do(kind, HOST, **fields)

    def refusal(self, kind, seat=None, **fields):
        """The code that this move gets, made with the present decision's mark."""
        mark = next(self.actions(s)[0]["mark"] for s in self.state.seats if self.actions(s))
        action = {"type": kind, "mark": mark, **fields}
        return check(GAME, self.state, self.turn if seat is None else seat, action).code

    def meet(self, *tiles):
        """Puts these tiles under the hand. A story picture may be any of the stock."""
        self._empty_the_hand()
        for tile in tiles:
            if tile in self.state.bag:
                self.state.bag.remove(tile)
            else:
                assert self.state.face_of(tile)["kind"] == "picture"
        self.state.felt = list(tiles)

    def draw(self, *tiles):
        """Whoever has the turn pulls out each of these."""
        for tile in tiles:
            self.meet(tile)
            self.do("pull")

    def notify(self, seat, notice):
        self.run({"kind": "notice", "at": self.now, "seat": seat, "notice": notice})

    def play_out(self):
        """Always the first action of the first seat that has one."""
        while self.outcome is None:
            seat = next(seat for seat in self.state.seats if self.actions(seat))
            self.play(seat, self.actions(seat)[0])


@pytest.fixture
def evening():
    return Evening


def grown_up_chooses(table, kind):
    """Posts a host's control at a table of a real server, if it is open."""
    for control in table.snapshot(table.host)["controls"]:
        if control["type"] == kind:
            table.act(table.host, control)
