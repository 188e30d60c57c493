"""The duel's rules: its state, the open moves, and what each move and effect does."""
