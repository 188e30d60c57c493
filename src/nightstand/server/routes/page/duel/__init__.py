"""The page's routes that serve only the duel."""
