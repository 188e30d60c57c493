"""Story Box: tell a story together, then recall it in order."""
