"""The commands that serve only the duel."""
