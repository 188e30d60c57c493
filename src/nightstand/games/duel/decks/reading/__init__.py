"""Reads a decklist in any common layout."""
