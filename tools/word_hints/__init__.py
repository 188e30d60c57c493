"""Makes the typed judge's tables of hints from our cue words, two models and a word list."""
