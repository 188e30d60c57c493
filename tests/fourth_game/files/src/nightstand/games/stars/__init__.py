"""Brightest Star: each seat shows a star in turn, and the brighter of each pair scores."""
