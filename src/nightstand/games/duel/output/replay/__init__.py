"""A saved duel as the boards that a viewer steps through."""
