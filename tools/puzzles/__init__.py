"""Mines the built-in puzzles of the duel from bot games, and proves them."""
