"""The search: learn the cards' worth from ever better decks, race the best, then measure one.

Each learning game has a deck of its own, built from a random draw of what is believed so far
(Thompson sampling). So doubtful cards get tried, and every game teaches about a whole hand.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import ceil, log2
from random import Random
from typing import Final, NamedTuple

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.legality import MAX_CARDS, MIN_CARDS, legality_problems
from nightstand.games.duel.decks.ready import READY_DECKS
from nightstand.lab.duel.arena import Arena, Deck, Field, Result
from nightstand.lab.duel.search.building import CopyValues, DeckBuilder, deck_cards
from nightstand.lab.duel.search.model import CardModel, Sample
from nightstand.lab.duel.search.objectives import OBJECTIVES, Objective
from nightstand.lab.duel.study import MAX_DECKS
from nightstand.lab.lineup import checked_seed, line_up
from nightstand.lab.schemas import Estimate
from nightstand.lab.simulation import Progress
from nightstand.lab.statistics import share
from nightstand.lab.workers import BatchMap, BatchRunner

DEFAULT_SIZE: Final = 40
DEFAULT_GAMES: Final = 8_000
FEWEST_GAMES: Final = 100
MOST_GAMES: Final = 10_000_000

_GROUP: Final = 20
"""Games in a batch. In learning, they all meet the same shuffle of one opponent."""
_ROUNDS: Final = 24
_MOST_GROUPS_A_ROUND: Final = 100
_MEMORY: Final = 0.85
_DARING: Final = (1.0, 0.6)
"""At the first round, and at the last."""
_START_BONUS: Final = 0.08
"""What the start deck's cards are ahead by in the first round. It fades as evidence comes in."""
_RACE_SHARE: Final = 0.15
_FINALISTS: Final = 8


class Found(NamedTuple):
    """A search's deck, measured on games that the search did not use."""

    cards: Deck
    win_rate: Estimate
    rate: Estimate
    """How often it reached the objective."""
    against: list[Estimate]
    """Its win rate against each opponent."""
    games: int


def field_of(
    decks: Sequence[str] = (),
    custom_content: Json | None = None,
    level: str = "normal",
    opponent_level: str | None = None,
) -> Field:
    """Checks opponents, given as ready names or decklists' text. With none, all ready decks."""
    if len(decks) > MAX_DECKS:
        raise BadInputError("lab-too-many-decks", most=MAX_DECKS)
    levels = [level, opponent_level or level]
    seats = [
        line_up("duel", levels, [deck], custom_content=custom_content).seats[0]
        for deck in decks or READY_DECKS
    ]
    return Field(tuple((seat.loadout or {})["cards"] for seat in seats), custom_content, *levels)


