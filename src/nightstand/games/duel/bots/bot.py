"""The duel's bots, as the table calls them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Final

from nightstand.engine.game import Bot, BotTurn
from nightstand.engine.schemas import Json
from nightstand.games.duel.bots import levels, playout
from nightstand.games.duel.bots.evaluator import Evaluator
from nightstand.games.duel.bots.greedy import blindfolded
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.bots.wins import sensible_move
from nightstand.games.duel.cards import pinned
from nightstand.games.duel.cards.compiled import UNKNOWN, Card
from nightstand.games.duel.output import serialization
from nightstand.games.duel.rules.moves import actions
from nightstand.games.duel.rules.state import State


class Knowledge:
    """A bot's view: the duel with every secret blanked. It pickles, to reach a worker process."""

    def __init__(self, known: State) -> None:
        self.known = known

    def __getstate__(self) -> tuple[Json, Json]:
        records = {card.record for card in _with_tokens(_cards_in(self.known)) - {UNKNOWN}}
        return serialization.dump(self.known), pinned.of_records(records)

    def __setstate__(self, packed: tuple[Json, Json]) -> None:
        self.known = serialization.load(packed[0], pinned.cards_of(packed[1]))

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, Knowledge) and self.__getstate__() == other.__getstate__()


def _cards_in(known: State) -> Iterator[Card]:
    for side, deck in zip(known.sides, known.setting.decks, strict=True):
        yield from deck + side.played
        yield from side.seen
        yield from (piece.card for piece in (*side.limbo, *side.standing))
        for creature in side.creatures:
            yield from (piece.card for piece in (creature.piece, *creature.under))
    yield from (task.source.card for task in known.tasks)


def _with_tokens(cards: Iterator[Card]) -> set[Card]:
    found: set[Card] = set()
    waiting = list(cards)
    while waiting:
        if (card := waiting.pop()) not in found:
            found.add(card)
            waiting += [step.token for step in card.summons if step.token]
    return found


def bot_view(state: State, seat: int) -> Knowledge:
    """What a bot in this seat may know."""
    return Knowledge(known_to(state, seat))


@dataclass(frozen=True)
class DuelBot:
    """Adapts a level's function to the engine's `Bot`."""

    think: Callable[[State, int, str], int]

    def __call__(self, turn: BotTurn) -> Json:
        known = turn.view.known
        move = self.think(known, turn.seat, turn.seed)
        return turn.actions[actions(known, turn.seat).index(move)]


def bot_playout(state: State, bots: Sequence[Bot | None], seed: str, decisions: int) -> int | None:
    """Finishes the duel, if every seat has one of the duel's own bots."""
    thinkers = [bot.think for bot in bots if isinstance(bot, DuelBot)]
    if len(thinkers) != len(state.sides):
        return None
    return playout.bot_playout(state, thinkers, seed, decisions)


class OutOfBudgetError(Exception):
    """A `Meter` has run out."""


class Meter:
    """Plays as `normal` does, on one budget of moves and effects for all its decisions."""

    def __init__(self, budget: int) -> None:
        self._left = budget

    def __call__(self, known: State, seat: int, seed: str) -> int:
        evaluator = Evaluator(known.setting.decks[seat], levels.GLANCE_BUDGET)
        move = sensible_move(blindfolded(known, seat), seat, evaluator)
        self._left -= 1 + levels.GLANCE_BUDGET - evaluator.budget
        if self._left < 0:
            raise OutOfBudgetError
        return move


BOTS: Final = {
    "easy": DuelBot(levels.easy),
    "normal": DuelBot(levels.normal),
    "hard": DuelBot(levels.hard),
    "expert": DuelBot(levels.expert),
}
