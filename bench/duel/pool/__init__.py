"""Measures how well the built-in cards stand up to a player who tries to break them."""
