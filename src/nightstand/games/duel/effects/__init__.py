"""The effects that a card can have. One class defines each, and `registry` finds it by name."""
