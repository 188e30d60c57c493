"""The duel's bots. Nothing here is given a secret, or knows any card by name."""
