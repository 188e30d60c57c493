"""Fuzzing the parsers of decklists, card sets and saved games. See `__main__` for how to run it."""
