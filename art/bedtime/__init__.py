"""The bedtime bag: its animals, their things, the tiles and their outlines."""
