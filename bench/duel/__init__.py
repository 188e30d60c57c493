"""The duel's speed against its peers, and the balance of its decks and bots."""
