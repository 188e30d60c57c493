"""The duel's card pictures."""
