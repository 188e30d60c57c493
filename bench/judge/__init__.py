"""Scores the judge of typed answers against model-labelled sets."""
