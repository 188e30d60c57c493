"""Paired games that tell what a card is worth, and what a change to it does."""
