"""How the duel's bots think. Nothing here is given a secret, or knows any card by name."""
