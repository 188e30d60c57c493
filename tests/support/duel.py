"""A duel laid out in mid-game, played by card name through the public interface."""

from contextlib import contextmanager
from types import SimpleNamespace

import msgspec
import pytest

from nightstand.engine.game import Seat
from nightstand.engine.inputs import listed_actions, listed_controls, run_input
from nightstand.engine.refusal import RefusedError
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.pool import first_edition, pool_for
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.games.duel.game import GAME
from nightstand.games.duel.rules.state import Creature, Lasting
from nightstand.games.duel.rules.stats import derive
from nightstand.locales import LANGUAGES, render

WEAVER = None


def card(name, kind="monster", *abilities, **fields):
    stats = {"atk": 1, "hp": 9} if kind in ("monster", "dreamweaver", "human", "shadow") else {}
    record = {"id": name.lower().replace(" ", "-"), "name": name, "kind": kind}
    return record | stats | {"abilities": list(abilities)} | fields


def when(trigger, *effects, **fields):
    return {"when": trigger, "effects": list(effects), **fields}


def do(op, target=None, **fields):
    return {"op": op, **({"target": target} if target else {}), **fields}


# Cards with no abilities, whose numbers no change of balance will move.
PLAIN = [
    card("Mouse", atk=1, hp=1),
    card("Ogre", atk=3, hp=20),
    card("Troll", atk=2, hp=20),
    card("Titan", atk=30, hp=30),
    card("Angel", atk=2, hp=20, side="dream"),
    card("Demon", atk=2, hp=20, side="nightmare"),
    card("Child", "human", atk=2, hp=20),
    card("Shade", "shadow", atk=2, hp=20),
    card("Hat", "equip"),
    card("Boots", "equip"),
    card("Meadow", "field"),
    card("Spark", "trick", when("play", do("damage", "enemy", amount=1))),
]


def seats_with(*decks, bot=None):
    lists = [READY_DECKS[deck] if isinstance(deck, str) else deck for deck in decks]
    return [Seat("", bot, {"label": {"name": "", "size": 0}, "cards": cards}) for cards in lists]


@contextmanager
def refused(code):
    with pytest.raises(RefusedError) as caught:
        yield
    assert caught.value.refusal.code == code
    assert all(render(caught.value.refusal.as_message(), language) for language in LANGUAGES)


def _unique(records):
    return list({record["id"]: record for record in records}.values())


class Player:
    """One side, as its own seat sees it."""

    def __init__(self, table, seat):
        self._table, self.seat = table, seat

    @property
    def view(self):
        return GAME.view(self._table.state, self.seat)

    def __getattr__(self, zone):
        view = self.view
        shown = view["hand"] if zone == "hand" else view["sides"][self.seat][zone]
        return [self._table.name(c["id"]) for c in shown] if isinstance(shown, list) else shown

    def __getitem__(self, name):
        found = self._table.among(self.view["sides"][self.seat]["creatures"], name)
        equips = [self._table.name(equip["id"]) for equip in found["equips"]]
        return SimpleNamespace(**found | {"equips": equips, "hurt": found["max_hp"] - found["hp"]})

    def held(self, name):
        return self._table.among(self.view["hand"], name)

    @property
    def actions(self):
        return listed_actions(GAME, self._table.state, self.seat)

    @property
    def controls(self):
        return [control["type"] for control in listed_controls(GAME, self._table.state, self.seat)]

    def control(self, kind):
        mark = "duel" if kind == "concede" else str(self._table.state.decisions)
        self._table.send(self.seat, {"type": kind, "mark": mark})


