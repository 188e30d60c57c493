"""Cards as data: their schema, checks, compiled form, generated text and the built-in set."""
