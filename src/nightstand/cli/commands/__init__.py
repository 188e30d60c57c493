"""One module a command. Heavy imports wait inside the command, so that the rest start fast."""
