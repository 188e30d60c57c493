"""Sealed and draft: tournaments in which players build their decks from packs."""
