"""A state machine on real tables: two halls on one database, with restarts at any moment."""

import asyncio
import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bench.server.highcard import GAME
from nightstand.engine.refusal import RefusedError
from nightstand.engine.saved import verify
from nightstand.games import GAME_NAMES, game_named
from nightstand.store.opening import open_database, prepare_database
from nightstand.tables.registry import Catalogue
from nightstand.tables.runtime.service import Hall
from nightstand.tables.runtime.session import Visit
from nightstand.tables.settings import TableSettings

NAMES = ("highcard", *GAME_NAMES)
CATALOGUE = Catalogue(NAMES, lambda name: GAME if name == "highcard" else game_named(name))
sides = st.integers(0, 1)
picks = st.integers(0, 50)


@dataclass
class Sent:
    token: str
    id: str
    action: dict
    round: int


class Tables(RuleBasedStateMachine):
    """The halls' chores are not started, so each cache is as stale as it can be."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.db = f"{self.folder.name}/db"
        prepare_database(self.db)
        self.runner = asyncio.Runner()
        self.run = self.runner.run
        self.halls = [self.new_hall(), self.new_hall()]
        self.tokens, self.sent, self.version = [], [], 0

    def new_hall(self):
        return Hall(open_database(self.db, 60), CATALOGUE, TableSettings())

    def close_hall(self, hall):
        self.run(hall.close())
        self.run(hall.store.database.close())

    def teardown(self):
        for hall in self.halls:
            self.close_hall(hall)
        self.runner.close()
        self.folder.cleanup()

    def visit(self, side, token, fresh=False):
        hall = self.halls[side]
        live = None if fresh else hall.keeper.cached.get(self.code)
        return Visit(hall, live or self.run(hall.open(self.code)), token)

    def truth(self):
        return self.visit(0, None, fresh=True).live.table

    @initialize(game=st.sampled_from(NAMES))
    def create(self, game):
        self.code, self.host = self.run(self.halls[0].create(game, {"pace": 0}))
        for side in (0, 1):
            self.join(side, "<b>Ada</b>")
        self.start(1)

    @rule(side=sides, name=st.text(max_size=6))
    def join(self, side, name):
        with suppress(RefusedError):
            self.tokens.append(self.run(self.visit(side, None).join(name))[1])

    @precondition(lambda self: len(self.tokens) > 2)
    @rule(side=sides, pick=picks)
    def leave(self, side, pick):
        token = self.tokens.pop(pick % len(self.tokens))
        self.run(self.visit(side, token).command({"op": "leave"}))
        self.sent = [sent for sent in self.sent if sent.token != token]
        with pytest.raises(RefusedError, match="token-wrong"):
            self.run(self.visit(1 - side, token).move("late", {}))

    @precondition(lambda self: self.truth().status == "lobby")
    @rule(side=sides)
    def start(self, side):
        self.run(self.visit(side, self.host).start())

    @precondition(lambda self: len(self.sent) > 3)
    @rule(side=sides, game=st.sampled_from(NAMES))
    def again(self, side, game):
        before = self.truth()
        visit = self.visit(side, self.host)
        self.run(visit.again(game, {}))
        if before.play is not None:
            archive = self.halls[side].keeper.archive
            saved = self.run(archive.saved(visit.live.table, before.room.round, CATALOGUE))
            verify(before.game, json.loads(json.dumps(saved)))

    @rule(side=sides, choices=st.lists(picks, min_size=1, max_size=6))
    def move(self, side, choices):
        for pick in choices:
            seen = [(token, self.visit(0, token, fresh=True).snapshot()) for token in self.tokens]
            moves = [(token, each, a) for token, each in seen for a in each["actions"]]
            if moves:
                token, snapshot, action = moves[pick % len(moves)]
                sent = Sent(token, str(snapshot["version"]), action, snapshot["round"])
                with suppress(RefusedError):  # A bot or a timer may have been quicker.
                    assert self.run(self.visit(side, token).move(sent.id, action))
                    self.sent.append(sent)

    @precondition(lambda self: self.sent)
    @rule(side=sides, pick=picks)
    def resend(self, side, pick):
        sent = self.sent[-1 - pick % len(self.sent)]
        visit = self.visit(side, sent.token)
        if sent.round == self.truth().room.round:
            assert not self.run(visit.move(sent.id, sent.action))
            with pytest.raises(RefusedError, match="id-reused"):
                self.run(visit.move(sent.id, {**sent.action, "text": "another"}))
        else:
            with pytest.raises(RefusedError):
                self.run(visit.move(sent.id, sent.action))

    @rule(
        side=sides,
        pick=picks,
        action=st.dictionaries(
            st.sampled_from(["type", "mark", "card", "text", "target"]),
            st.sampled_from([None, True, 1.5, -1, "", "play", "attack", "1.", [], {"a": []}]),
        ),
    )
    def nonsense(self, side, pick, action):
        with pytest.raises(RefusedError):
            self.run(self.visit(side, self.tokens[pick % len(self.tokens)]).move("odd", action))

    @rule(side=sides)
    def restart(self, side):
        self.close_hall(self.halls[side])
        self.halls[side] = self.new_hall()

    @invariant()
    def both_halls_agree_and_tell_no_secret(self):
        table = self.truth()
        assert table.version >= self.version
        self.version = table.version
        secrets = [self.host, *self.tokens, *(p.token for p in table.room.people if p.token)]
        if table.play is not None:
            opening = self.run(self.halls[0].store.paper(self.code, f"round/{table.room.round}"))
            secrets += [json.loads(opening)["seed"], table.play.bot_seed]
        for token in (None, self.host, *self.tokens):
            first, second = (self.visit(side, token, fresh=True).snapshot() for side in (0, 1))
            if first["version"] == second["version"]:
                assert first | {"now": 0} == second | {"now": 0}
            assert not any(secret in json.dumps(first) for secret in secrets)
            if first["game"] == "highcard" and first["view"]:
                seat = first["seat"]
                assert (first["view"]["hand"] is None) == (seat is None)
                assert all(("drew" in e) == (e["seat"] == seat) for e in first["events"])


TestTables = Tables.TestCase
TestTables.settings = settings(
    max_examples=16, stateful_step_count=25, suppress_health_check=list(HealthCheck)
)
