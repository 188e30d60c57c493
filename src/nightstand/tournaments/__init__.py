"""Tournaments: one code for a whole room, whose matches are played at ordinary tables."""
