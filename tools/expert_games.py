"""The self-play games that `train_expert` learns from."""

import random
from dataclasses import dataclass

from nightstand.games.duel.bots import levels
from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert import analysis
from nightstand.games.duel.bots.expert.network import Columns, Recorder
from nightstand.games.duel.bots.expert.profiles import UNIT
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.games.duel.rules.deal import BY_LOT, deal
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import OVER, Setting, State
from nightstand.games.duel.rules.turn import play
from nightstand.games.duel.rules.versions import CURRENT

BY = ("normal", "planner")
LIGHT = analysis.Effort(
    win_budget=300, win_width=8, turn_budget=400, turn_width=3, candidates=1, worlds=0
)
EXPLORED = 0.05
"""The share of moves that are random, so that the network sees where bad ones lead."""
MID_TURN = 0.25
"""The share of positions within a turn that are kept. The start of each turn always is."""
LAST_TURN_KEPT = 60
"""So that the rare game that stalls does not crowd out the others."""


@dataclass(slots=True)
class Row:
    """One position, as one seat knew it."""

    amounts: bytearray
    points: int
    turn: int
    explored: bool = False
    rows_to_next_turn: int = 0
    result: float = 0.5


class SelfPlay:
    """Plays numbered games between ready decks, changed ones and random ones."""

    def __init__(self, by: str, seed: str) -> None:
        self._by, self._seed = by, seed
        self._cards = pinned.cards_of(pinned.of_records(pool_for(None).values()))
        self._ready = [pinned.pick(self._cards, counts) for counts in READY_DECKS.values()]
        self._enablers = {str(card.enables): card for card in self._cards.values() if card.enables}
        self._pool = [c for c in self._cards.values() if c.record.in_decks and not c.enables]
        self._openers = [card for card in self._pool if card.record.is_basic_monster]
        self.columns = Columns(list(self._cards.values()), UNIT)

    def _decks(self, rng: random.Random) -> list[list[Card]]:
        """A made-up deck meets itself, or a card would be valued for the company it keeps."""
        deck = rng.choice(self._ready)
        kept = rng.choice([1, 1, 1, 1, 0.8, 0.5, 0])
        if kept == 1:
            return [deck, rng.choice([deck, rng.choice(self._ready)])]
        size = rng.choice([len(deck), len(deck), 40, rng.randint(12, 40)])
        deck = rng.sample(deck, int(min(size, len(deck)) * kept)) + rng.sample(self._openers, 2)
        while len(deck) < size:
            card = rng.choice(self._pool)
            parts = [self._cards[base] for base in card.bases]
            if parts:
                parts.append(self._enablers[card.evolves_by])
            deck += [card, *parts] * rng.choice([1, 1, 2])
        return [deck, deck]

    def game(self, number: int) -> list[Row]:
        """Plays one game. Returns all of one seat's positions, and then the other's."""
        key = f"{self._seed}:{number}"
        rng = random.Random(key)
        setting = Setting(CURRENT, key, BY_LOT, BY_LOT, 0, 0)
        setting.cards, setting.decks = self._cards, self._decks(rng)
        state = deal(setting, [[], []], 0)
        recorders = [
            Recorder(self.columns, seat, deck, Evaluator(deck, 0))
            for seat, deck in enumerate(setting.decks)
        ]
        rows: list[list[Row]] = [[], []]
        plan: list[int] = []
        turn = 0
        while state.phase != OVER:
            seat = state.waiting_on()
            if state.turn != turn:
                turn, plan, viewers = state.turn, [], [0, 1]
            else:
                luck = rng.random()
                viewers = [] if luck > MID_TURN else [seat] if luck > MID_TURN / 4 else [1 - seat]
            for viewer in viewers if turn <= LAST_TURN_KEPT else []:
                amounts = recorders[viewer].record(state)
                rows[viewer].append(Row(amounts, recorders[viewer].points, turn))
            if rng.random() < EXPLORED:
                plan = [rng.choice(actions(state, seat))]
                for row in rows[0][-4:] + rows[1][-4:]:
                    row.explored = row.explored or row.turn == turn
            plan = plan or self._think(state, seat, key)
            state.surprises = 0
            play(state, plan.pop(0), None)
            if state.surprises or state.waiting_on() != seat:
                plan = []
        return _finished(rows[0], state, 0) + _finished(rows[1], state, 1)

    def _think(self, state: State, seat: int, seed: str) -> list[int]:
        known = known_to(state, seat)
        if self._by == "normal":
            return [levels.normal(known, seat, seed)]
        return analysis.plans(known, seat, seed, LIGHT)[0].moves


def _finished(rows: list[Row], state: State, seat: int) -> list[Row]:
    starts: dict[int, int] = {}
    for place, row in enumerate(rows):
        starts.setdefault(row.turn, place)
    for place, row in enumerate(rows):
        row.rows_to_next_turn = starts.get(row.turn + 1, place) - place
        row.result = 0.5 if state.winner < 0 else float(state.winner == seat)
    return rows
