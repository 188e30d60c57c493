"""A whole run of the balance lab: matchups, then each card, then two versions of the set."""

from collections.abc import Sequence
from itertools import islice

from nightstand.engine.refusal import BadInputError
from nightstand.engine.saved import SavedGame
from nightstand.engine.schemas import Json, Message, words
from nightstand.games.duel.cards.pool import Pool, built_in
from nightstand.games.duel.decks.export import deck_text
from nightstand.games.duel.decks.ready import READY_DECKS, STARTERS
from nightstand.lab.duel.arena import Field
from nightstand.lab.duel.findings import findings
from nightstand.lab.duel.study import MAX_DECKS, Study
from nightstand.lab.duel.trials.cards import CardTrials
from nightstand.lab.duel.trials.decks import decks_holding
from nightstand.lab.duel.trials.examples import example_game
from nightstand.lab.duel.trials.pairs import PairedGames
from nightstand.lab.duel.trials.versions import VersionTrials, changed_cards
from nightstand.lab.lineup import checked_seed
from nightstand.lab.schemas import Findings
from nightstand.lab.simulation import MAX_GAMES, Progress
from nightstand.lab.workers import BatchRunner
from nightstand.locales import render

NamedDeck = tuple[str | Message, str]
"""What the report calls a deck, and its ready name or decklist."""


def ready_deck(name: str) -> NamedDeck:
    """A ready deck, under its translated name."""
    return words(f"duel-deck-{name}"), name


def default_decks(pool: Pool, before: Pool | None = None) -> list[NamedDeck]:
    """The starter decks, and decks made for the new or changed cards that those lack."""
    held = {card for name in STARTERS for card in READY_DECKS[name]}
    changed = [*changed_cards(before or pool, pool), *changed_cards(built_in(), pool)]
    new = [card for card in dict.fromkeys(changed) if card not in held]
    made = islice(decks_holding(new, pool), MAX_DECKS - len(STARTERS))
    return [
        *map(ready_deck, STARTERS),
        *((words("lab-own-deck", number=n), deck_text("", d, pool)) for n, d in enumerate(made, 1)),
    ]


class BalanceRun:
    """Whenever it is interrupted, `findings` covers what has been played."""

    def __init__(
        self,
        decks: Sequence[NamedDeck],
        *,
        games: int,
        card_games: int,
        seed: str = "0",
        level: str = "normal",
        custom_content: Json | None = None,
        before: Pool | None = None,
    ) -> None:
        """`games` is for each pairing. `before` is another version of the cards to compare."""
        if card_games != games and not 0 <= card_games <= MAX_GAMES:
            raise BadInputError("lab-game-count", most=MAX_GAMES)
        self._names = [name for name, _ in decks]
        self._study = Study([text for _, text in decks], level, custom_content)
        self._games, self._seed = games, checked_seed(seed)
        lists = tuple(self._study.loadouts[deck]["cards"] for deck in range(len(decks)))
        self._paired = PairedGames(Field(lists, custom_content, level, level), self._seed)
        self._cards = CardTrials(self._paired, card_games)
        self._versions = before and VersionTrials(self._paired, before, self._cards.plain, games)
        self.matchup_games = games * len(self._study.lineups)
        self.most_steps = self.matchup_games + self._cards.most_pairs
        """Games and pairs of games. A run with few cards to follow up takes fewer."""
        self.most_steps += self._versions.most_pairs if self._versions else 0
        self.finished = False

    def run(self, workers: BatchRunner, progress: Progress) -> None:
        """Plays everything."""
        with workers.started() as run:
            self._study.run(self._games, self._seed, run, progress)
            if self._versions:
                self._versions.run(run, progress)
            self._cards.run(findings(self._study, self._names), run, progress)
        self.finished = True

    def findings(self, language: str = "en") -> Findings:
        """Every figure. Compared cards' text is in this language."""
        found = self._cards.added_to(findings(self._study, self._names))
        found["comparison"] = self._versions.comparison(language) if self._versions else None
        return found

    def example(self, language: str, deck: int, number: int) -> SavedGame:
        """The game that a card's `example` names."""
        names = [name if isinstance(name, str) else render(name, language) for name in self._names]
        return example_game(self._paired, deck, number, names)
