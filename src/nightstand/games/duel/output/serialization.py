"""A duel as plain JSON, and back. Cards are stored by id, and derived stats not at all."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import msgspec

from nightstand.engine.changes import changed, changes
from nightstand.engine.events import Event
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.compiled import UNKNOWN, Card, Script, Step
from nightstand.games.duel.cards.pinned import Cards, pick
from nightstand.games.duel.cards.vocabulary import Effect
from nightstand.games.duel.effects.registry import OPERATIONS
from nightstand.games.duel.rules.state import (
    Boost,
    Casting,
    Choice,
    Clock,
    ControlState,
    Creature,
    Earlier,
    Lasting,
    Piece,
    Setting,
    Side,
    State,
    Task,
)
from nightstand.games.duel.rules.stats import derive
from nightstand.games.duel.rules.versions import RULESETS, Ruleset

FORMAT: Final = 4
"""Formats 1 to 3 lack what only later cards need: `_ADDED`, standing cards and the like.
Formats 1 and 2 number the effect that asks a choice, and name no version of the rules.
Format 1 also has each earlier board whole, and no count on a boost."""

_NUMBERED_EFFECTS: Final = {
    -1: None, 0: "damage", 1: "heal", 2: "boost", 3: "grant", 4: "sleep", 5: "destroy",
    6: "bounce", 7: "unequip", 11: "search", 12: "recover", 13: "revive",
}  # fmt: skip
"""The numbers that formats 1 and 2 stored. No new effect needs one."""

_SETTING: Final = ("key", "first", "dreamweaver", "tricks_per_turn", "pace", "stacked", "redraws")
_COUNTERS: Final = ("handles", "chances", "decisions", "bots_due")
_CONTROL: Final = ("people", "away", "asking")
_BOARD: Final = (
    *("turn", "active", "phase", "ending", "winner", "attack", "attacker", "defender"),
    *("placed", "fields_played", "equips_played", "tricks_played", "steps"),
)
_CREATURE: Final = (
    *("slot", "arrived", "damage", "borrowed"),
    *("rests_through", "sleeps_through", "equipped_on", "used_on"),
)
_TASK: Final = (
    *("seat", "holder", "attacker", "defender", "picked", "position", "spends_source"),
    *("face", "times"),
)
_ADDED: Final = ("borrowed", "face", "times")


def _fields(source: object, names: tuple[str, ...]) -> Json:
    return {name: getattr(source, name) for name in names}


def _fill(target: object, dumped: Json, names: tuple[str, ...]) -> None:
    for name in names:
        if name in dumped or name not in _ADDED:
            setattr(target, name, dumped[name])


def dump(state: State) -> Json:
    """The state as JSON, in the newest format."""
    clock = state.control.clock
    return {
        "format": FORMAT,
        "rules_version": state.setting.rules.version,
        **_fields(state.setting, _SETTING),
        **_fields(state, _COUNTERS),
        **_fields(state.control, _CONTROL),
        **({"puzzle": state.setting.puzzle} if state.setting.puzzle else {}),
        **({"clock": [list(clock.left), *clock[1:]]} if clock else {}),
        "lists": [dict(Counter(card.id for card in deck)) for deck in state.setting.decks],
        # A move that changes a deck cannot be taken back, so earlier boards share these.
        "decks": [[card.id for card in side.deck] for side in state.sides],
        "prologue": [] if state.decisions else [list(event) for event in state.setting.prologue],
        "board": _dump_board(state),
        "earlier": _dump_earlier(state.control.earlier),
    }


def _dump_earlier(earlier: tuple[Earlier, ...]) -> list[Any]:
    """Each board as its changes from the one before, since a loop makes a hundred in a turn."""
    for place, each in enumerate(earlier):
        if each.dumped is None:
            before = _dump_board(earlier[place - 1].state) if place else {}
            each.dumped = changes(before, _dump_board(each.state))
    return [[each.dumped, each.face_up] for each in earlier]


def _dump_piece(piece: Piece) -> list[Any]:
    return [piece.card.id, piece.owner, piece.handle]


def _dump_board(state: State) -> Json:
    choice, casting = state.choice, state.casting
    return {
        **_fields(state, _BOARD),
        "sides": [_dump_side(side) for side in state.sides],
        "field": state.field and _dump_piece(state.field),
        "tasks": [
            {
                **_fields(task, _TASK),
                "source": _dump_piece(task.source),
                "when": task.script.when,
                "worn": task.script.worn,
            }
            for task in state.tasks
        ],
        "choice": choice and _dump_choice(choice),
        "casting": casting
        and [_dump_piece(casting.trick), casting.result, casting.target, casting.second],
    }


def _dump_choice(choice: Choice) -> list[Any]:
    return [choice.seat, choice.op and choice.op.name, [_dump_piece(p) for p in choice.options]]


def _dump_side(side: Side) -> Json:
    return {
        "hits": side.hits,
        "hand": [_dump_piece(piece) for piece in side.hand],
        "limbo": [_dump_piece(piece) for piece in side.limbo],
        "traps": [_dump_piece(piece) for piece in side.traps],
        "tricks": [[_dump_piece(trick.piece), trick.last_turn] for trick in side.tricks],
        "played": [card.id for card in side.played],
        "standing": [_dump_piece(piece) for piece in side.standing],
        "seen": [card.id for card in side.seen],
        "used": list(side.used),
        "creatures": [
            {
                **_fields(creature, _CREATURE),
                "piece": _dump_piece(creature.piece),
                "equips": [_dump_piece(piece) for piece in creature.equips],
                "under": [_dump_piece(piece) for piece in creature.under],
                "boosts": [
                    [boost.source, _dump_effect(boost.step.effect), boost.times]
                    for boost in creature.boosts
                ],
            }
            for creature in side.creatures
        ],
    }


def _dump_effect(effect: Effect) -> Any:
    return msgspec.json.decode(msgspec.json.encode(effect))


def load(dumped: Json, cards: Cards, rulesets: Sequence[Ruleset] = RULESETS) -> State:
    """The state from JSON of any format. Raises `ValueError` for one of a newer release."""
    if dumped["format"] not in (1, 2, 3, FORMAT):
        raise ValueError(f"A duel stored in format {dumped['format']} needs a newer release")
    version = dumped.get("rules_version", 1)
    rules = next((each for each in rulesets if each.version == version), None)
    if rules is None:
        raise ValueError(f"A duel under version {version} of the rules needs a newer release")
    setting = Setting(rules, "", 0, 0, 0, 0)
    _fill(setting, dumped, _SETTING)
    setting.cards, setting.puzzle = cards, dumped.get("puzzle", "")
    setting.prologue = tuple(Event(*event) for event in dumped.get("prologue", ()))
    setting.decks = [pick(cards, counts) for counts in dumped["lists"]]
    loader = _Loader(setting, dumped["decks"])
    state = loader.board(dumped["board"])
    _fill(state, dumped, _COUNTERS)
    _fill(state.control, dumped, _CONTROL)
    if clock := dumped.get("clock"):
        state.control.clock = Clock((clock[0][0], clock[0][1]), *clock[1:])
    board: Json = {}
    for stored, face_up in dumped["earlier"]:
        board = stored if dumped["format"] == 1 else changed(board, stored)
        state.control.earlier += (Earlier(loader.board(board), face_up),)
    return state


@lru_cache(maxsize=1024)
def _step(encoded: bytes) -> Step:
    effect = msgspec.json.decode(encoded, type=Effect)
    return Step(effect, OPERATIONS[effect.op])


class _Loader:
    """Rebuilds the boards of one stored duel."""

    def __init__(self, setting: Setting, decks: list[list[str]]) -> None:
        self.setting = setting
        self.decks = [[self.card(card_id) for card_id in deck] for deck in decks]

    def card(self, card_id: str) -> Card:
        return self.setting.cards[card_id] if card_id else UNKNOWN

    def piece(self, dumped: list[Any]) -> Piece:
        return Piece(self.card(dumped[0]), dumped[1], dumped[2])

    def pieces(self, dumped: list[list[Any]]) -> list[Piece]:
        return [self.piece(piece) for piece in dumped]

    def board(self, dumped: Json) -> State:
        sides = [self.side(side, self.decks[seat]) for seat, side in enumerate(dumped["sides"])]
        state = State(self.setting, sides, ControlState(0))
        _fill(state, dumped, _BOARD)
        state.field = dumped["field"] and self.piece(dumped["field"])
        state.tasks = [self.task(task) for task in dumped["tasks"]]
        for seat, side in enumerate(sides):
            for creature in side.creatures:
                creature.seat = seat
        if casting := dumped.get("casting"):
            state.casting = Casting(self.piece(casting[0]), *casting[1:])
        if dumped["choice"]:
            seat, op, options = dumped["choice"]
            name = _NUMBERED_EFFECTS[op] if isinstance(op, int) else op
            state.choice = Choice(
                seat, None if name is None else OPERATIONS[name], self.pieces(options)
            )
        derive(state, None)
        return state

    def side(self, dumped: Json, deck: list[Card]) -> Side:
        side = Side(
            deck.copy(),
            self.pieces(dumped["hand"]),
            [self.creature(creature) for creature in dumped["creatures"]],
            self.pieces(dumped["limbo"]),
            [self.card(card_id) for card_id in dumped["played"]],
        )
        side.hits = dumped["hits"]
        side.standing = tuple(self.pieces(dumped.get("standing", [])))
        side.seen = tuple(map(self.card, dumped.get("seen", ())))
        side.used = tuple(dumped.get("used", ()))
        side.traps = tuple(self.pieces(dumped["traps"]))
        side.tricks = tuple(Lasting(self.piece(piece), last) for piece, last in dumped["tricks"])
        return side

    def creature(self, dumped: Json) -> Creature:
        creature = Creature(self.piece(dumped["piece"]), 0, 0)
        _fill(creature, dumped, _CREATURE)
        creature.equips = tuple(self.pieces(dumped["equips"]))
        creature.under = tuple(self.pieces(dumped["under"]))
        for source, effect, *times in dumped["boosts"]:
            creature.add_boost(Boost(source, _step(msgspec.json.encode(effect)), *times))
        return creature

    def task(self, dumped: Json) -> Task:
        source = self.piece(dumped["source"])
        scripts = source.card.worn if dumped["worn"] else source.card.scripts
        script: Script = next(s for s in scripts.on if s and s.when == dumped["when"])
        task = Task(source, script, 0, 0, 0, 0)
        _fill(task, dumped, _TASK)
        return task
