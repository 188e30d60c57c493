"""Stored positions, and the puzzles made of them: "win this turn"."""