class Table:
    """`me` is seat 0, and it is my turn. A creature is written "Elf" or "Elf + Hat + Boots"."""

    frozen = msgspec.to_builtins(list(first_edition().values()))
    """The older built-in cards as first printed, so that retuning them moves no test of a rule."""

    def __init__(self, *, turn=5, role="dreamweaver", cards=(), bot=None, options=None, **zones):
        self.pool = pool_for({"cards": _unique([*self.frozen, *PLAIN, *cards])})
        self._ids = {self.pool.name(card_id): card_id for card_id in self.pool}
        self.pinned_content = pinned.of_records(self.pool.values())
        roles = {"first": 1 - turn % 2, "dreamweaver": int(role != "dreamweaver")}
        seats = [*seats_with({"mouse": 20}), *seats_with({"mouse": 20}, bot=bot)]
        self.state = GAME.setup(
            GAME.options(roles | (options or {})), seats, "", self.pinned_content
        )
        self.state.turn, self.state.active, self.state.decisions = turn, 0, 1
        self.me, self.them = Player(self, 0), Player(self, 1)
        self.events = []
        if field := zones.pop("field", None):
            self.state.field = self._piece(field, 0)
        self._lay_out(0, zones.pop("mine", ()), "", zones)
        self._lay_out(1, zones.pop("theirs", ()), "their_", zones)
        assert not zones
        derive(self.state, None)

    def _card(self, name):
        return self.state.setting.cards[self._ids[name]]

    def _piece(self, name, seat):
        return self.state.new_piece(self._card(name), seat)

    def _lay_out(self, seat, row, prefix, zones):
        def pieces(zone):
            return [self._piece(name, seat) for name in zones.pop(prefix + zone, ())]

        side = self.state.sides[seat]
        side.hand, side.limbo, side.traps = pieces("hand"), pieces("limbo"), tuple(pieces("traps"))
        last_turn = self.state.turn + 4 - seat
        side.tricks = tuple(Lasting(piece, last_turn) for piece in pieces("tricks"))
        side.standing = tuple(pieces("standing"))
        side.hits = zones.pop(prefix + "hits", 0)
        if (deck := zones.pop(prefix + "deck", None)) is not None:
            side.deck = [self._card(name) for name in reversed(deck)]
        for slot, written in enumerate(row):
            top, *equips = (self._piece(name, seat) for name in written.split(" + "))
            side.creatures.append(Creature(top, slot, 0))
            side.creatures[-1].equips = tuple(equips)

    def name(self, card_id):
        return card_id and self.pool.name(card_id)

    def among(self, shown, name):
        return next(entry for entry in shown if entry["id"] == self._ids[name])

    @property
    def _mover(self):
        return (self.me, self.them)[max(0, self.state.waiting_on())]

    @property
    def field(self):
        field = self.me.view["field"]
        return field and self.name(field["id"])

    @property
    def offered(self):
        return [self.name(option["id"]) for option in self._mover.view["choice"]["options"]]

    @property
    def outcome(self):
        return GAME.outcome(self.state)

    def told(self, kind, seat=None):
        return [seen for event in self.events if (seen := event.seen_by(seat))["type"] == kind]

    def send(self, seat, action):
        entry = {"kind": "move", "at": 0, "seat": seat, "action": action}
        run_input(GAME, self.state, entry, self.events)

    def _act(self, kind, **fields):
        self.send(self._mover.seat, {"type": kind, "mark": str(self.state.decisions), **fields})

    def _handle(self, name, own_first):
        if name is None:
            return None
        seat, sides = self._mover.seat, self.me.view["sides"]
        order = (seat, 1 - seat) if own_first else (1 - seat, seat)
        return self.among([c for owner in order for c in sides[owner]["creatures"]], name)["handle"]

    def play(self, name, on=None):
        record = self._card(name).record
        kind = {"field": "field", "trick": "trick", "trap": "set_trap"}.get(record.kind)
        kind = kind or ("equip" if on or record.kind == "equip" else "place")
        target = self._handle(on, own_first=kind == "equip" and not record.equips_enemy)
        self._act(kind, card=self._mover.held(name)["handle"], target=target)

    def evolve(self, name):
        record, hand = self._card(name).record, self._mover.view["hand"]
        trick = next((held["handle"] for held in hand if held["id"] == record.evolves_by), 0)
        row = {c["id"]: c["handle"] for c in self.me.view["sides"][self._mover.seat]["creatures"]}
        bases = [row.get(base, 0) for base in record.bases]
        handle = self._mover.held(name)["handle"]
        self._act(record.evolves_by, card=handle, trick=trick, bases=bases)

    def attack(self, attacker, target):
        self._act("attack", card=self._handle(attacker, True), target=self._handle(target, False))

    def use(self, name, on=None):
        self._act("use", card=self._handle(name, True), target=self._handle(on, False))

    def choose(self, name):
        options = self._mover.view["choice"]["options"]
        self._act("choose", card=name and self.among(options, name)["handle"])

    def end_turn(self, times=1):
        for _ in range(times):
            self._act("end_turn")

    def hurt(self, name, amount):
        self.state.creature(self._handle(name, True)).damage = amount

    def restart(self):
        self.state = GAME.load(GAME.dump(self.state), self.pinned_content)


@pytest.fixture
def duel():
    return Table
