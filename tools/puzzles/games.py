"""The bot games that puzzles are mined from, with decks drawn from the whole pool."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Final

from nightstand.engine.game import Seat
from nightstand.games.duel.bots import levels
from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.greedy import blindfolded, ranked_moves
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.check import read_card
from nightstand.games.duel.cards.codes import TRICK
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.game import GAME
from nightstand.games.duel.puzzles.position import Layout, is_between_moves, layout_of
from nightstand.games.duel.rules.moves import EVOLVE, TYPE_MASK, place_of
from nightstand.games.duel.rules.state import FIRST_TURNS, State
from nightstand.games.duel.rules.turn import play
from nightstand.lab.duel.search.building import DeckBuilder
from tools.puzzles.mechanics import is_open

DECK_SIZE: Final = 30
_LAST_TURN: Final = 22
_THRIFT: Final = 0.75
"""The share of turns in which a bot keeps its Tricks, so that hands grow worth puzzling over."""


@cache
def pool() -> Pool:
    """The built-in cards, and the puzzles' own."""
    written = tomllib.loads(Path(__file__).with_name("cards.toml").read_text("utf-8"))
    own = [
        {"id": name, "kind": "trick", "picture": f"art/duel/puzzle-{name}.svg", **fields}
        for name, fields in written.items()
    ]
    return Pool([*built_in().values(), *map(read_card, own)])


@cache
def all_cards() -> pinned.Cards:
    """The pool, compiled."""
    return pinned.cards_of(_pinned_content())


@cache
def _pinned_content() -> dict[str, object]:
    return pinned.of_records(pool().values())


@cache
def _builder() -> DeckBuilder:
    legal = (record for record in built_in().values() if record.in_decks)
    allowed = [record.id for record in legal if is_open(record)]
    return DeckBuilder(built_in(), allowed, DECK_SIZE)


def _seat(rng: Random) -> Seat:
    values, builder = {}, _builder()
    for card in builder.cards:
        record = built_in()[card]
        value = rng.random() + 0.12 * (record.kind == "trick" or bool(record.bases))
        values[card] = (value, value - 0.08, value - 0.16)
    return Seat("", "normal", {"cards": builder.build(values)})


def turn_starts(seed: str) -> Iterator[Layout]:
    """Plays one game, and gives the start of each turn with the mover in seat 0."""
    rng = Random(seed)
    seats = [_seat(rng), _seat(rng)]
    state = GAME.setup(GAME.options({}), seats, seed, _pinned_content())
    turn, thrifty = 0, False
    while (seat := state.waiting_on()) >= 0 and state.turn <= _LAST_TURN:
        if state.turn != turn and is_between_moves(state):
            turn, thrifty = state.turn, rng.random() < _THRIFT
            if turn > 2 * FIRST_TURNS:
                yield layout_of(state, seat)
        known = known_to(state, seat)
        move = levels.normal(known, seat, seed)
        if thrifty and _spends_a_trick(state, move):
            evaluator = Evaluator(known.setting.decks[seat], levels.GLANCE_BUDGET)
            ranked = ranked_moves(blindfolded(known, seat), seat, evaluator)
            move = next((each for each in ranked if not _spends_a_trick(state, each)), move)
        play(state, move, None)


def _spends_a_trick(state: State, move: int) -> bool:
    kind, hand = move & TYPE_MASK, state.sides[state.active].hand
    return kind == EVOLVE or (kind < EVOLVE and hand[place_of(move)].card.kind == TRICK)
