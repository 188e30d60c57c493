"""The duel's things on a shelf: decks and card sets."""
