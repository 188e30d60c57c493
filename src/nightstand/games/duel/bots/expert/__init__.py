"""The `expert` bot: a search through whole turns, scored by a small learned network."""
