"""Two versions of a card set, side by side on the same deals."""

from nightstand.games.duel.cards.pool import Pool, pool_for
from nightstand.games.duel.cards.text import face
from nightstand.games.duel.cards.vocabulary import CardRecord
from nightstand.lab.duel.trials.pairs import Contrast, PairedGames, Swap
from nightstand.lab.schemas import CardChange, Change, Comparison, Printed
from nightstand.lab.simulation import Progress
from nightstand.lab.workers import BatchMap


def changed_cards(before: Pool, after: Pool) -> list[str]:
    """The cards of `after` that are new, or that differ from those of `before`."""
    return [card for card in after if after[card] != before.get(card)]


class VersionTrials:
    """Plays each deck with the old cards and with the new, against opponents with the new."""

    def __init__(self, games: PairedGames, before: Pool, plain: CardRecord, deals: int) -> None:
        """`plain` stands in for a card that `before` lacks."""
        self._games, self._before, self._deals = games, before, deals
        self._after = pool_for(games.field.custom_content)
        self._changed = changed_cards(before, self._after)
        self._removed = [card for card in before if card not in self._after]
        # An old card may name one that is gone.
        gone = tuple((card, before[card]) for card in self._removed)
        tokens = tuple(
            (card, before[card])
            for card in self._changed
            if card in before and not self._after[card].in_decks
        )
        self._decks: list[Contrast] = []
        self._cards: list[Contrast] = []
        for number, deck in enumerate(games.field.opponents):
            old: Swap = tuple((c, before.get(c, plain)) for c in self._changed if c in deck)
            if old or tokens:
                self._decks.append(Contrast(number, None, (), old + tokens + gone))
                self._cards += [Contrast(number, swap[0], (), (swap, *gone)) for swap in old]

    @property
    def most_pairs(self) -> int:
        """How many pairs `run` plays."""
        return (len(self._decks) + len(self._cards)) * self._deals

    def run(self, workers: BatchMap, progress: Progress) -> None:
        """Plays each deck with all its changes, and with each alone."""
        self._games.play([*self._decks, *self._cards], self._deals, workers, progress)

    def comparison(self, language: str) -> Comparison:
        """All that has been measured so far. Cards' text is in this language."""
        cards: list[CardChange] = [
            {
                "id": card,
                "name": self._after.name_words(card),
                "before": _printed(self._before, card, language) if card in self._before else None,
                "after": _printed(self._after, card, language),
                "decks": self._changes([each for each in self._cards if each.card == card]),
            }
            for card in self._changed
        ]
        removed = [self._before.name_words(card) for card in self._removed]
        return {"decks": self._changes(self._decks), "cards": cards, "removed": removed}

    def _changes(self, contrasts: list[Contrast]) -> list[Change]:
        return [
            {
                "deck": contrast.deck,
                "pairs": pairs.deals,
                "before": pairs.wins(1),
                "after": pairs.wins(0),
                "change": change,
            }
            for contrast in contrasts
            if (change := (pairs := self._games.pairs[contrast]).difference())
        ]


def _printed(pool: Pool, card: str, language: str) -> Printed:
    printed = face(pool, card, language)
    return {"atk": printed["atk"], "hp": printed["hp"], "text": printed["text"]}
