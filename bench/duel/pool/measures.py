"""The games behind each figure. The full measurement and the short check both use them."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from nightstand.engine.schemas import Json
from nightstand.games.duel.bots.bot import BOTS
from nightstand.games.duel.bots.knowledge import known_to
from nightstand.games.duel.decks.ready import CHAMPIONS, READY_DECKS
from nightstand.games.duel.rules.moves import EVOLVE, TYPE_MASK, actions
from nightstand.games.duel.rules.state import OVER, ROW, State
from nightstand.games.duel.rules.turn import play
from nightstand.lab.duel.arena import SEAT, Arena, Deck, Field, Result, Think
from nightstand.lab.duel.search.objectives import FAST_TURN
from nightstand.lab.duel.search.search import field_of

NORMAL = BOTS["normal"].think


def decks(names: Sequence[str]) -> tuple[Deck, ...]:
    """These ready decks' cards."""
    return tuple(READY_DECKS[name] for name in names)


def listed(name: str) -> Deck:
    """A decklist in `bench/duel/`."""
    return field_of([(Path(__file__).parents[1] / name).read_text("utf-8")]).opponents[0]


def games_of(deck: Deck, field: Field, seed: str, games: int) -> list[Result]:
    """Plays a deck against a field."""
    arena = Arena(field)
    cards = arena.deck(deck)
    return [arena.play(cards, seed, number) for number in range(games)]


def win_rate(results: Sequence[Result]) -> float:
    """A draw counts half."""
    return mean(game.points for game in results)


class League(NamedTuple):
    """Every champion against every other."""

    wins: dict[str, dict[str, float]]
    by_empty_deck: float

    def average(self, name: str) -> float:
        """One champion's share against the others."""
        return mean(self.wins[name].values())


def league(seed: str, games: int, cards: Json | None = None) -> League:
    """Plays this many games for each pairing of champions."""
    wins: dict[str, dict[str, float]] = {name: {} for name in CHAMPIONS}
    emptied = []
    for one, other in combinations(CHAMPIONS, 2):
        field = Field(decks([other]), cards)
        results = games_of(READY_DECKS[one], field, f"{seed}:{one}:{other}", games)
        wins[one][other], wins[other][one] = win_rate(results), 1 - win_rate(results)
        emptied += [game.by_empty_deck for game in results]
    return League(wins, sum(emptied) / len(emptied))


def most_shared() -> float:
    """The largest part of a champion, by copies or by names, that another also holds."""
    shares = []
    for one, other in combinations(map(Counter[str], decks(CHAMPIONS)), 2):
        shares.append((one & other).total() / min(one.total(), other.total()))
        shares.append(len(one & other) / min(len(one), len(other)))
    return max(shares)


def most_holders() -> int:
    """How many champions hold the card that most of them hold."""
    return max(Counter(card for deck in decks(CHAMPIONS) for card in deck).values())


def _step(state: State, bots: Sequence[Think]) -> None:
    seat = state.waiting_on()
    moves = actions(state, seat)
    seed = f"{state.setting.key}:{state.decisions}"
    play(state, bots[seat](known_to(state, seat), seat, seed) if moves[1:] else moves[0], None)


def fast_wins(deck: Deck, field: Field, think: Think, seed: str, games: int) -> float:
    """The share of games that `think` wins early against `normal`. Later turns are not played."""
    arena, won = Arena(field), 0
    for number in range(games):
        state = arena.deal(arena.deck(deck), seed, number)
        while state.phase != OVER and state.turn < FAST_TURN:
            _step(state, [NORMAL, think])
        won += state.phase == OVER and state.winner == SEAT and state.turn < FAST_TURN
    return won / games


def locked_turns(deck: Deck, seed: str, games: int) -> float:
    """In a mirror, the share of turns that open on a full row, a creature held and no play."""
    arena, turns, locked = Arena(Field((deck,))), 0, 0
    for number in range(games):
        state, counted = arena.deal(arena.deck(deck), seed, number), 0
        while state.phase != OVER:
            if state.turn != counted and state.choice is None:
                counted, turns, locked = state.turn, turns + 1, locked + _is_locked(state)
            _step(state, [NORMAL, NORMAL])
    return locked / turns


def _is_locked(state: State) -> bool:
    side = state.sides[state.active]
    return (
        len(side.creatures) == ROW
        and any(piece.card.placeable for piece in side.hand)
        and all(move & TYPE_MASK > EVOLVE for move in actions(state, state.active))
    )
