"""How a tournament checks a duel's decks: against its card set, its least size and its bans."""

from collections.abc import Sequence
from typing import Final

from nightstand.engine.refusal import BadInputError
from nightstand.engine.schemas import Json, words
from nightstand.engine.tournament import Terms
from nightstand.games.duel.cards.pool import pool_for
from nightstand.games.duel.decks.findings import finding
from nightstand.games.duel.decks.legality import legality_problems, refuse_deck


class DeckRules:
    """The duel's `LoadoutRules`."""

    def read_bans(self, names: Sequence[str], custom_content: Json | None) -> list[str]:
        """Takes ids, and names in any language and any case."""
        pool = pool_for(custom_content)
        ids = {name.casefold(): card for name, card in pool.spellings().items()}
        ids |= {card.casefold(): card for card in pool}
        for name in names:
            if name.strip().casefold() not in ids:
                raise BadInputError("ban-unknown", card=name[:80])
        return sorted({ids[name.strip().casefold()] for name in names})

    def check(self, loadout: Json, terms: Terms) -> None:
        """Lists every problem, as the decklist reader does."""
        pool, cards = pool_for(terms.custom_content), loadout["cards"]
        if missing := [card for card in cards if card not in pool]:
            raise refuse_deck([finding(words("tournament-card-missing", card=c)) for c in missing])
        problems = [
            finding(words("tournament-card-banned", card=pool.name_words(card)))
            for card in cards
            if card in terms.banned
        ]
        if problems := problems + legality_problems(cards, pool, terms.options["min_deck"]):
            raise refuse_deck(problems)


DECK_RULES: Final = DeckRules()
