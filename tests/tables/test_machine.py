"""A state machine on real tables: two services on one database, with restarts at any moment."""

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
from nightstand.tables.registry import GameRegistry
from nightstand.tables.runtime.service import TableService
from nightstand.tables.runtime.session import TableSession
from nightstand.tables.settings import TableSettings

NAMES = ("highcard", *GAME_NAMES)
GAMES = GameRegistry(NAMES, lambda name: GAME if name == "highcard" else game_named(name))
sides = st.integers(0, 1)
picks = st.integers(0, 50)


@dataclass
class Sent:
    token: str
    id: str
    action: dict
    round: int


class Tables(RuleBasedStateMachine):
    """The services' periodic tasks are not started, so each cache is as stale as it can be."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.db = f"{self.folder.name}/db"
        prepare_database(self.db)
        self.runner = asyncio.Runner()
        self.run = self.runner.run
        self.services = [self.new_service(), self.new_service()]
        self.tokens, self.sent, self.version = [], [], 0

    def new_service(self):
        return TableService(open_database(self.db, 60), GAMES, TableSettings())

    def close_service(self, service):
        self.run(service.close())
        self.run(service.store.database.close())

    def teardown(self):
        for service in self.services:
            self.close_service(service)
        self.runner.close()
        self.folder.cleanup()

    def session(self, side, token, fresh=False):
        service = self.services[side]
        live = None if fresh else service.repository.cached.get(self.code)
        return TableSession(service, live or self.run(service.open(self.code)), token)

    def truth(self):
        return self.session(0, None, fresh=True).live.table

    @initialize(game=st.sampled_from(NAMES))
    def create(self, game):
        self.code, self.host = self.run(self.services[0].create(game, {"pace": 0}))
        for side in (0, 1):
            self.join(side, "<b>Ada</b>")
        self.start(1)

    @rule(side=sides, name=st.text(max_size=6))
    def join(self, side, name):
        with suppress(RefusedError):
            self.tokens.append(self.run(self.session(side, None).join(name))[1])

    @precondition(lambda self: len(self.tokens) > 2)
    @rule(side=sides, pick=picks)
    def leave(self, side, pick):
        token = self.tokens.pop(pick % len(self.tokens))
        self.run(self.session(side, token).command({"op": "leave"}))
        self.sent = [sent for sent in self.sent if sent.token != token]
        with pytest.raises(RefusedError, match="token-wrong"):
            self.run(self.session(1 - side, token).move("late", {}))

    @precondition(lambda self: self.truth().status == "lobby")
    @rule(side=sides)
    def start(self, side):
        self.run(self.session(side, self.host).start())

    @precondition(lambda self: len(self.sent) > 3)
    @rule(side=sides, game=st.sampled_from(NAMES))
    def again(self, side, game):
        before = self.truth()
        session = self.session(side, self.host)
        self.run(session.again(game, {}))
        if before.play is not None:
            archive = self.services[side].repository.archive
            saved = self.run(archive.saved(session.live.table, before.room.round, GAMES))
            verify(before.game, json.loads(json.dumps(saved)))

    @rule(side=sides, choices=st.lists(picks, min_size=1, max_size=6))
    def move(self, side, choices):
        for pick in choices:
            seen = [(token, self.session(0, token, fresh=True).snapshot()) for token in self.tokens]
            moves = [(token, each, a) for token, each in seen for a in each["actions"]]
            if moves:
                token, snapshot, action = moves[pick % len(moves)]
                sent = Sent(token, str(snapshot["version"]), action, snapshot["round"])
                with suppress(RefusedError):  # A bot or a timer may have been quicker.
                    assert self.run(self.session(side, token).move(sent.id, action))
                    self.sent.append(sent)

    @precondition(lambda self: self.sent)
    @rule(side=sides, pick=picks)
    def resend(self, side, pick):
        sent = self.sent[-1 - pick % len(self.sent)]
        session = self.session(side, sent.token)
        if sent.round == self.truth().room.round:
            assert not self.run(session.move(sent.id, sent.action))
            with pytest.raises(RefusedError, match="id-reused"):
                self.run(session.move(sent.id, {**sent.action, "text": "another"}))
        else:
            with pytest.raises(RefusedError):
                self.run(session.move(sent.id, sent.action))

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
            self.run(self.session(side, self.tokens[pick % len(self.tokens)]).move("odd", action))

    @rule(side=sides)
    def restart(self, side):
        self.close_service(self.services[side])
        self.services[side] = self.new_service()

    @invariant()
    def both_services_agree_and_tell_no_secret(self):
        table = self.truth()
        assert table.version >= self.version
        self.version = table.version
        secrets = [self.host, *self.tokens, *(p.token for p in table.room.people if p.token)]
        if table.play is not None:
            opening = self.run(self.services[0].store.blob(self.code, f"round/{table.room.round}"))
            secrets += [json.loads(opening)["seed"], table.play.bot_seed]
        for token in (None, self.host, *self.tokens):
            first, second = (self.session(side, token, fresh=True).snapshot() for side in (0, 1))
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
