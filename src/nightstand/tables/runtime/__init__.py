"""Runs tables: loads and commits them, serves callers, and plays timers and bots."""
