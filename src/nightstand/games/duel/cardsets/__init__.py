"""People's own cards: sets of them, and the files that sets travel in."""

from nightstand.games.duel.cardsets.reader import read_custom_content

__all__ = ["read_custom_content"]
