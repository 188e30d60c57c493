"""Duels of a deck against a field, played straight on the rules.

A `Match` checks every move and wants a legal, sorted deck. The lab tries thousands of decks, and
swaps one card while all others keep their places in the shuffle, so it deals for itself.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeAlias

from nightstand.engine.match import bot_seed_of
from nightstand.engine.rng import SeededRng
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.bot import BOTS
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.compiled import Card
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.rules.deal import deal
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import OVER, Setting, State
from nightstand.games.duel.rules.turn import play
from nightstand.games.duel.rules.versions import CURRENT

Deck: TypeAlias = dict[str, int]
"""How many of each card, by id."""
Think: TypeAlias = Callable[[State, int, str], int]

SEAT: Final = 1
"""Of the deck under test. The opponent shuffles first, so its cards never depend on that deck."""
_ROLES: Final = ((0, 0), (1, 1), (0, 1), (1, 0))


class Result(NamedTuple):
    """How one duel went for the deck under test."""

    points: float
    """1 for a win, a half for a draw, and 0 for a loss."""
    turns: int
    by_empty_deck: bool
    hits_given: int
    hits_taken: int
    opponent_cards_left: int
    order: tuple[str, ...]
    """The deck as it was shuffled, first card first."""
    drawn: int
    """How many cards left the deck."""
    played: frozenset[str]


@dataclass(frozen=True)
class Field:
    """The opponents, the cards and the bots. It is plain data, so workers can be sent it."""

    opponents: tuple[Deck, ...]
    custom_content: Json | None = None
    level: str = "normal"
    opponent_level: str = "normal"

    def deal_of(self, number: int) -> tuple[int, int, int]:
        """The opponent, first seat and Dreamweaver of a game. All come round in turn."""
        lap, opponent = divmod(number, len(self.opponents))
        return opponent, *_ROLES[(lap + opponent) % len(_ROLES)]


class Arena:
    """Plays a field's games. A game depends on the deck, the seed and its number alone."""

    def __init__(self, field: Field, think: Think | None = None) -> None:
        """`think`, if given, plays both seats in place of the field's bots."""
        self.field = field
        self.cards = pinned.cards_of(pinned.of_records(pool_for(field.custom_content).values()))
        self._opponents = [self.deck(opponent) for opponent in field.opponents]
        self._bots = [think or _bot(level) for level in (field.opponent_level, field.level)]

    def deck(self, counts: Mapping[str, int]) -> list[Card]:
        """A deck's cards, in the order that a table would shuffle them from."""
        return pinned.pick(self.cards, counts)

    def deal(self, deck: Sequence[Card], seed: str, number: int) -> State:
        """The start of a game. The deck must hold a basic Monster."""
        opponent, first, dreamweaver = self.field.deal_of(number)
        setting = Setting(CURRENT, f"{seed}:{number}", first, dreamweaver, 0, 0)
        setting.cards, setting.decks = self.cards, [self._opponents[opponent], list(deck)]
        return deal(setting, [[], []], 0)

    def play(self, deck: Sequence[Card], seed: str, number: int) -> Result:
        """Plays one game to its end."""
        return self.finish(self.deal(deck, seed, number))

    def finish(self, state: State) -> Result:
        """Plays a game that has just been dealt."""
        own = state.sides[SEAT]
        order = (*[piece.card.id for piece in own.hand], *[card.id for card in own.deck[::-1]])
        bot_seed = bot_seed_of(state.setting.key)
        while state.phase != OVER:
            seat = state.waiting_on()
            moves = actions(state, seat)
            move = moves[0]
            if len(moves) > 1:
                move = self._bots[seat](
                    known_to(state, seat), seat, f"{bot_seed}:{state.decisions}"
                )
            play(state, move, None)
        own, other = state.sides[SEAT], state.sides[1 - SEAT]
        return Result(
            points=0.5 if state.winner < 0 else float(state.winner == SEAT),
            turns=state.turn,
            by_empty_deck=state.ending == "empty_deck",
            hits_given=other.hits,
            hits_taken=own.hits,
            opponent_cards_left=len(other.deck),
            order=order,
            drawn=len(order) - len(own.deck),
            played=frozenset(card.id for card in own.played),
        )


def _bot(level: str) -> Think:
    return _at_random if level == "random" else BOTS[level].think


def _at_random(known: State, seat: int, seed: str) -> int:
    moves = actions(known, seat)
    return moves[SeededRng(seed).below(len(moves))]
