"""The learned chance of winning: one hidden layer over `features`, in whole numbers.

A feature's weights for all hidden units are packed side by side into one long integer, so one
addition moves the whole layer. That is quick in pure Python too, and the same on every machine.
"""

import json
from functools import cache, lru_cache
from importlib.resources import files
from math import exp
from struct import Struct
from typing import Any, Final

from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.expert.features import HAND, NAMES, ZONES, Reader
from nightstand.games.duel.bots.expert.profiles import MOST, Profile
from nightstand.games.duel.cards.compiled import UNKNOWN, Card
from nightstand.games.duel.rules.state import OVER, State

FORMAT: Final = 1
SCALE: Final = 512
"""Weights are stored times this."""
_BITS: Final = 32
_ZERO: Final = 1 << _BITS - 1
"""Added to each hidden unit, so that a negative sum borrows nothing from its neighbour."""
_CARDS_KEPT: Final = 1024
_PER_POINT: Final = 0.005
_SUREST: Final = 8.0
"""The largest log-odds of a duel that goes on, which keeps it apart from one that is over."""


def _packed(numbers: list[int]) -> int:
    total = 0
    for place, number in enumerate(numbers):
        total += number << _BITS * place
    return total


class Network:
    """Weights as the training script writes them. A feature that they do not name counts for 0."""

    def __init__(self, weights: dict[str, Any]) -> None:
        inputs: dict[str, list[int]] = weights["inputs"]
        self._rows = {name: _packed(row) for name, row in inputs.items()}
        self._output: list[int] = weights["output"]
        self._offset: int = weights["offset"]
        self.per_point: float = weights["per_point"]
        """The log-odds that one of the `Evaluator`'s points adds."""
        self._layout = Struct(f"<{len(self._output)}I")
        self._zero = _packed([_ZERO] * len(self._output))
        self._profiles = lru_cache(_CARDS_KEPT)(self._profile)
        self.start = self._zero + _packed(weights["bias"])
        self.multiples = [self._rows.get(name, 0) * n for name in NAMES for n in range(MOST + 1)]
        """For each board feature in turn, its row times each amount."""

    def profile(self, card: Card, unit: int) -> Profile:
        """The card's description, with its rows."""
        found: Profile = self._profiles(card, unit)
        return found

    def _profile(self, card: Card, unit: int) -> Profile:
        profile = Profile(card, unit)
        for zone in range(len(ZONES)):
            row = 0
            for name, amount in card_features(profile, zone).items():
                row += self._rows.get(name, 0) * amount
            profile.rows.append(row)
        return profile

    def _unpacked(self, total: int) -> tuple[int, ...]:
        return self._layout.unpack(total.to_bytes(self._layout.size, "little"))

    def mean(self, rows: list[int]) -> int:
        """The average of some rows."""
        total = self._unpacked(self._zero + sum(rows))
        return _packed([(unit - _ZERO) // max(1, len(rows)) for unit in total])

    def log_odds(self, total: int) -> float:
        """The output for a sum of `start` and rows."""
        output = self._offset * SCALE
        place = 0
        for unit in self._unpacked(total):
            if unit > _ZERO:
                output += (unit - _ZERO) * self._output[place]
            place += 1  # noqa: SIM113 (`enumerate` over a tuple is slow once compiled)
        return float(output) / (SCALE * SCALE)


def card_features(profile: Profile, zone: int) -> dict[str, int]:
    """The named features that a card has in one of `ZONES`."""
    amounts = profile.held if zone < 2 else profile.lasting
    return {f"{ZONES[zone]}: {name}": amount for name, amount in amounts.items()}


@cache
def trained() -> Network:
    """The network that ships with the game."""
    path = files("nightstand.games.duel.bots.expert") / "weights.json"
    return Network(json.loads(path.read_text("utf-8")))


class Valuer(Reader):
    """Gives one seat's chance of winning in any position."""

    def __init__(self, network: Network, seat: int, deck: list[Card], evaluator: Evaluator) -> None:
        super().__init__(seat, deck, evaluator)
        self.caution = 0.0
        """The share of a verdict that comes from the `Evaluator` alone.

        A search picks whichever line the network overrates most, and this tempers that.
        """
        self._network = network
        self._multiples = network.multiples
        self._profiles: dict[Card, Profile] = {}
        self._total = 0
        self._blind_draw = 0

    def chance(self, state: State) -> float:
        """From 0 to 1. A draw counts as a half."""
        if state.phase == OVER:
            return 0.5 if state.winner < 0 else float(state.winner == self.seat)
        self._total = self._network.start
        self.read(state)
        self.evaluator.budget -= 2
        learned = self._network.log_odds(self._total) + self._network.per_point * float(self.points)
        odds = (1.0 - self.caution) * learned + self.caution * _PER_POINT * float(self.points)
        return 1.0 / (1.0 + exp(-max(-_SUREST, min(_SUREST, odds))))

    def add(self, feature: int, amount: int) -> None:
        if amount > 0:
            self._total += self._multiples[feature * (MOST + 1) + min(MOST, amount)]

    def add_card(self, zone: int, card: Card) -> None:
        if card is not UNKNOWN:
            row = self.profile(card).rows[zone]
            if row:
                self._total += row
        elif zone == HAND:
            # A card that is drawn in thought counts as the deck's average.
            if not self._blind_draw:
                rows = [self.profile(each).rows[HAND] for each in self.deck]
                self._blind_draw = self._network.mean(rows)
            self._total += self._blind_draw

    def profile(self, card: Card) -> Profile:
        profile = self._profiles.get(card)
        if profile is None:
            profile = self._profiles[card] = self._network.profile(card, self.unit)
        return profile


class Recorder(Reader):
    """Writes positions down for the training script, as a byte for each feature."""

    def __init__(
        self, columns: "Columns", seat: int, deck: list[Card], evaluator: Evaluator
    ) -> None:
        super().__init__(seat, deck, evaluator)
        self._columns = columns
        self._amounts = bytearray()

    def record(self, state: State) -> bytearray:
        """The amount of each of the columns."""
        self._amounts = bytearray(len(self._columns.names))
        self.read(state)
        return self._amounts

    def add(self, feature: int, amount: int) -> None:
        if amount > 0:
            self._amounts[feature] = min(255, self._amounts[feature] + min(MOST, amount))

    def add_card(self, zone: int, card: Card) -> None:
        for column, amount in self._columns.of_card[card][zone]:
            self.add(column, amount)

    def profile(self, card: Card) -> Profile:
        return self._columns.profiles[card]


class Columns:
    """The board's features, and then all that these cards have."""

    def __init__(self, cards: list[Card], unit: int) -> None:
        self.profiles = {card: Profile(card, unit) for card in cards}
        self.of_card: dict[Card, list[list[tuple[int, int]]]] = {}
        columns = {name: column for column, name in enumerate(NAMES)}
        for card, profile in self.profiles.items():
            self.of_card[card] = []
            for zone in range(len(ZONES)):
                amounts = card_features(profile, zone)
                pairs = [(columns.setdefault(name, len(columns)), n) for name, n in amounts.items()]
                self.of_card[card].append(pairs)
        self.names = list(columns)
