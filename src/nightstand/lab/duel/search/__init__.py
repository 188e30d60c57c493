"""Searching for the deck that does best against a field."""
