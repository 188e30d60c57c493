"""The coach: a hint that says why, and the review of a finished duel."""