class DeckSearch:
    """One search. `best` is always a legal deck, so an interrupted caller keeps what was found."""

    def __init__(
        self,
        field: Field,
        *,
        size: int = DEFAULT_SIZE,
        objective: Objective = OBJECTIVES["win"],
        games: int = DEFAULT_GAMES,
        seed: str = "0",
        start: Deck | None = None,
        allowed: Collection[str] | None = None,
        banned: Collection[str] = (),
    ) -> None:
        """`games` is the budget for searching. `allowed` and `banned` hold card ids."""
        if not MIN_CARDS <= size <= MAX_CARDS:
            raise BadInputError("lab-deck-size", least=MIN_CARDS, most=MAX_CARDS)
        if not FEWEST_GAMES <= games <= MOST_GAMES:
            raise BadInputError("lab-search-games", least=FEWEST_GAMES, most=MOST_GAMES)
        pool = pool_for(field.custom_content)
        for card in sorted({*(allowed or ()), *banned, *(start or ())} - set(pool)):
            raise BadInputError("duel-unknown-card", id=card[:80])
        cards = set(deck_cards(pool)).intersection(pool if allowed is None else allowed) - set(
            banned
        )
        self.field, self.objective, self.games = field, objective, games
        self._seed, self._start = checked_seed(seed), start or {}
        self.builder = DeckBuilder(pool, cards, size)
        self._model = CardModel(pool, self.builder.cards)
        self._leaders = [self.builder.build(_favouring(self._model.values(), self._start, 1))]
        self._measured: dict[int, Result] = {}
        self._start_fits = set(self._start) <= cards and not legality_problems(self._start, pool)
        self.best = self._leaders[0]

    def run(self, workers: BatchMap, progress: Progress) -> None:
        """Spends the budget."""
        groups = round(self.games * (1 - _RACE_SHARE)) // _GROUP
        rounds = max(min(_ROUNDS, groups // 2), ceil(groups / _MOST_GROUPS_A_ROUND))
        for number in range(rounds):
            share_of = range(groups * number // rounds, groups * (number + 1) // rounds)
            self._learn(share_of, number / rounds, workers, progress)
        self._race(self.games - groups * _GROUP, workers, progress)

    def measure(self, games: int, workers: BatchMap, progress: Progress) -> None:
        """Plays `best` on fresh deals, until it has had this many."""
        left = [number for number in range(games) if number not in self._measured]
        trials = _trials([self.best], f"{self._seed}:measure", left)
        with closing(workers(partial(_play_trial, self.field), trials)) as parts:
            for trial, results in parts:
                brief = [result._replace(order=(), played=frozenset()) for result in results]
                self._measured.update(zip(trial.numbers, brief, strict=True))
                progress(len(results))

    def found(self) -> Found:
        """`best`, with what `measure` has seen of it."""
        games = [game for _, game in sorted(self._measured.items())]
        against: list[list[float]] = [[] for _ in self.field.opponents]
        for number, game in self._measured.items():
            against[self.field.deal_of(number)[0]].append(game.points)
        return Found(
            cards=dict(sorted(self.best.items())),
            win_rate=share(sum(game.points for game in games), len(games)),
            rate=share(sum(map(self.objective.reached, games)), len(games)),
            against=[share(sum(points), len(points)) for points in against],
            games=len(games),
        )

    def values(self) -> CopyValues:
        """What the search believes each copy of each card adds to a deck like its best."""
        return self._model.values()

    def _learn(self, groups: range, done: float, workers: BatchMap, progress: Progress) -> None:
        daring = _DARING[0] + (_DARING[1] - _DARING[0]) * done
        bonus = _START_BONUS * (1 - done) ** 3
        lesson = _Round(
            self.field, self.objective, self.builder, self._model, self._start, bonus, daring
        )
        played = {}
        with closing(workers(partial(lesson.play, f"{self._seed}:learn"), groups)) as parts:
            for number, samples in parts:
                played[number] = samples
                progress(len(samples))
        self._model.learn([played[number] for number in groups], _MEMORY)
        self.best = self.builder.build(_favouring(self._model.values(), self._start, bonus))
        self._leaders.append(self.best)

    def _finalists(self) -> list[Deck]:
        """The latest leader, the start deck, and leaders from ever further back."""
        decks = [
            self._leaders[max(0, len(self._leaders) - back)] for back in (1, 2, 3, 4, 6, 8, 11)
        ]
        if self._start_fits and sum(self._start.values()) == self.builder.size:
            decks.insert(1, self._start)
        rng = Random(f"{self._seed}:finalists")
        decks += [self.builder.build(self._model.values(rng, 0.4)) for _ in range(_FINALISTS)]
        return [deck for place, deck in enumerate(decks) if deck not in decks[:place]][:_FINALISTS]

    def _race(self, budget: int, workers: BatchMap, progress: Progress) -> None:
        """Successive halving: all play the same deals, and the worse half drops out."""
        decks = self._finalists()
        scores, dealt = [0.0] * len(decks), 0
        for heats_left in range(ceil(log2(len(decks))), 0, -1):
            numbers = range(dealt, dealt + budget // heats_left // len(decks))
            trials = _trials(decks, f"{self._seed}:race", numbers)
            parts = {}
            with closing(workers(partial(_play_trial, self.field), trials)) as played:
                for trial, results in played:
                    parts[trial.place, trial.numbers[0]] = sum(
                        self.objective.reached(game) + self.objective.guide(game)
                        for game in results
                    )
                    progress(len(results))
            for (place, _), score in sorted(parts.items()):
                scores[place] += score
            budget, dealt = budget - len(numbers) * len(decks), numbers.stop
            ahead = sorted(range(len(decks)), key=lambda n: -scores[n])[: ceil(len(decks) / 2)]
            decks, scores = [decks[n] for n in ahead], [scores[n] for n in ahead]
            self.best = decks[0]
        progress(budget)


def games_to_measure(budget: int) -> int:
    """How many fresh games a search's deck gets, unless the caller says."""
    return min(max(budget // 8, 40), 4_000)


def search_deck(
    search: DeckSearch, *, measure: int | None = None, workers: BatchRunner | None = None
) -> Found:
    """Runs a search to its end, by default in this process, and measures its deck."""
    with (workers or BatchRunner()).started() as run:
        search.run(run, _unwatched)
        search.measure(
            games_to_measure(search.games) if measure is None else measure, run, _unwatched
        )
    return search.found()


def _unwatched(games: int) -> None:
    """Progress that nobody looks at."""


def _favouring(values: CopyValues, start: Deck, bonus: float) -> CopyValues:
    if not start:
        return values
    return {
        card: [value + bonus * (copy < start.get(card, 0)) for copy, value in enumerate(copies)]
        for card, copies in values.items()
    }


@dataclass(frozen=True)
class _Round:
    field: Field
    objective: Objective
    builder: DeckBuilder
    model: CardModel
    start: Deck
    bonus: float
    daring: float

    def play(self, seed: str, number: int) -> tuple[int, list[Sample]]:
        """Plays one deal with many decks."""
        arena, rng, samples = Arena(self.field), Random(f"{seed}:{number}"), []
        for _ in range(_GROUP):
            values = _favouring(self.model.values(rng, self.daring), self.start, self.bonus)
            deck = arena.deck(self.builder.build(values))
            # Or like decks would all draw like hands, and the group would teach little.
            rng.shuffle(deck)
            game = arena.play(deck, seed, number)
            samples.append(Sample(game.order, game.drawn, self.objective.guide(game)))
        return number, samples


class _Trial(NamedTuple):
    place: int
    deck: Deck
    seed: str
    numbers: Sequence[int]


def _trials(decks: Sequence[Deck], seed: str, numbers: Sequence[int]) -> Iterator[_Trial]:
    for start in range(0, len(numbers), _GROUP):
        for place, deck in enumerate(decks):
            yield _Trial(place, deck, seed, numbers[start : start + _GROUP])


def _play_trial(field: Field, trial: _Trial) -> tuple[_Trial, list[Result]]:
    arena = Arena(field)
    deck = arena.deck(trial.deck)
    return trial, [arena.play(deck, trial.seed, number) for number in trial.numbers]
