"""Story Box's pictures."""
