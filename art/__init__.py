"""Scenes as data, built into the package's SVG files by `python -m art`."""
