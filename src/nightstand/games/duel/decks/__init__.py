"""Reads, checks and writes decklists."""

from nightstand.files.text import read_file
from nightstand.games.duel.decks.legality import legality_problems, refuse_deck
from nightstand.games.duel.decks.verdict import check_deck, legal_deck

__all__ = ["check_deck", "legal_deck", "legality_problems", "read_file", "refuse_deck"]
