"""What a shelf holds: decks, card sets and picture packs."""
