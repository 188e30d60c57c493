"""A tournament and its changes as values. No event loop, thread or database."""
