"""Dreams and Nightmares: a trading card game for two."""
