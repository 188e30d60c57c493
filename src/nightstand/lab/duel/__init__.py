"""The duel's balance lab."""
