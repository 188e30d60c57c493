"""Storing tournaments, taking their results, and keeping their tables in step."""
