"""One module for each command. Heavy imports are inside the commands, so that all start fast."""
